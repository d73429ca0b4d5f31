/* The playfield: tiles, and the figures on them. Every change redraws only the cells that it touches. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

enum { FieldWidth = 40, FieldHeight = 20, TileNumbers = 128 };

/* Slot 0 is where the host has you, and is never drawn. After the host's slots come those of your shots that
 * it has not seen yet, and then positions that are never placed. */
enum { HostSlots = 64, FirstOwnShot = 64, PlacedSlots = 67 };
enum { SlotYou = 67, SlotSpark = 68, SlotProbe = 69, AllSlots = 70 };

extern uint8_t slotX[];
extern uint8_t slotY[];
/* A screen code, or 0 for an empty slot. */
extern uint8_t slotGlyph[];
/* As the protocol has it. It decides which figure of a cell is drawn, and whether it stops a step. */
extern uint8_t slotLook[];
extern uint8_t slotHealth[];

/* By tile: its screen code, and the terrain that it is like. */
extern uint8_t tileGlyph[];
extern uint8_t tileTerrain[];

/* Empties every slot, and centres that much floor on the screen. */
void __fastcall__ pictureReset(uint8_t width, uint8_t height);
/* The row of the screen that shows the view's first. */
extern uint8_t viewTop;
/* For when glyphs have changed. */
void pictureRedraw(void);

/* Lift a figure before changing its slot, and place it afterwards. Both leave the slot in the X register. */
void __fastcall__ slotLift(uint8_t slot);
void __fastcall__ slotPlace(uint8_t slot);
/* Draws the slot's glyph over whatever is there, until that cell next changes or is restored. */
void __fastcall__ slotOverlay(uint8_t slot);
void __fastcall__ slotRestore(uint8_t slot);

/* The terrain at SlotProbe, plus Occupied if a figure there stops steps. Outside the view there is wall. */
uint8_t probe(void);
enum { Occupied = 0x80 };
/* Whether a carried flag is on the cell of slot 0. Such a flag is not drawn. */
uint8_t carriesFlag(void);

/* Gives `brushTile` to that many cells from SlotProbe on, along the rows, and moves the probe past them. A
 * brush of KeepTiles only moves it. */
void __fastcall__ paintTiles(uint8_t cells);
extern uint8_t brushTile;
enum { KeepTiles = 0x80 };

#endif
