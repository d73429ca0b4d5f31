/* The playfield: tiles, and the entities on them. Every change redraws only the cells that it touches. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

#define FIELD_WIDTH 40
#define FIELD_HEIGHT 20
#define SLOTS 64

enum { TileFloor, TileWall, TileWater, TileCover, TileSanctuary, TilePortal };

/* Slot 0 is where the host has you, and is never drawn. Those after the host's hold positions of our own. */
enum { SlotYou = SLOTS, SlotSpark, SlotProbe };

extern uint8_t slotX[];
extern uint8_t slotY[];
/* A screen code, or 0 for an empty slot. */
extern uint8_t slotGlyph[];
extern uint8_t slotHealth[];

/* Empties every slot, and centres that much floor on the screen. */
void __fastcall__ pictureReset(uint8_t width, uint8_t height);

/* Lift an entity before changing its slot, and place it afterwards. */
void __fastcall__ slotLift(uint8_t slot);
void __fastcall__ slotPlace(uint8_t slot);
/* Draws the slot's glyph over whatever is there, until that cell next changes or is restored. */
void __fastcall__ slotOverlay(uint8_t slot);
void __fastcall__ slotRestore(uint8_t slot);

/* The tile at SlotProbe, plus OCCUPIED if an entity is on it. Outside the view there is wall. */
uint8_t probe(void);
#define OCCUPIED 0x80
void __fastcall__ setProbedTile(uint8_t tile);

/* These read `incoming` from `recordAt`, up to `recordsEnd`. The first stops at a long record. */
void applyShortRecords(void);
void __fastcall__ applyTerrain(uint8_t size);
extern uint8_t recordAt;
extern uint8_t recordsEnd;
extern uint8_t slotCursor;

#endif
