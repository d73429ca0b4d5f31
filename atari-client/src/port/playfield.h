/* Puts the picture on the screen, close or whole, and you on top of it. The beam only ever sees a finished
 * picture, and all that moves with it moves in the same frame. */
#ifndef PLAYFIELD_H
#define PLAYFIELD_H

#include <stdint.h>

/* The bytes of a Screen record's string. */
struct Screen {
    uint8_t isClose;
    uint8_t colours[8];
    uint8_t shotDrawings[4];
    uint8_t lookAt[2];
};
extern struct Screen screen;
/* Forgets all drawings, and takes the plain glyphs and colours. */
void __fastcall__ resetScreen(uint8_t isClose);
/* Call it when `screen` has changed. */
void followScreen(void);
/* Takes the piece in hand, of a Drawing record. */
void storeDrawing(void);
/* Call it when a tile's glyph or drawing has changed. */
void noteTileLooks(void);

/* Call these after `pictureReset` and `pictureScroll`, and `showYou` before the next `drawField`. */
void followReset(void);
void followScroll(void);
/* Set it after any other change to the picture. */
extern uint8_t fieldIsStale;
/* Draws the picture if that is due, calling `meanwhile` every few milliseconds. Gives whether it did. */
uint8_t __fastcall__ drawField(void (*meanwhile)(void));
/* Shows a figure without waiting for that. */
void __fastcall__ showSlot(uint8_t slot);

/* The view keeps to this cell. With a facing you are shown there too, and with `youAim`, where you aim. */
void __fastcall__ showYou(uint8_t facingOrNone);
extern uint8_t youCell[2];
extern uint8_t youAim;
void __fastcall__ highlightYou(uint8_t isOn);

/* Call it for each tick of the game, so that drawings stand still when the game does. */
void animateField(void);
/* Moves the view and you on, for the next video frame. Call it at least once a frame, and after `showYou`. */
void prepareFrame(void);

#endif
