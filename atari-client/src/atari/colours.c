#include "display.h"
#include "hardware.h"
#include "picture.h"
#include "playfield.h"
#include "video.h"

#include <string.h>

/* The places of a Screen's colours. Yours go from dark to light. */
enum { Background, Stone, Cream, Blue, Red, YourShade, YourBody, YourLight };

struct Screen screen;

static uint8_t isClose;
static uint8_t background;
static uint8_t body;

/* Colours are given for NTSC. PAL's hues lie about one step lower. */
static uint8_t __fastcall__ forThisSet(uint8_t colour)
{
    if (!IS_PAL || colour < 0x10)
        return colour;
    return colour < 0x20 ? colour + 0xD0 : colour - 0x10;
}

/* A row of text has COLPF2 behind it and the brightness of COLPF1. */
void useGameColours(void)
{
    otherColours[0] = background;
    zoneColours[0] = forThisSet(0xE6);
    zoneColours[2] = forThisSet(0x1E);
    flashText(0);
    zoneColours[6] = forThisSet(0x46);
}

void useMenuColours(void)
{
    useGameColours();
    otherColours[0] = zoneColours[4] = 0x00;
}

void followScreen(void)
{
    uint8_t index;
    uint8_t colour;

    screen.isClose &= 1;
    if (screen.isClose != isClose) {
        isClose = screen.isClose;
        frameIsReady = hasFrame = 0;
        loadPlainGlyphs();
        followReset();
    }
    for (index = 0; index < 4; ++index) {
        colour = forThisSet((screen.colours + Stone)[index]);
        (zoneColours + 1)[(uint8_t)(index * 2)] = colour;
    }
    otherColours[0] = background = forThisSet(screen.colours[Background]);
    otherColours[1] = forThisSet(screen.colours[YourLight]);
    otherColours[2] = body = forThisSet(screen.colours[YourBody]);
    otherColours[3] = forThisSet(screen.colours[YourShade]);
}

void __fastcall__ resetScreen(uint8_t close)
{
    static const struct Screen plain = {0, {0x00, 0x06, 0x1E, 0x98, 0x46, 0x18, 0x1C, 0x0E}};

    memcpy(&screen, &plain, sizeof screen);
    screen.isClose = close;
    isClose = close ^ 1;
    followScreen();
}

void __fastcall__ flashText(uint8_t isOn)
{
    zoneColours[4] = forThisSet(isOn ? 0x44 : 0x92);
}

void __fastcall__ highlightYou(uint8_t isOn)
{
    otherColours[2] = isOn ? 0x08 : body;
}
