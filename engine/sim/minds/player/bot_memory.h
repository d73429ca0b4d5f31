#pragma once

#include "engine/sim/minds/player/atlas.h"
#include "engine/sim/minds/player/page_view.h"

namespace kz {

/// What a bot believes of one match: the world's maps, corrected by each page as it last saw it.
class BotMemory {
public:
    struct Page {
        std::optional<GameTime> seen;
        std::vector<SeenBody> bodies;
        std::vector<SeenItem> items;
    };

    explicit BotMemory(const Atlas& atlas);

    void see(const PageView& view);
    /// The bot has touched this tile, and knows from the rules what came of it.
    void touch(const PageView& view, Spot spot, TileId tile);

    /// Laid out as the atlas's.
    const std::vector<TileId>& tiles(int level) const
    {
        return m_levels[level].tiles.empty() ? m_atlas->maps[level].tiles : m_levels[level].tiles;
    }
    int tileCount(int level, TileId tile) const { return m_levels[level].tileCounts[tile]; }
    const Page& page(int index) const { return m_pages[index]; }
    /// Whether the body has stepped since the look before the last.
    bool isMoving(EntityId id) const { return std::ranges::binary_search(m_moving, id); }
    bool hasScored(TileId tile) const { return (m_scoredTiles >> tile & 1) != 0; }
    bool hasUsedCheckpoint(Spot spot) const;
    /// Counts up whenever there is reason to think again: another page, a new item or body, a door opened.
    int news() const { return m_news; }

private:
    struct LevelBelief {
        std::vector<TileId> tiles; ///< Empty until one differs from the atlas's.
        std::array<int, maxTileIds> tileCounts{};
    };

    void setTile(int level, int index, TileId tile);
    void seeTiles(const PageView& view);
    void forgetTrails(GameTime now);

    const Atlas* m_atlas;
    std::vector<LevelBelief> m_levels;
    std::vector<Page> m_pages;
    std::optional<int> m_lastPage;
    std::vector<int> m_pagesWithTrails;
    std::vector<EntityId> m_moving;
    std::vector<Spot> m_checkpoints;
    uint64_t m_scoredTiles = 0;
    int m_news = 0;
};

} // namespace kz
