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

} // namespace

const std::vector<Scene::Actor>& Casting::actorsIn(const Board& board, const View& view)
{
    const Area& area = view.area;
    std::unique_lock lock(m_mutex);
    Cast& cast = m_byView[{view.level, area.x, area.y, area.width, area.height}];
    lock.unlock();
    std::call_once(cast.found, [&] {
        const auto add = [&](EntityId id, Cell) { cast.actors.push_back({id}); };
        board.players(view.level).forEachIn(area, add);
        board.mobs(view.level).forEachIn(area, add);
        // In a loop of its own, where the processor can wait for several entities' memory at once.
        for (Scene::Actor& actor : cast.actors)
            actor.figure = figureOf(board.world(), board[actor.id], area);
    });
    return cast.actors;
}

void Camera::shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits, Casting& casting)
{
    const World& world = board.world();
    const Entity& body = board[player];
    const Level& level = world.levels[body.level];
    // A dead player's cell may lie outside a level that has since shrunk.
    const Cell anchor = level.terrain.contains(body.cell) ? body.cell : Cell{};
    const Area page{anchor.x / limits.width * limits.width, anchor.y / limits.height * limits.height,
                    limits.width, limits.height};
    const View view{body.level, page.intersected(level.terrain.bounds())};
    if (view != scene.view || m_world != board.state().world) {
        m_world = board.state().world;
        scene.view = view;
        scene.tiles = tilesOf(level, view.area);
        scene.lines[LevelLine] = toAscii(level.name).left(maxLineLength);
    }
    scene.self = body.alive ? figureOf(world, body, view.area) : Figure{};
    scene.others = casting.actorsIn(board, view);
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
