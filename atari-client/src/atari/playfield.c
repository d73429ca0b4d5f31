#include "playfield.h"

#include "hardware.h"
#include "picture.h"
#include "video.h"

enum { LongestGlide = 3, TenthsPerArtFrame = 4 };

uint8_t fieldIsStale;
uint8_t youCell[2];
uint8_t youAim;

static uint8_t shownCell[2];
/* Where the view's top left should be, in half cells. */
static int8_t halves[2];
static uint8_t wantedOrigin[2];
static uint8_t shownAim;
static uint8_t animatedAt;

static uint8_t axis;
static uint8_t dots;

static void aimView(void)
{
    int8_t spare;
    int8_t first;

    for (axis = 0; axis < 2; ++axis) {
        dots = axis ? CloseHeight : CloseWidth;
        spare = view.size[axis] - dots;
        first = (uint8_t)(youCell[axis] * 2) + 1 - dots;
        if (!screen.isClose)
            first = spare - dots + 1;
        else if (spare < 0)
            first = spare;
        else if (first < 0)
            first = 0;
        else if (first > (int8_t)(spare + spare))
            first = spare + spare;
        halves[axis] = first;
        goals[axis] = first * (DotsPerCell / 2);
        (goals + YouX)[axis] = youCell[axis] * DotsPerCell;
        if (screen.isClose && (uint8_t)(youCell[axis] - shownCell[axis] + LongestGlide) > 2 * LongestGlide)
            hasJumped = fieldIsStale = 1;
        shownCell[axis] = youCell[axis];
    }
    hasChanged = 1;
}

/* A close buffer has two cells to spare. They lie on either side of a view at rest, and ahead of one that
 * moves, since on N: the next buffer may be a fifth of a second away. */
static void chooseOrigin(void)
{
    uint8_t past;

    for (axis = 0; axis < 2; ++axis) {
        dots = halves[axis];
        if (screen.isClose) {
            past = places[axis] - goals[axis];
            dots += (uint8_t)((uint8_t)(past + 0x80) >> 2) - 0x20;
            if (past < 0x80)
                dots -= past ? 4 : 2;
        }
        wantedOrigin[axis] = dots >> 1 | (dots & 0x80);
    }
}

void followReset(void)
{
    hasJumped = fieldIsStale = 1;
    aimView();
}

void followScroll(void)
{
    uint8_t by;

    for (axis = 0; axis < 2; ++axis) {
        by = scrollBy[axis];
        shownCell[axis] = youCell[axis] -= by;
        dots = axis * 2;
        origins[dots] -= by;
        (origins + 1)[dots] -= by;
        by *= DotsPerCell;
        places[axis] -= by;
        (places + YouX)[axis] -= by;
        goals[axis] -= by;
        (goals + YouX)[axis] -= by;
    }
    fieldIsStale = 1;
    /* The view's edges have moved, so the next `showYou` must aim afresh. */
    shownAim = ~youAim;
}

void __fastcall__ showYou(uint8_t facingOrNone)
{
    if (facingOrNone == shownFacing && youAim == shownAim && *(uint16_t*)youCell == *(uint16_t*)shownCell)
        return;
    shownFacing = facingOrNone;
    shownAim = youAim;
    aimView();
}

void animateField(void)
{
    if (SINCE(tenths, animatedAt) < TenthsPerArtFrame)
        return;
    animatedAt = tenths;
    artFrame ^= 4;
    hasChanged = 1;
}

uint8_t __fastcall__ drawField(void (*meanwhile)(void))
{
    uint8_t buffer;

    /* One buffer is on the screen, and the other may be waiting for the vertical blank. */
    if (!fieldIsStale || (frameIsReady && frameBuffer[0] != frameBuffer[1]))
        return 0;
    fieldIsStale = 0;
    newestBuffer = frameBuffer[frontFrame];
    buffer = newestBuffer ^ 1;
    if (hasJumped)
        glide();
    chooseOrigin();
    origins[buffer] = wantedOrigin[0];
    (origins + 2)[buffer] = wantedOrigin[1];
    beginPainting(buffer);
    while (paintSomeRows())
        meanwhile();
    do
        meanwhile();
    while (paintSomeFigures());
    newestBuffer = buffer;
    hasJumped = 0;
    hasChanged = 1;
    return 1;
}
