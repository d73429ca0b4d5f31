#include "look.h"

#include "display.h"
#include "glyphs.h"
#include "system.h"

#include <string.h>

/* A row of text has COLPF2 behind it and the brightness of COLPF1. PAL's hues lie about one step lower. */
void useFieldColours(void)
{
    COLBK = 0x00;
    COLPF0 = IS_PAL ? 0xD6 : 0xE6;
    COLPF1 = IS_PAL ? 0xEE : 0x1E;
    COLPF2 = IS_PAL ? 0x84 : 0x94;
    COLPF3 = IS_PAL ? 0x36 : 0x46;
}

void useMenuColours(void)
{
    useFieldColours();
    COLPF2 = 0x00;
}

char* __fastcall__ formatNumber(char* text, uint16_t number)
{
    static const uint16_t powers[] = {10000, 1000, 100, 10, 1};
    uint8_t place = 0;
    uint16_t power;
    char digit;

    while (place < 4 && number < powers[place])
        ++place;
    for (; place < 5; ++place) {
        power = powers[place];
        for (digit = '0'; number >= power; number -= power)
            ++digit;
        *text++ = digit;
    }
    *text = 0;
    return text;
}

void __fastcall__ putNumber(uint16_t number)
{
    static char digits[6];

    formatNumber(digits, number);
    putText(digits);
}

static void __fastcall__ putCentred(const char* text, uint8_t width)
{
    uint8_t length = strlen(text);

    if (length < width)
        padTo((uint8_t)(width - length) >> 1);
    putText(text);
    padTo(COLUMNS);
}

void __fastcall__ centre(uint8_t row, const char* text)
{
    atRow(row);
    putCentred(text, COLUMNS);
}

void __fastcall__ centreWide(uint8_t row, uint8_t colour, const char* capitals)
{
    showRow(row, RowWide);
    atRow(row);
    ink = colour;
    putCentred(capitals, COLUMNS / 2);
}

void __fastcall__ drawRule(uint8_t row)
{
    atRow(row);
    padTo(1);
    while (column < COLUMNS - 1)
        putCode(GlyphRule);
}
