#include "hero.h"

#include "controls.h"
#include "glyphs.h"
#include "picture.h"
#include "sound.h"
#include "system.h"

#define SPARK_FRAMES 5

static const int8_t stepX[] = {0, 0, -1, 1};
static const int8_t stepY[] = {-1, 1, 0, 0};

uint8_t heroX;
uint8_t heroY;
uint8_t heroMet;

static uint8_t sparkedAt;

uint8_t __fastcall__ lookAhead(uint8_t direction)
{
    uint8_t cell = direction;

    slotX[SlotProbe] = heroX + stepX[cell];
    slotY[SlotProbe] = heroY + stepY[cell];
    cell = probe();
    if (cell == TileWall || cell == TileWater)
        return MeetsTerrain;
    return cell >= OCCUPIED && cell != (OCCUPIED | TileSanctuary) ? MeetsEntity : MeetsNothing;
}

uint8_t __fastcall__ stepHero(uint8_t direction)
{
    uint8_t met = lookAhead(direction);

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
    slotGlyph[SlotYou] = GlyphYou;
    slotOverlay(SlotYou);
}

void showGrave(void)
{
    slotGlyph[SlotYou] = GlyphGrave;
    slotRestore(SlotYou);
    slotX[SlotProbe] = slotX[SlotYou];
    slotY[SlotProbe] = slotY[SlotYou];
    if (probe() < OCCUPIED)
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

void fadeSpark(void)
{
    if (slotGlyph[SlotSpark] && SINCE(frames, sparkedAt) >= SPARK_FRAMES)
        removeSpark();
}

uint8_t steerHero(void)
{
    uint8_t direction = steer();
    uint8_t other;

    if (direction == NoDirection)
        return NoDirection;
    /* A diagonal stick slides along walls. */
    other = alsoHeld(direction);
    if (other != NoDirection && lookAhead(direction) == MeetsTerrain && lookAhead(other) != MeetsTerrain)
        direction = other;

    heroMet = stepHero(direction);
    if (heroMet == MeetsEntity) {
        removeSpark();
        slotX[SlotSpark] = slotX[SlotProbe];
        slotY[SlotSpark] = slotY[SlotProbe];
        slotGlyph[SlotSpark] = GlyphSpark | RED;
        slotOverlay(SlotSpark);
        sparkedAt = frames;
        playSound(SoundStrike);
    } else {
        showHero();
        playSound(heroMet == MeetsNothing ? SoundStep : SoundBump);
    }
    return direction;
}
