#include "controls.h"

#include "hardware.h"

#define CONTROL 0x80
#define CONTROL_AND_SHIFT 0xC0

/* In frames. The first repeat comes later, so that a tap is one step. */
#define FIRST_REPEAT 11
#define QUICKEST_REPEAT 4
/* A tap of Fire this long before the weapon is ready still counts. */
#define EARLIEST_FIRE 12
#define SPACE_KEY 0x21

static const uint8_t bits[] = {1, 2, 4, 8, 0};
/* W, S, A and D, then the arrow keys, by their place on the keyboard: CONTROL and SHIFT make no difference.
 */
static const uint8_t directionKeys[] = {0x2E, 0x3E, 0x3F, 0x3A, 0x0E, 0x0F, 0x06, 0x07};

/* ATASCII by key code, alone and then with SHIFT. The OS of a 400 or 800 has no such table to lend. */
static const char characters[] = "lj;\0\0k+*o\0pu\x9Bi-="
                                 "v\0c\0\0bxz4\0"
                                 "36\x1B"
                                 "521"
                                 ", .n\0m/\0r\0ey\x7Ftwq"
                                 "9\0"
                                 "07\x7E"
                                 "8<>fhd\0\0gsa"
                                 "LJ:\0\0K\\^O\0PU\x9BI_|"
                                 "V\0C\0\0BXZ$\0#&\x1B%\"!"
                                 "[ ]N\0M?\0R\0EY\x7FTWQ"
                                 "(\0)'\x9C@\0\0FHD\0\0GSA";

static uint8_t keyDirection;
static uint8_t tapped;
static uint8_t held;
/* A direction is pressed afresh only if it was off all through the frame before: contacts bounce. */
static uint8_t stickThisFrame;
static uint8_t stickLastFrame;

static uint8_t lastFrame;
static uint8_t stepsPerSecond;
/* Grows by `stepsPerSecond` each frame; a step costs `framesPerSecond`. */
static uint8_t credit;
static uint8_t framesStill;
static uint8_t repeatAfter;
static uint8_t heading;

enum { FireUp, FireDown, FireStale };
static uint8_t fireButton;
static uint8_t fireIsTapped;
static uint8_t fireTappedAt;

static void tapFire(void)
{
    fireIsTapped = 1;
    fireTappedAt = frames;
}

uint8_t takeKey(void)
{
    uint8_t code;
    uint8_t index;

    if (keyIsNew) {
        keyIsNew = 0;
        code = keyCode;
        keyDirection = 0;
        if ((uint8_t)(code & ~CONTROL_AND_SHIFT) == SPACE_KEY)
            tapFire();
        for (index = 0; index < sizeof directionKeys; ++index) {
            if (directionKeys[index] == (uint8_t)(code & ~CONTROL_AND_SHIFT))
                tapped = keyDirection = bits[index & 3];
        }
        return code & CONTROL ? KeyNone : characters[code];
    }
    code = takeButtons();
    if (!code)
        return KeyNone;
    if (code & ButtonOption)
        return KeyEscape;
    return code & ButtonSelect ? KeyTab : KeyReturn;
}

uint8_t __fastcall__ takeFire(uint8_t isLoaded)
{
    if ((TRIG0 & 1) && !(KEY_IS_HELD && (uint8_t)(keyCode & ~CONTROL_AND_SHIFT) == SPACE_KEY)) {
        fireButton = FireUp;
    } else if (fireButton == FireUp) {
        fireButton = FireDown;
        if (!(TRIG0 & 1))
            tapFire();
    }
    if (fireIsTapped && SINCE(frames, fireTappedAt) > EARLIEST_FIRE)
        fireIsTapped = 0;
    if (!isLoaded || (!fireIsTapped && fireButton != FireDown))
        return 0;
    fireIsTapped = 0;
    return 1;
}

void __fastcall__ setStepsPerSecond(uint8_t steps)
{
    stepsPerSecond = steps && steps < framesPerSecond ? steps : framesPerSecond;
}

void forgetSteering(void)
{
    tapped = fireIsTapped = 0;
    fireButton = FireStale;
    credit = framesPerSecond;
    framesStill = 0;
    repeatAfter = FIRST_REPEAT;
}

void forgetSteeringKey(void)
{
    tapped = keyDirection = 0;
}

static uint8_t __fastcall__ firstOf(uint8_t directions)
{
    uint8_t direction = Up;

    while (direction < NoDirection && !(bits[direction] & directions))
        ++direction;
    return direction;
}

uint8_t __fastcall__ alsoHeld(uint8_t direction)
{
    return firstOf(held & ~bits[direction]);
}

static void countFrames(void)
{
    for (; lastFrame != frames; ++lastFrame) {
        if (credit < framesPerSecond)
            credit += stepsPerSecond;
        if (framesStill != 255)
            ++framesStill;
        stickLastFrame = stickThisFrame;
        stickThisFrame = held & stickThisFrame;
    }
}

uint8_t steer(void)
{
    uint8_t fresh;

    held = (PORTA & 0x0F) ^ 0x0F;
    fresh = held & ~(stickThisFrame | stickLastFrame);
    countFrames();
    stickThisFrame |= held;
    if (fresh)
        tapped = fresh;
    if (KEY_IS_HELD && !keyIsNew)
        held |= keyDirection;
    if (credit < framesPerSecond)
        return NoDirection;

    if (tapped) {
        fresh = firstOf(tapped);
        tapped = 0;
        /* Turning a corner at a run keeps the pace. */
        repeatAfter = fresh != heading && framesStill < FIRST_REPEAT ? QUICKEST_REPEAT : FIRST_REPEAT;
        heading = fresh;
    } else if (held && framesStill >= repeatAfter) {
        repeatAfter = QUICKEST_REPEAT;
        if (!(held & bits[heading]))
            heading = firstOf(held);
    } else {
        return NoDirection;
    }
    credit -= framesPerSecond;
    framesStill = 0;
    return heading;
}
