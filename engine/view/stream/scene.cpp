#include "engine/view/stream/scene.h"

namespace kz::stream {
namespace {

QByteArray tilesOf(const Level& level, const Area& area)
{
    QByteArray tiles(area.width * area.height, Qt::Uninitialized);
    char* tile = tiles.data();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            *tile++ = static_cast<char>(level.terrain.at({x, y}));
    }
    for (const Portal& portal : level.portals) {
        if (area.contains(portal.at) && level.terrain.admits(Walker::Player, portal.at))
            tiles[(portal.at.y - area.y) * area.width + portal.at.x - area.x] = portalTile;
    }
    return tiles;
}

Figure figureOf(const World& world, const Body& body, const Area& area)
{
    const int full = Fighter::fresh(world, body.mobType()).health;
    const int percent = body.health == full ? 100 : (100 * body.health + full - 1) / full;
    const Glyph glyph = body.isPlayer() ? Glyph::Player : world.mobs[body.type].shownGlyph();
    return {true, static_cast<uint8_t>(body.cell.x - area.x), static_cast<uint8_t>(body.cell.y - area.y),
            lookOf(threatOf(world, body), glyph), static_cast<uint8_t>(percent)};
}

template <typename Narrow>
Narrow capped(int value)
{
    return static_cast<Narrow>(std::min<int>(value, std::numeric_limits<Narrow>::max()));
}

std::vector<Scene::Actor> actorsIn(const Board& board, const View& view)
{
    std::vector<Scene::Actor> actors;
    const auto add = [&](EntityId id, Cell) { actors.push_back({id}); };
    board.players(view.level).forEachIn(view.area, add);
    board.mobs(view.level).forEachIn(view.area, add);
    // In a loop of its own, where the processor can wait for several entities' memory at once.
    for (Scene::Actor& actor : actors)
        actor.figure = figureOf(board.world(), board[actor.id], view.area);
    return actors;
}

bool comesBefore(const View& a, const View& b)
{
    return std::tie(a.level, a.area.x, a.area.y, a.area.width, a.area.height) <
           std::tie(b.level, b.area.x, b.area.y, b.area.width, b.area.height);
}

} // namespace

View viewOf(const Board& board, EntityId player, const Limits& limits)
{
    const Entity& body = board[player];
    const TerrainGrid& terrain = board.world().levels[body.level].terrain;
    // A dead player's cell may lie outside a level that has since shrunk.
    const Cell anchor = terrain.contains(body.cell) ? body.cell : Cell{};
    const Area page{anchor.x / limits.width * limits.width, anchor.y / limits.height * limits.height,
                    limits.width, limits.height};
    return {body.level, page.intersected(terrain.bounds())};
}

ActorsByView::ActorsByView(const Board& board, std::span<const View> views, const ForEach& forEach)
{
    for (const View& view : views) {
        const auto place = std::ranges::lower_bound(m_views, view, comesBefore);
        if (place == m_views.end() || *place != view)
            m_views.insert(place, view);
    }
    m_actors.resize(m_views.size());
    forEach(m_views.size(), [&](size_t index) { m_actors[index] = actorsIn(board, m_views[index]); });
}

const std::vector<Scene::Actor>& ActorsByView::in(const View& view) const
{
    return m_actors.at(std::ranges::lower_bound(m_views, view, comesBefore) - m_views.begin());
}

void Camera::shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits)
{
    const std::array views{viewOf(board, player, limits)};
    shoot(scene, board, player, limits,
          ActorsByView(board, views, [](size_t, const auto& work) { work(0); }));
}

void Camera::shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits,
                   const ActorsByView& actors)
{
    const World& world = board.world();
    const Entity& body = board[player];
    const Level& level = world.levels[body.level];
    const View view = viewOf(board, player, limits);
    if (view != scene.view || m_world != board.state().world) {
        m_world = board.state().world;
        scene.view = view;
        scene.tiles = tilesOf(level, view.area);
        scene.lines[LevelLine] = toAscii(level.name).left(maxLineLength);
    }
    scene.self = body.alive ? figureOf(world, body, view.area) : Figure{};
    scene.others = actors.in(view);
    std::erase_if(scene.others, [player](const Scene::Actor& actor) { return actor.id == player; });
    scene.status = {body.alive,
                    false,
                    capped<uint16_t>(body.health),
                    capped<uint16_t>(body.score.kills),
                    capped<uint16_t>(body.score.deaths),
                    capped<uint8_t>(body.score.streak),
                    capped<uint8_t>(world.rules.stepsPerSecond),
                    capped<uint8_t>(world.rules.tickRate)};
}

} // namespace kz::stream
