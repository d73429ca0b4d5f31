#pragma once

#include "engine/world/world.h"

namespace kz {

inline constexpr uint32_t plainPlayerColour = 0x5ec8ff;

/// Points to a bundled drawing, or keeps a copy of any other, so it outlives the world that it came from.
/// Two are equal if their drawings are.
class HeldDrawing {
public:
    HeldDrawing(const Drawing* drawing = nullptr);

    const Drawing* get() const { return m_drawing.get(); }
    const Drawing* operator->() const { return get(); }
    const Drawing& operator*() const { return *get(); }
    explicit operator bool() const { return get() != nullptr; }
    bool operator==(const HeldDrawing& other) const;

private:
    std::shared_ptr<const Drawing> m_drawing;
};

/// How something is shown. A thing with no `art` gets the drawing that its name names ("Iron key"), or else
/// one that follows from what it does. These look names up, so keep what they return until the world changes.
struct Appearance {
    HeldDrawing drawing;                ///< Never null in what the functions below return.
    uint32_t colour = 0;                ///< 0xRRGGBB.
    Glyph nearestGlyph = Glyph::Statue; ///< What a released client is shown.
    Direction heading = Direction::Right;
    HeldDrawing ground; ///< What a tile stands on, if its drawing is a figure.

    /// Turned to `heading`, if the drawing turns. Frames repeat.
    Pixels pixels(int frame = 0) const;
    ArtPalette palette() const;

    Appearance tinted(uint32_t tint) const { return {drawing, tint, nearestGlyph, heading, ground}; }
    Appearance facing(Direction way) const { return {drawing, colour, nearestGlyph, way, ground}; }

    bool operator==(const Appearance&) const = default;
};

/// In the drawing's own colour.
Appearance appearanceOf(const Drawing& drawing);
/// These two are as bundled, whatever a world has drawn in their place.
Appearance appearanceOfTerrain(Terrain terrain);
Appearance appearanceOfGlyph(Glyph glyph, uint32_t colour);

Appearance appearanceOfPortal(const World& world = {});
Appearance appearanceOfFlame(const World& world = {});
Appearance appearanceOfTile(const World& world, TileId tile);
/// By TileId.
std::vector<Appearance> appearancesOfTiles(const World& world);
Appearance appearanceOfItem(const World& world, int item);
/// In flight, or laid.
Appearance appearanceOfShot(const World& world, int weapon, Direction heading);
Appearance appearanceOfMob(const World& world, int mob);
Appearance appearanceOfPlayer(const World& world);
/// Of what it places; of a player, in the colour of the spawn's team, if that names nothing.
Appearance appearanceOfSpawn(const World& world, const Spawn& spawn);

uint32_t teamColour(const World& world, int team);
/// For a player in no team. Neighbouring numbers differ plainly.
uint32_t playerColour(uint32_t number);

} // namespace kz
