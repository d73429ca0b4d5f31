#include "text.h"

#include "display.h"
#include "glyphs.h"

#include <string.h>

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
    atRow(row);
    ink = colour;
    putCentred(capitals, COLUMNS / 2);
    showRow(row, RowWide);
}

void __fastcall__ drawRule(uint8_t row)
{
    atRow(row);
    padTo(1);
    while (column < COLUMNS - 1)
        putCode(GlyphRule);
}
