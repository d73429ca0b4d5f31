/* The stream protocol's frames: COBS and a CRC. */
#ifndef FRAME_H
#define FRAME_H

#include <stdint.h>

/* Takes some of the inbox. Gives a good payload's size once it is in `incoming`, and otherwise 0. */
uint8_t frameReceive(void);
extern uint8_t incoming[256];
/* Forgets a frame that has only begun. */
void frameReset(void);

/* Turns the payload at `outgoing` into a frame at `sealed`, with a zero at each end, and gives its size. */
uint8_t __fastcall__ frameSeal(uint8_t size);
extern uint8_t sealed[];
extern uint8_t outgoing[];

#endif
