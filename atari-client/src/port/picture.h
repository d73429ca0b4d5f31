/* What is in the view: tiles, and the figures on them. playfield.h puts it on the screen. */
#ifndef PICTURE_H
#define PICTURE_H

#include <stdint.h>

enum { FieldWidth = 40, FieldHeight = 20, TileNumbers = 128 };

/* Slot 0 is where the host has you, and is never drawn. After the host's slots come those of your shots that
 * it has not seen yet, two more that stop no step, and a position that is never drawn. */
enum { HostSlots = 64, FirstOwnShot = 64, SlotGrave = 67, SlotSpark = 68, SlotProbe = 69, AllSlots = 70 };

extern uint8_t slotX[];
extern uint8_t slotY[];
/* One of the plain glyphs, which is shown until its drawing has come. 0 for an empty slot. */
extern uint8_t slotGlyph[];
/* These are as the protocol has them. */
extern uint8_t slotLook[];
extern uint8_t slotHealth[];
extern uint8_t slotDrawing[];

/* By tile: its plain glyph, its drawing, and the terrain that it is like. */
extern uint8_t tileGlyph[];
extern uint8_t tileDrawing[];
extern uint8_t tileTerrain[];

/* The view's place in its level, and its size, which `pictureReset` cuts down to the field's. */
struct View {
    uint8_t x;
    uint8_t y;
    uint8_t size[2];
};
extern struct View view;
/* Empties every slot, and makes every tile floor. */
void pictureReset(void);
/* Moves the view by `scrollBy`, as a Scroll record does. */
void pictureScroll(void);
extern uint8_t scrollBy[2];

/* The terrain at SlotProbe, plus Occupied if a figure there stops steps. Outside the view there is wall. */
uint8_t probe(void);
enum { Occupied = 0x80 };

/* Gives `brushTile` to that many cells from SlotProbe on, along the rows, and moves the probe past them. A
 * brush of KeepTiles only moves it. */
void __fastcall__ paintTiles(uint8_t cells);
extern uint8_t brushTile;
enum { KeepTiles = 0x80 };

#endif
