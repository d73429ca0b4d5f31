#include "looks.h"

#include "glyphs.h"
#include "picture.h"
#include "playfield.h"
#include "protocol.h"

#include <string.h>

enum { ClassMask = 0xF0, TerrainMask = 7 };

uint8_t hostDraws;

void __fastcall__ setTileKind(uint8_t tile, uint8_t kind)
{
    uint8_t at = tile;
    uint8_t glyph = kind & TerrainMask;
    uint8_t tileClass = kind >> 3;

    tileTerrain[at] = glyph;
    glyph = glyph <= PortalTile ? PlainFloor + glyph : PlainFloor;
    if (tileClass == ClassHazard || tileClass == ClassFlame)
        glyph = PlainSpark | RED;
    tileGlyph[at] = glyph;
    noteTileLooks();
}

void clearLooks(void)
{
    uint8_t tile;

    hostDraws = 0;
    memset(tileTerrain, TerrainFloor, TileNumbers);
    memset(tileGlyph, PlainFloor, TileNumbers);
    for (tile = TerrainWall; tile <= PortalTile; ++tile)
        setTileKind(tile, tile);
}

void __fastcall__ dressSlot(uint8_t slot)
{
    uint8_t at = slot;
    uint8_t lookClass = slotLook[at] & ClassMask;
    uint8_t glyph = slotLook[at] & ShapeMask;

    if (lookClass > LookAttacker)
        glyph = PlainShot;
    else if (lookClass == LookItem || lookClass == LookCarried)
        glyph = PlainItem;
    else if (hostDraws || glyph >= PlainFigures)
        glyph = PlainPlayer;
    else
        glyph += PlainPlayer;
    if (lookClass == LookRival || lookClass == LookAttacker)
        glyph |= RED;
    slotGlyph[at] = glyph;
}
