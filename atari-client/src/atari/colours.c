#include "display.h"
#include "glyphs.h"
#include "hardware.h"
#include "protocol.h"

enum { TicksPerRipple = 6 };

static uint8_t untilRipple;
/* RESET spares it, as it does the glyphs. */
static uint8_t isHighlighted = 0;

/* A row of text has COLPF2 behind it and the brightness of COLPF1. PAL's hues lie about one step lower. */
void useGameColours(void)
{
    COLBK = 0x00;
    COLPF0 = IS_PAL ? 0xD6 : 0xE6;
    COLPF1 = IS_PAL ? 0xEE : 0x1E;
    textBlue = IS_PAL ? 0x82 : 0x92;
    fieldBlue = IS_PAL ? 0x86 : 0x96;
    COLPF3 = IS_PAL ? 0x36 : 0x46;
}

void useMenuColours(void)
{
    useGameColours();
    textBlue = 0x00;
}

void __fastcall__ flashBorder(uint8_t isOn)
{
    COLBK = isOn ? 0x40 : 0x00;
}

void __fastcall__ highlightYou(uint8_t isOn)
{
    uint8_t row;

    if (isOn == isHighlighted)
        return;
    isHighlighted = isOn;
    for (row = 0; row < 8; ++row)
        (fieldFont + GlyphYou * 8)[row] ^= 0xFF;
    for (row = 0; row < 4 * 8; ++row)
        (fieldFont + GlyphYouFacing * 8)[row] ^= 0xFF;
}

void rippleWater(void)
{
    uint8_t row;
    uint8_t pixels;

    if (++untilRipple < TicksPerRipple)
        return;
    untilRipple = 0;
    for (row = 0; row < 8; ++row) {
        pixels = (fieldFont + (GlyphFloor + TerrainWater) * 8)[row];
        (fieldFont + (GlyphFloor + TerrainWater) * 8)[row] = pixels >> 2 | pixels << 6;
    }
}
