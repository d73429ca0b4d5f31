/* What playfield.c and colours.c share with painter.s, which draws pictures, glide.s, which makes frames of
 * them, and display.s, which shows those. */
#ifndef VIDEO_H
#define VIDEO_H

#include <stdint.h>

/* In the close view a cell is two characters of ANTIC's mode 5: its glyph's code, and that plus RightHalf. A
 * buffer is a little larger than the screen, which scrolls finely over it. */
enum {
    CloseWidth = 20,
    CloseHeight = 10,
    CloseStride = 48,
    CloseRows = 13,
    CloseColumns = 23,
    RightHalf = 64
};
/* The field's first scan line and colour clock. */
enum { FieldTop = 39, FieldLeft = 48 };

/* Each of two banks has a buffer of characters and four players. Buffers and players take turns apart. */
enum { BankPages = 8, BufferOffset = 16 };
extern uint8_t banks[];

/* Two frames, of which the vertical blank shows `frontFrame`. It takes the other once `frameIsReady` is set.
 */
extern volatile uint8_t frontFrame;
extern volatile uint8_t frameIsReady;
/* Until this is set, the page shows in place of the field. */
extern volatile uint8_t hasFrame;
extern uint8_t frameIsClose[2];
extern uint8_t frameBuffer[2];
extern uint8_t frameStart[2];
extern uint8_t frameFineX[2];
extern uint8_t frameFineY[2];
/* The display list's instruction for the close view's eleventh row. */
extern uint8_t frameLastRow[2];
extern uint8_t frameYouX[2];
extern uint8_t frameAimX[2];
/* 0 or 4: how many pages on its font is. */
extern uint8_t frameArt[2];

/* COLPF0 to COLPF3: in pairs, for the rows of text and for the field. */
extern uint8_t zoneColours[8];
/* COLBK, and then COLPM0 to COLPM2. */
extern uint8_t otherColours[4];

/* You, for each facing: two frames of three players of eight rows. */
enum { SpriteSize = 24, SpriteStride = 64 };
extern uint8_t sprites[];

/* The close view moves in dots, which are a drawing's pixels. They wrap, so only differences count. */
enum { DotsPerCell = 8 };
enum { ViewX = 0, ViewY = 1, YouX = 2, YouY = 3 };
extern uint8_t places[4];
extern uint8_t goals[4];
/* Moves each place towards its goal, or right to it after a jump. */
void glide(void);
/* The buffer with the latest finished picture. */
extern uint8_t newestBuffer;
/* That picture shows another place altogether, so no frame is to be made of it. */
extern uint8_t hasJumped;
/* Set it when a frame is due although nothing glides. */
extern uint8_t hasChanged;
extern uint8_t shownFacing;
/* For `frameArt`. */
extern uint8_t artFrame;

/* The cell at the top left of each buffer: both columns, and then both rows. */
extern uint8_t origins[4];
void __fastcall__ beginPainting(uint8_t buffer);
/* Each gives 0 once it has done the last. */
uint8_t paintSomeRows(void);
uint8_t paintSomeFigures(void);
/* Takes the plain glyphs and the plain you, and forgets all drawings. */
void loadPlainGlyphs(void);

#endif
