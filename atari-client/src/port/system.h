/* The clocks, the bytes that have arrived, and waiting for either. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdint.h>

/* Both clocks wrap, so compare them only through SINCE. */
extern volatile uint8_t frames;
extern volatile uint8_t tenths;
#define SINCE(clock, then) ((uint8_t)((clock) - (then)))
extern uint8_t framesPerSecond;

uint8_t randomByte(void);

/* A ring of the bytes from the host. */
extern uint8_t inbox[256];
extern volatile uint8_t inboxHead;
extern uint8_t inboxTail;

/* Whether a key waits, or a video frame has begun or the stick or its button has moved since it last said so.
 */
uint8_t isStirred(void);

/* Waits for something to do: the next video frame, a key, the stick or its button, the outbox draining, that
 * many bytes in the inbox or a zero at their end. Time spent here shows as idle in the Studio. */
void __fastcall__ doze(uint8_t bytesWanted);

#endif
