#include "playfield.h"

#include "controls.h"
#include "hardware.h"
#include "picture.h"
#include "video.h"

/* The close view moves in dots, which are a drawing's pixels. They wrap, so only differences count. */
enum { DotsPerCell = 8, LongestGlide = 3, TenthsPerArtFrame = 4 };
/* How far the screen may lie from the top left of a buffer. */
enum { MostDots = 24 };
/* In VCOUNT's units. A frame that is ready by now is left alone, or it might not be ready in time. */
enum { LastMoment = 104, VerticalBlank = 124 };
enum { ViewX, ViewY, YouX, YouY };

uint8_t fieldIsStale;
uint8_t youCell[2];
uint8_t youAim;

static uint8_t places[4];
static uint8_t goals[4];
/* Each place moves at most once a frame. */
static uint8_t movedAt[4];
static uint8_t shownCell[2];
/* Where the view's top left should be, in half cells. */
static int8_t halves[2];
static uint8_t wantedOrigin[2];
static uint8_t facing;
static uint8_t shownAim;

/* The buffer with the latest finished picture. */
static uint8_t newest;
/* It shows another place altogether. */
static uint8_t hasJumped;
static uint8_t hasChanged;
static uint8_t isGliding;
static uint8_t preparedAt;
static uint8_t artFrame;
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

static void glide(void)
{
    uint8_t speed;

    isGliding = 0;
    for (axis = 0; axis < 4; ++axis) {
        dots = goals[axis] - places[axis];
        if (!dots)
            continue;
        isGliding = 1;
        if (hasJumped || !screen.isClose) {
            speed = dots;
        } else if (movedAt[axis] == preparedAt) {
            continue;
        } else {
            /* Faster when further behind, so that any pace is kept up with. */
            speed = (uint8_t)((dots & 0x80 ? (uint8_t)-dots : dots) >> 3) + 1;
            if (dots & 0x80)
                speed = -speed;
        }
        places[axis] += speed;
        movedAt[axis] = preparedAt;
    }
}

/* A close buffer begins one cell before the screen does. */
static void chooseOrigin(void)
{
    for (axis = 0; axis < 2; ++axis) {
        dots = halves[axis];
        if (screen.isClose)
            dots += (uint8_t)((uint8_t)(places[axis] - goals[axis] + 0x80) >> 2) - 0x20 - 2;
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
    }
    fieldIsStale = 1;
    aimView();
}

void __fastcall__ showYou(uint8_t facingOrNone)
{
    if (facingOrNone == facing && youAim == shownAim && *(uint16_t*)youCell == *(uint16_t*)shownCell)
        return;
    facing = facingOrNone;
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
    newest = frameBuffer[frontFrame];
    buffer = newest ^ 1;
    if (hasJumped)
        glide();
    chooseOrigin();
    origins[buffer] = wantedOrigin[0];
    (origins + 2)[buffer] = wantedOrigin[1];
    beginPainting(buffer);
    while (paintSomeRows())
        meanwhile();
    meanwhile();
    paintFigures();
    newest = buffer;
    hasJumped = 0;
    hasChanged = 1;
    return 1;
}

static uint8_t back;
/* Where you are on the screen, in colour clocks and scan lines. */
static uint8_t youLeft;

/* Gives 0 if the view has run off the newest buffer. */
static uint8_t placeCloseView(void)
{
    static const uint8_t rowStarts[] = {BufferOffset - 4, BufferOffset - 4 + CloseStride,
                                        BufferOffset - 4 + 2 * CloseStride};
    uint8_t across = places[ViewX] - (uint8_t)(origins[newest] * DotsPerCell);
    uint8_t down = places[ViewY] - (uint8_t)((origins + 2)[newest] * DotsPerCell);

    if ((uint8_t)(across - DotsPerCell) >= DotsPerCell || (uint8_t)(down - DotsPerCell) >= DotsPerCell)
        fieldIsStale = 1;
    if (across >= MostDots || down >= MostDots)
        return 0;
    frameIsReady = 0;
    back = frontFrame ^ 1;
    /* ANTIC fetches four characters more on the left, and its fine scroll moves them in. */
    dots = rowStarts[down >> 3] + (uint8_t)((uint8_t)(across + 3) >> 2);
    frameStart[back] = dots;
    dots = -across & 3;
    frameFineX[back] = dots;
    dots = (uint8_t)(down & 7) * 2;
    frameFineY[back] = dots;
    youLeft = places[YouX] - places[ViewX];
    paintLine = (uint8_t)(places[YouY] - places[ViewY]) * 2;
    return 1;
}

static void placeWholeView(void)
{
    frameIsReady = 0;
    back = frontFrame ^ 1;
    frameStart[back] = BufferOffset;
    youLeft = (uint8_t)(youCell[0] - origins[newest]) * 4 - 2;
    paintLine = (uint8_t)(youCell[1] - (origins + 2)[newest]) * 8;
}

void prepareFrame(void)
{
    /* The dot that shows your aim, for each facing. The lines are the whole view's and then the close's. */
    static const int8_t aimClocks[] = {3, 3, -3, 9};
    static const int8_t aimLines[] = {-4, 9, 3, 3, -4, 17, 7, 7};

    if (hasJumped || !(hasChanged || (isGliding && preparedAt != frames)))
        return;
    if (frameIsReady && (uint8_t)(VCOUNT - LastMoment) < VerticalBlank - LastMoment)
        return;
    preparedAt = frames;
    glide();
    if (!screen.isClose)
        placeWholeView();
    else if (!placeCloseView())
        return;
    hasChanged = 0;
    youLeft += FieldLeft;
    paintLine += FieldTop;
    axis = facing & 3;
    /* You take a step for each half of a cell that you glide. */
    paintSprite = axis * SpriteStride;
    if ((artFrame ^ places[YouX] ^ places[YouY]) & 4)
        paintSprite += SpriteSize;
    dots = youAim ? youLeft + aimClocks[axis] : 0;
    if (screen.isClose)
        axis += 4;
    paintAimLine = paintLine + aimLines[axis];
    if (facing == NoDirection || paintLine < FieldTop || paintLine >= FieldTop + FieldHeight * 8) {
        youLeft = dots = 0;
        paintLine = paintAimLine = FieldTop;
    }
    paintYou(back);
    frameYouX[back] = youLeft;
    frameAimX[back] = dots;
    frameBuffer[back] = newest;
    frameIsClose[back] = screen.isClose;
    frameArt[back] = artFrame;
    frameIsReady = 1;
}
