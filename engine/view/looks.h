#pragma once

#include "engine/sim/entity.h"
#include "engine/wire/stream/picture.h"
#include "engine/world/art/appearance.h"
#include "engine/world/links.h"

namespace kz::stream {

/// The looks and tile numbers of one world, for a viewer in `team` (`nullopt` if it is in none).
class Looks {
public:
    explicit Looks(SharedWorld world);

    const SharedWorld& world() const { return m_world; }
    /// Whether anything in the world is worth points.
    bool hasPoints() const { return m_hasPoints; }

    uint8_t ofBody(const Body& body, std::optional<int> team) const;
    ItemShape shapeOf(int item, std::optional<int> team) const;
    /// Whether the body's facing is worth sending.
    bool showsFacing(const Body& body) const { return body.isPlayer() || m_mobs[body.type].turns; }

    /// The stream's tiles are the terrains and the portal, the world's own, the flames, and then the trails.
    static uint8_t tileOf(TileId tile)
    {
        return tile < firstOwnTile ? tile : tile - firstOwnTile + firstWorldTile;
    }
    uint8_t flameOn(Terrain terrain) const { return m_firstFlame + static_cast<int>(terrain); }
    uint8_t ownTrail() const { return m_ownTrail; }
    uint8_t trailOf(int colourNumber) const { return m_ownTrail + 1 + colourNumber; }
    /// The string of a Kinds record.
    QByteArray kinds(std::optional<int> team) const;
    /// The nearest tile that version 1 knows.
    Terrain standInFor(Tile tile) const;

    /// Players who have the same number have the same colour.
    int colourNumberOf(EntityId id, const Body& player) const;
    uint32_t colour(int colourNumber) const;
    /// Of a stream's tile, with its name. `ownColour` is the viewer's colour number.
    std::pair<Appearance, QString> appearanceOfStreamTile(uint8_t tile, int ownColour) const;

private:
    struct OfMob {
        Glyph glyph = Glyph::Statue;
        bool attacks = false;
        bool turns = false;
    };

    SharedWorld m_world;
    Links m_links;
    std::vector<OfMob> m_mobs;
    std::vector<ItemShape> m_items;
    std::vector<TileClass> m_tiles; ///< Of the world's own. A team's is RivalBase.
    uint8_t m_firstFlame = 0;
    uint8_t m_ownTrail = 0;
    bool m_hasPoints = false;
    bool m_isFormatOne = m_world->format() == 1;
};

} // namespace kz::stream
