#include "netclient/stream_bot.h"

namespace kz {
namespace {

Cell inBorder(Cell cell)
{
    return {cell.x + 1, cell.y + 1};
}

} // namespace

StreamBot::StreamBot(const BotOptions& options, int index, PathFinder& paths)
    : Bot(options, index, paths)
    , m_client(nullptr, options.seed + index)
{
    connect(&m_client, &PlayerClient::lost, this, &Bot::lost);
    m_client.setLink(options.link);
    m_client.open(options.address, name(), options.limits);
}

void StreamBot::learnTerrain(const stream::Picture& picture)
{
    if (picture.tiles == m_tiles && picture.view == m_view)
        return;
    m_tiles = picture.tiles;
    m_view = picture.view;
    const Area& view = m_view.area;
    m_terrain = TerrainGrid(view.width + 2, view.height + 2, Terrain::Wall);
    m_around.exits.clear();
    for (int y = 0; y < view.height; ++y) {
        for (int x = 0; x < view.width; ++x) {
            m_terrain.set(inBorder({x, y}), picture.terrainAt({x, y}));
            if (m_tiles.at(y * view.width + x) == stream::portalTile)
                m_around.exits.push_back(inBorder({x, y}));
        }
    }
    // A bot cannot see past its view. Unless this may be the only page, it tries the middle of each side.
    if (view.x == 0 && view.y == 0 && !m_around.exits.empty())
        return;
    for (const Cell side : {Cell{view.width / 2, -1}, Cell{view.width / 2, view.height},
                            Cell{-1, view.height / 2}, Cell{view.width, view.height / 2}}) {
        if (view.x + side.x >= 0 && view.y + side.y >= 0) {
            m_terrain.set(inBorder(side), Terrain::Floor);
            m_around.exits.push_back(inBorder(side));
        }
    }
}

void StreamBot::takeTurn()
{
    constexpr size_t mostUnanswered = 3;
    const stream::Picture& picture = m_client.picture();
    if (!m_client.isJoined() || picture.status.paused ||
        m_client.receiver().pendingInputs() >= mostUnanswered)
        return;
    const auto self = m_client.receiver().predictedCell();
    if (!self) {
        if (hasMournedEnough())
            m_client.respawn();
        return;
    }
    learnTerrain(picture);
    m_around.terrain = &m_terrain;
    m_around.self = inBorder(*self);
    m_around.wounded = picture.figures[0].health < 100;
    m_around.others.clear();
    for (const stream::Figure& figure : std::span(picture.figures).subspan(1)) {
        if (figure.stopsSteps())
            m_around.others.push_back({inBorder(figure.cell()), figure.threat()});
    }
    if (const auto direction = decide(m_around))
        m_client.step(*direction);
}

} // namespace kz
