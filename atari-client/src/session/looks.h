/* Chooses a glyph for each look and tile. Your side is blue and your enemies are red, unless your team's own
 * colour is nearer red: then it is the other way round, so that "Red" in the score means the red figures. */
#ifndef LOOKS_H
#define LOOKS_H

#include <stdint.h>

/* RED or 0. */
extern uint8_t ourInk;

/* Forgets the world's tiles and your team. */
void clearLooks(void);
/* Call it when `counters` has changed. */
void followTeam(void);
void __fastcall__ setTileKind(uint8_t tile, uint8_t kind);

/* Sets the slot's glyph from its look and its badge. */
void __fastcall__ dressSlot(uint8_t slot);
/* By slot: the glyph that bears its player's initial, or 0. */
extern uint8_t slotBadge[];
/* Does nothing unless the character is a letter or a digit, and a glyph is free. */
void __fastcall__ giveBadge(uint8_t slot, char character);

#endif
