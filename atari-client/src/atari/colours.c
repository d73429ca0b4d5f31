#include "display.h"
#include "glyphs.h"
#include "hardware.h"
#include "picture.h"

enum { TicksPerRipple = 6 };

extern uint8_t charset[1024];

static uint8_t untilRipple;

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

void __fastcall__ flashBorder(uint8_t isOn)
{
    COLBK = isOn ? 0x40 : 0x00;
}

void rippleWater(void)
{
    uint8_t row;
    uint8_t pixels;

    if (++untilRipple < TicksPerRipple)
        return;
    untilRipple = 0;
    for (row = 0; row < 8; ++row) {
        pixels = (charset + (GlyphFloor + TileWater) * 8)[row];
        (charset + (GlyphFloor + TileWater) * 8)[row] = pixels >> 2 | pixels << 6;
    }
}
