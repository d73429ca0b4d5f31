#include "inputs.h"

#include "gun.h"
#include "hero.h"
#include "link.h"
#include "picture.h"
#include "records.h"
#include "state.h"

#include <string.h>

uint8_t inputCount;

static uint8_t firstNumber;
/* Pairs of action and tick, oldest first, as a report has them. */
static uint8_t pairs[MaxInputsPerReport * 2];

void __fastcall__ addInput(uint8_t action, uint8_t tick)
{
    uint8_t at = inputCount++ * 2;

    pairs[at] = action;
    (pairs + 1)[at] = tick;
}

void __fastcall__ confirmInputs(uint8_t lastApplied)
{
    uint8_t done = lastApplied + 1 - firstNumber;

    if (!done)
        return;
    firstNumber += done;
    if (done >= inputCount) {
        inputCount = 0;
    } else {
        inputCount -= done;
        memmove(pairs, pairs + done * 2, inputCount * 2);
    }
}

uint8_t __fastcall__ writeInputs(uint8_t* fields)
{
    *fields = firstNumber;
    memcpy(fields + 1, pairs, inputCount * 2);
    return 1 + inputCount * 2;
}

/* While `predict` works, the controls go on from where you are shown. */
static uint8_t otherX;
static uint8_t otherY;
static uint8_t otherFacing;

static void swapHeroes(void)
{
    uint8_t held = heroX;

    heroX = otherX;
    otherX = held;
    held = heroY;
    heroY = otherY;
    otherY = held;
    held = heroFacing;
    heroFacing = otherFacing;
    otherFacing = held;
}

void predict(void)
{
    uint8_t at;

    recountShots();
    if (!slotGlyph[0]) {
        removeOtherShots();
        showGrave();
        return;
    }
    otherX = slotX[0];
    otherY = slotY[0];
    otherFacing = hostFacing;
    swapHeroes();
    for (at = 0; at != (uint8_t)(inputCount * 2) && !(status.flags & (StatusPaused | StatusFrozen));
         at += 2) {
        swapHeroes();
        whileWaiting();
        swapHeroes();
        if (pairs[at] < ActionRespawn)
            stepHero(pairs[at]);
        else if (pairs[at] == ActionFire)
            showShot();
    }
    removeOtherShots();
    showHero();
}
