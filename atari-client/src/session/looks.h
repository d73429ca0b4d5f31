/* The plain glyph of each look and tile, which serves until the host's drawing comes, or if none does. */
#ifndef LOOKS_H
#define LOOKS_H

#include <stdint.h>

/* Forgets the world's tiles. */
void clearLooks(void);
void __fastcall__ setTileKind(uint8_t tile, uint8_t kind);
/* Sets the slot's glyph from its look. */
void __fastcall__ dressSlot(uint8_t slot);
/* Then its drawings may have taken the places of the mobs' plain glyphs. */
extern uint8_t hostDraws;

#endif
