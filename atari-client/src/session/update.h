/* Applies the host's updates to the picture, as docs/stream-protocol.md describes. */
#ifndef UPDATE_H
#define UPDATE_H

#include <stdint.h>

extern uint8_t applied;
extern uint8_t seen;
/* The low byte of the tick on screen. */
extern uint8_t tick;

/* The piece of a string that the record in hand holds, and where in `incoming` its bytes are. */
extern uint8_t pieceAt;
extern uint8_t pieceIndex;
extern uint8_t pieceOffset;
extern uint8_t pieceSize;
extern uint8_t isLastPiece;

/* For a new connection, whose picture starts empty. */
void expectFirstUpdate(void);
/* For the update in `incoming`. Gives 0 if it builds on a picture that we do not have. Call
 * `predict` after the last of those that have come. */
uint8_t __fastcall__ applyUpdate(uint8_t size);

#endif
