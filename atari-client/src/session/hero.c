#include "hero.h"

#include "controls.h"
#include "glyphs.h"
#include "looks.h"
#include "picture.h"
#include "records.h"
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

static uint8_t sparkedAt;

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
    if (slotX[SlotYou] != heroX || slotY[SlotYou] != heroY) {
        slotRestore(SlotYou);
        slotX[SlotYou] = heroX;
        slotY[SlotYou] = heroY;
    }
    if (carriesFlag())
        slotGlyph[SlotYou] = GlyphYouCarrying | (ourInk ^ RED);
    else if (hostFacing == NoDirection)
        slotGlyph[SlotYou] = GlyphYou;
    else
        slotGlyph[SlotYou] = (GlyphYouFacing + heroFacing) | ourInk;
    slotOverlay(SlotYou);
    if (slotGlyph[SlotSpark] == (GlyphBomb | RED))
        slotOverlay(SlotSpark);
}

void showGrave(void)
{
    slotGlyph[SlotYou] = GlyphGrave;
    slotRestore(SlotYou);
    slotX[SlotProbe] = slotX[SlotYou];
    slotY[SlotProbe] = slotY[SlotYou];
    if (probe() < Occupied)
        slotOverlay(SlotYou);
}

static void removeSpark(void)
{
    if (!slotGlyph[SlotSpark])
        return;
    slotGlyph[SlotSpark] = 0;
    slotRestore(SlotSpark);
    slotOverlay(SlotYou);
}

void __fastcall__ showSpark(uint8_t glyph)
{
    removeSpark();
    slotX[SlotSpark] = slotX[SlotProbe];
    slotY[SlotSpark] = slotY[SlotProbe];
    slotGlyph[SlotSpark] = glyph;
    slotOverlay(SlotSpark);
    sparkedAt = frames;
}

void fadeSpark(void)
{
    if (slotGlyph[SlotSpark] && SINCE(frames, sparkedAt) >= SPARK_FRAMES)
        removeSpark();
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
    if (heroMet == MeetsEntity) {
        showSpark(GlyphSpark | RED);
        playSound(SoundStrike);
    } else {
        playSound(heroMet == MeetsNothing ? SoundStep : SoundBump);
    }
    return direction;
}
