/* A page of 24 rows of text, of which the middle 20 can give way to the playfield. */
#ifndef DISPLAY_H
#define DISPLAY_H

#include <stdint.h>

#define COLUMNS 40

enum {
    RowText = 0x42,
    RowArt = 0x44, /* the page's row, in coloured glyphs */
    RowWide = 0x46 /* its first 20 characters: capitals, in the colour of `ink` */
};
void __fastcall__ showRow(uint8_t row, uint8_t kind);
void displayStart(void);
/* Blanks the page, and makes every row show it as text. */
void clearPage(void);

/* Rows 1 to 20 show the playfield, in its own characters and colours. */
void showField(void);
/* They show the page again, as blank wide rows. */
void coverField(void);

void useMenuColours(void);
void useGameColours(void);
/* Turns the rows of text red. The playfield never flashes. */
void __fastcall__ flashText(uint8_t isOn);

/* Writing goes to a cursor, and stops at the end of its row. */
void __fastcall__ atRow(uint8_t row);
extern uint8_t column;
/* Added to each code: INVERSE on a row of text, or one of these on a wide row. `atRow` clears it. */
extern uint8_t ink;
enum { InkStone = 0x00, InkCream = 0x40, InkRed = 0xC0 };

void __fastcall__ putCode(uint8_t screenCode);
void __fastcall__ putChar(char ascii);
void __fastcall__ putText(const char* text);
void __fastcall__ padTo(uint8_t end);

#endif
