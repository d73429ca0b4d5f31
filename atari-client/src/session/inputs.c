#include "inputs.h"

#include "gun.h"
#include "hero.h"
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

void predict(void)
{
    uint8_t end = status.flags & (StatusPaused | StatusFrozen) ? 0 : inputCount * 2;
    uint8_t at;

    recountShots();
    if (!slotGlyph[0]) {
        removeOtherShots();
        showGrave();
        return;
    }
    heroX = slotX[0];
    heroY = slotY[0];
    heroFacing = hostFacing;
    for (at = 0; at != end; at += 2) {
        if (pairs[at] < ActionRespawn)
            stepHero(pairs[at]);
        else if (pairs[at] == ActionFire)
            showShot();
    }
    removeOtherShots();
    showHero();
}
