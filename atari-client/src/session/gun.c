#include "gun.h"

#include "controls.h"
#include "hero.h"
#include "looks.h"
#include "picture.h"
#include "playfield.h"
#include "sound.h"
#include "state.h"
#include "system.h"

static uint16_t reloadFrames;
static uint16_t framesToWait;
static uint8_t lastFrame;
static uint8_t nextSlot = FirstOwnShot;
/* Whether the last shot met a wall or somebody on its first cell. */
static uint8_t isStopped;

void followWeapon(void)
{
    reloadFrames = (weapon.reloadMs / 10 * (framesPerSecond / 10) + 9) / 10;
}

void recountShots(void)
{
    nextSlot = FirstOwnShot;
}

void showShot(void)
{
    uint8_t look = weapon.look;

    slotX[SlotProbe] = heroX;
    slotY[SlotProbe] = heroY;
    isStopped = 0;
    if (weapon.speed) {
        isStopped =
            heroFacing == NoDirection || (lookAhead(heroFacing) != MeetsNothing && probe() != TerrainWater);
        look = LookOwnShot | heroFacing;
    }
    if (isStopped || !look)
        return;
    if (nextSlot == SlotGrave)
        --nextSlot;
    slotX[nextSlot] = slotX[SlotProbe];
    slotY[nextSlot] = slotY[SlotProbe];
    slotLook[nextSlot] = look | PassableBit;
    look = screen.shotDrawings[look & 3];
    slotDrawing[nextSlot] = look;
    dressSlot(nextSlot++);
}

void removeOtherShots(void)
{
    uint8_t slot;

    for (slot = nextSlot; slot < SlotGrave && slotGlyph[slot]; ++slot) {
        slotGlyph[slot] = 0;
        fieldIsStale = 1;
    }
}

uint8_t pullTrigger(void)
{
    uint8_t passed = SINCE(frames, lastFrame);

    lastFrame += passed;
    if (framesToWait)
        framesToWait = framesToWait > passed ? framesToWait - passed : 0;
    if (!takeFire(weapon.look && !framesToWait))
        return 0;
    slotX[SlotProbe] = heroX;
    slotY[SlotProbe] = heroY;
    if ((uint8_t)(probe() & ~Occupied) == TerrainSanctuary)
        return 0;
    showShot();
    /* A shot that hits at once is never seen to fly. */
    if (isStopped)
        showSpark();
    else
        showSlot(nextSlot - 1);
    playSound(SoundFire);
    /* One more, since the first may be nearly over. */
    framesToWait = reloadFrames + 1;
    return 1;
}
