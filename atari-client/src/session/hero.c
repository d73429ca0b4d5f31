#include "hero.h"

#include "controls.h"
#include "glyphs.h"
#include "looks.h"
#include "picture.h"
#include "playfield.h"
#include "sound.h"
#include "state.h"
#include "system.h"

#define SPARK_FRAMES 5

static const int8_t stepX[] = {0, 0, -1, 1};
static const int8_t stepY[] = {-1, 1, 0, 0};

uint8_t heroX;
uint8_t heroY;
uint8_t heroFacing;
uint8_t heroMet;
uint8_t isHeroShown;

static uint8_t sparkedAt;
/* You face the way of your last step even where the host keeps no facing. */
static uint8_t shownFacing = Right;

uint8_t __fastcall__ lookAhead(uint8_t direction)
{
    uint8_t cell = direction;

    slotX[SlotProbe] = heroX + stepX[cell];
    slotY[SlotProbe] = heroY + stepY[cell];
    cell = probe();
    if ((uint8_t)(cell & ~Occupied) == TerrainWall || cell == TerrainWater)
        return MeetsTerrain;
    return cell >= Occupied && cell != (Occupied | TerrainSanctuary) ? MeetsEntity : MeetsNothing;
}

uint8_t __fastcall__ stepHero(uint8_t direction)
{
    uint8_t met;

    heroFacing = direction;
    if (status.flags & StatusKeepsMoving)
        return MeetsNothing;
    met = lookAhead(direction);
    if (met == MeetsNothing) {
        heroX = slotX[SlotProbe];
        heroY = slotY[SlotProbe];
    }
    return met;
}

void showHero(void)
{
    if (heroFacing != NoDirection)
        shownFacing = heroFacing;
    if (slotGlyph[SlotGrave])
        fieldIsStale = 1;
    slotGlyph[SlotGrave] = 0;
    isHeroShown = 1;
    youCell[0] = heroX;
    youCell[1] = heroY;
    youAim = weapon.speed;
    showYou(shownFacing);
}

void showGrave(void)
{
    if (isHeroShown) {
        isHeroShown = 0;
        slotX[SlotGrave] = youCell[0];
        slotY[SlotGrave] = youCell[1];
        slotLook[SlotGrave] = LookItem;
        slotGlyph[SlotGrave] = PlainGrave;
        fieldIsStale = 1;
    }
    if (hostDraws) {
        youCell[0] = screen.lookAt[0];
        youCell[1] = screen.lookAt[1];
    }
    showYou(NoDirection);
}

void showSpark(void)
{
    slotX[SlotSpark] = slotX[SlotProbe];
    slotY[SlotSpark] = slotY[SlotProbe];
    slotGlyph[SlotSpark] = PlainSpark | RED;
    showSlot(SlotSpark);
    sparkedAt = frames;
}

void fadeSpark(void)
{
    if (slotGlyph[SlotSpark] && SINCE(frames, sparkedAt) >= SPARK_FRAMES) {
        slotGlyph[SlotSpark] = 0;
        fieldIsStale = 1;
    }
}

/* For one who keeps moving, and so can turn only to the side. */
static uint8_t __fastcall__ turnHero(uint8_t direction)
{
    if (direction >> 1 == heroFacing >> 1)
        return NoDirection;
    heroFacing = direction;
    showHero();
    playSound(SoundStep);
    return direction;
}

uint8_t steerHero(void)
{
    uint8_t direction = steer();
    uint8_t other;

    if (direction == NoDirection)
        return NoDirection;
    if (status.flags & StatusKeepsMoving)
        return turnHero(direction);
    /* A diagonal stick slides along walls. */
    other = alsoHeld(direction);
    if (other != NoDirection && lookAhead(direction) == MeetsTerrain && lookAhead(other) != MeetsTerrain)
        direction = other;

    heroMet = stepHero(direction);
    showHero();
    /* The vertical blank may be near, and all else can wait for it. */
    prepareFrame();
    if (heroMet == MeetsEntity) {
        showSpark();
        playSound(SoundStrike);
    } else {
        playSound(heroMet == MeetsNothing ? SoundStep : SoundBump);
    }
    return direction;
}
