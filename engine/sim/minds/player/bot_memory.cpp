#include "engine/sim/minds/player/bot_memory.h"

#include "engine/world/cells.h"

#include <cstring>

namespace kz {

BotMemory::BotMemory(const Atlas& atlas) : m_atlas(&atlas), m_pages(atlas.pages.size())
{
    for (const Atlas::Map& map : atlas.maps)
        m_levels.push_back({{}, map.tileCounts});
}

void BotMemory::see(const PageView& view)
{
    const int index = m_atlas->pageOf(view.corner());
    Page& page = m_pages[index];
    const bool turned = m_lastPage != index;
    if (turned && m_lastPage && m_atlas->links.player.trail)
        m_pagesWithTrails.push_back(*m_lastPage);
    m_lastPage = index;
    if (turned || view.items.size() > page.items.size() || view.others.size() > page.bodies.size())
        ++m_news;

    m_moving.clear();
    auto before = page.bodies.begin();
    for (const SeenBody& body : view.others) {
        while (before != page.bodies.end() && before->id < body.id)
            ++before;
        if (!turned && before != page.bodies.end() && before->id == body.id && before->cell != body.cell)
            m_moving.push_back(body.id);
    }
    page.seen = view.now;
    page.bodies = view.others;
    page.items = view.items;
    forgetTrails(view.now);
    seeTiles(view);
}

void BotMemory::seeTiles(const PageView& view)
{
    const int level = view.self.level;
    for (int row = 0; row < view.page.height; ++row) {
        const TileId* seen = &view.tiles[static_cast<size_t>(row) * view.page.width];
        const int first = m_atlas->maps[level].indexOf({view.page.x, view.page.y + row});
        if (std::memcmp(seen, &tiles(level)[first], view.page.width) == 0)
            continue;
        for (int column = 0; column < view.page.width; ++column)
            setTile(level, first + column, seen[column]);
    }
}

void BotMemory::setTile(int level, int index, TileId tile)
{
    const TileId old = tiles(level)[index];
    if (old == tile)
        return;
    LevelBelief& belief = m_levels[level];
    if (belief.tiles.empty())
        belief.tiles = m_atlas->maps[level].tiles;
    belief.tiles[index] = tile;
    --belief.tileCounts[old];
    ++belief.tileCounts[tile];
    if (const auto trail = m_atlas->links.player.trail; !trail || (trail->id != old && trail->id != tile))
        ++m_news;
}

void BotMemory::forgetTrails(GameTime now)
{
    constexpr GameTime trailsMoveOn = milliseconds(3000);
    std::erase_if(m_pagesWithTrails, [&](int index) {
        if (index == m_lastPage || now - m_pages[index].seen.value_or(0) < trailsMoveOn)
            return index == m_lastPage;
        const int level = m_atlas->pages[index].level;
        const Atlas::Map& map = m_atlas->maps[level];
        forEachCell(m_atlas->pages[index].area, [&](Cell cell) {
            if (m_atlas->world->tile(tiles(level)[map.indexOf(cell)]) == m_atlas->links.player.trail)
                setTile(level, map.indexOf(cell), map.tiles[map.indexOf(cell)]);
        });
        return true;
    });
}

void BotMemory::touch(const PageView& view, Spot spot, TileId tile)
{
    const TileType* type = m_atlas->world->tileType(tile);
    if (type == nullptr)
        return;
    const Links::OfTile& links = m_atlas->links.tiles[tile];
    if (type->checkpoint && !hasUsedCheckpoint(spot))
        m_checkpoints.push_back(spot);
    if (type->points > 0 && view.phase != Phase::Waiting)
        m_scoredTiles |= uint64_t{1} << tile;
    if (links.opens && links.opens != tile) {
        for (int index = 0; index < std::ssize(tiles(spot.level)) && tileCount(spot.level, *links.opens) > 0;
             ++index) {
            const Cell cell = m_atlas->maps[spot.level].cellOf(index);
            if (tiles(spot.level)[index] == links.opens &&
                m_atlas->world->levels[spot.level].terrain.contains(cell))
                setTile(spot.level, index, m_atlas->links.tiles[*links.opens].becomes.id);
        }
    }
}

bool BotMemory::hasUsedCheckpoint(Spot spot) const
{
    // A checkpoint may be drawn several cells wide.
    constexpr int width = 5;
    return std::ranges::any_of(m_checkpoints, [&](Spot used) {
        return used.level == spot.level && distance(used.cell, spot.cell) <= width;
    });
}

} // namespace kz
