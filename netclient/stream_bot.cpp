#include "netclient/stream_bot.h"

#include "netclient/lookout.h"

namespace kz {
namespace {

Cell inBorder(Cell cell)
{
    return {cell.x + 1, cell.y + 1};
}

/// Whether it has anything that a world of format 1 never sends.
bool showsFormatTwo(const stream::Picture& picture)
{
    const auto isThing = [](const stream::Figure& figure) { return figure.present && !figure.stopsSteps(); };
    return picture.match.phase != Phase::Endless || picture.counters != stream::Counters{} ||
           picture.weapon.look != 0 || !picture.strings.isEmpty() ||
           std::ranges::any_of(picture.figures, isThing);
}

} // namespace

StreamBot::StreamBot(const BotOptions& options, int index, PathFinder& paths, Lookout& lookout)
    : Bot(options, index, paths)
    , m_client(nullptr, options.seed + index)
    , m_lookout(lookout)
    , m_index(index)
    , m_skill(options.skill)
    , m_seed(Random::scramble(options.seed) + index)
{
    connect(&lookout, &Lookout::frameSeen, this, &StreamBot::playToWin);
    connect(&m_client, &PlayerClient::lost, this, &Bot::lost);
    m_client.setLink(options.link);
    m_client.open(options.address, name(), options.limits,
                  {.abilities = static_cast<uint8_t>(options.belongsToHost ? stream::IsBot : 0)});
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

void StreamBot::playToWin()
{
    // More than a second of steps and shots, so the line has stalled.
    constexpr size_t mostUnanswered = 12;
    const auto player = m_client.isJoined() ? m_lookout.playerOf(m_client.clientId()) : std::nullopt;
    if (!player || m_lookout.isPlayStopped())
        return;
    if (!m_winner || m_atlas != m_lookout.atlas()) {
        m_atlas = m_lookout.atlas();
        m_winner.emplace(m_atlas, m_skill.value_or(skillInCrowd(*m_atlas->world, m_index)), m_seed);
    }
    if (!m_winner->follow(m_lookout.body(*player), m_lookout.now()) ||
        m_client.receiver().pendingInputs() >= mostUnanswered)
        return;
    const Orders orders = m_winner->decide(m_lookout.pageOf(*player), m_lookout.routes());
    if (orders.fireFirst)
        m_client.fire();
    if (orders.move)
        m_client.step(*orders.move);
    if (orders.fireAfter)
        m_client.fire();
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
    if (showsFormatTwo(picture))
        m_lookout.open();
    if (m_lookout.atlas())
        return;
    learnTerrain(picture);
    m_around.terrain = &m_terrain;
    m_around.self = inBorder(*self);
    m_around.wounded = picture.figures[0].health < 100;
    m_around.others.clear();
    for (const stream::Figure& figure : std::span(picture.figures).subspan(1)) {
        if (figure.stopsSteps())
            m_around.others.push_back({inBorder(figure.cell()), figure.threat()});
    }
    const auto facing = m_client.predictedFacing();
    const auto isAhead = [&](const Surroundings::Sighting& other) {
        return inLine(m_around.self, other.cell) == facing;
    };
    if (facing && std::ranges::any_of(m_around.others, isAhead))
        m_client.fire();
    if (const auto direction = decide(m_around))
        m_client.step(*direction);
}

} // namespace kz
