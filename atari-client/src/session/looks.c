#include "looks.h"

#include "display.h"
#include "glyphs.h"
#include "picture.h"
#include "state.h"

#include <string.h>

enum { FigureShapes = GlyphSnake - GlyphPlayer + 1, ClassMask = 0xF0, TerrainMask = 7 };
/* Looking for a glyph that nobody wears is slow, so a crowd may leave somebody plain. */
enum { BadgesToTry = 3 };

uint8_t ourInk;
uint8_t slotBadge[AllSlots];

static uint8_t theirInk;
/* A mob that does not attack may still be the other team's. */
static uint8_t harmlessInk;
static uint8_t kinds[TileNumbers];
static char badgeCharacters[Badges];
static uint8_t nextBadge;

static uint8_t __fastcall__ glyphOfKind(uint8_t kind)
{
    /* By class, from a door on. */
    static const uint8_t glyphs[] = {GlyphDoor,   GlyphHazard | RED, GlyphCrate, GlyphGoal,
                                     GlyphSwitch, GlyphCheckpoint,   GlyphSign,  GlyphBase,
                                     GlyphBase,   GlyphTrail,        GlyphTrail, GlyphFlame | RED};
    uint8_t tileClass = kind >> 3;
    uint8_t index = tileClass - ClassDoor;

    if (index >= sizeof glyphs) {
        index = kind & TerrainMask;
        return index <= PortalTile ? GlyphFloor + index : GlyphFloor;
    }
    if (tileClass == ClassOwnBase || tileClass == ClassOwnTrail)
        return glyphs[index] | ourInk;
    if (tileClass == ClassRivalBase || tileClass == ClassTrail)
        return glyphs[index] | theirInk;
    return glyphs[index];
}

void __fastcall__ setTileKind(uint8_t tile, uint8_t kind)
{
    kinds[tile] = kind;
    tileTerrain[tile] = kind & TerrainMask;
    tileGlyph[tile] = glyphOfKind(kind);
}

void clearLooks(void)
{
    uint8_t tile;

    ourInk = harmlessInk = 0;
    theirInk = RED;
    memset(kinds, TerrainFloor, TileNumbers);
    memset(tileTerrain, TerrainFloor, TileNumbers);
    memset(tileGlyph, GlyphFloor, TileNumbers);
    for (tile = TerrainWall; tile <= PortalTile; ++tile)
        setTileKind(tile, tile);
}

void __fastcall__ dressSlot(uint8_t slot)
{
    uint8_t at = slot;
    uint8_t lookClass = slotLook[at] & ClassMask;
    uint8_t shape = slotLook[at] & ShapeMask;
    uint8_t glyph;

    if (lookClass == LookItem || lookClass == LookCarried) {
        glyph = lookClass == LookCarried ? GlyphCarrier : GlyphFlag;
        if (shape == ItemOwnFlag)
            glyph |= ourInk;
        else if (shape == ItemRivalFlag)
            glyph |= theirInk;
        else if (shape == ItemHealing)
            glyph = (GlyphItem + ItemHealing) | RED;
        else
            glyph = shape < ItemRivalFlag ? GlyphItem + shape : GlyphItem;
    } else if (lookClass == LookBomb) {
        glyph = (shape ? GlyphHotBomb : GlyphBomb) | RED;
    } else if (lookClass == LookShot || lookClass == LookOwnShot) {
        glyph = (shape & 2 ? GlyphShotLevel : GlyphShotUpright) | (lookClass == LookShot ? theirInk : ourInk);
    } else {
        if (slotBadge[at])
            glyph = slotBadge[at];
        else if (shape < FigureShapes)
            glyph = GlyphPlayer + shape;
        else
            glyph = GlyphPlayer + (lookClass >> 6);
        if (lookClass == LookHarmless)
            glyph |= harmlessInk;
        else
            glyph |= lookClass == LookRival || lookClass > LookHarmless ? theirInk : ourInk;
    }
    slotGlyph[at] = glyph;
}

void followTeam(void)
{
    uint8_t isInTeam = counters.flags & CounterTeam;
    uint8_t ours =
        isInTeam && counters.teamRed > counters.teamBlue && counters.teamRed > counters.teamGreen ? RED : 0;
    uint8_t harmless = isInTeam ? ours ^ RED : 0;
    uint8_t index;

    if (ours == ourInk && harmless == harmlessInk)
        return;
    ourInk = ours;
    theirInk = ours ^ RED;
    harmlessInk = harmless;
    for (index = FirstWorldTile; index < TileNumbers; ++index) {
        if (kinds[index])
            tileGlyph[index] = glyphOfKind(kinds[index]);
    }
    for (index = 1; index < PlacedSlots; ++index) {
        if (slotGlyph[index])
            dressSlot(index);
    }
    pictureRedraw();
}

/* Gives 0 if none is free. */
static uint8_t __fastcall__ badgeFor(char character)
{
    const char* found = memchr(badgeCharacters, character, Badges);
    uint8_t tries;
    uint8_t glyph;

    if (found)
        return GlyphFirstBadge + (found - badgeCharacters);
    for (tries = BadgesToTry; tries; --tries) {
        if (++nextBadge == Badges)
            nextBadge = 0;
        glyph = GlyphFirstBadge + nextBadge;
        if (!badgeCharacters[nextBadge] || !memchr(slotBadge, glyph, HostSlots)) {
            badgeCharacters[nextBadge] = character;
            drawBadge(glyph, character);
            return glyph;
        }
    }
    return 0;
}

void __fastcall__ giveBadge(uint8_t slot, char character)
{
    if ((uint8_t)((character | 0x20) - 'a') < 26)
        character &= ~0x20;
    else if ((uint8_t)(character - '0') > 9)
        return;
    if (!slot || !slotGlyph[slot])
        return;
    slotLift(slot);
    slotBadge[slot] = badgeFor(character);
    dressSlot(slot);
    slotPlace(slot);
}
