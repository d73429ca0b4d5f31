#include "engine/view/stream/scene.h"

#include "engine/view/match_text.h"

namespace kz::stream {
namespace {

void addThings(std::vector<Scene::Actor>& actors, const Board& board, const View& view)
{
    const auto add = [&](EntityId id, int level, Cell cell) {
        if (level == view.level && view.area.contains(cell))
            actors.push_back({id,
                              {true, static_cast<uint8_t>(cell.x - view.area.x),
                               static_cast<uint8_t>(cell.y - view.area.y), 0, 100}});
    };
    const GameState& state = board.state();
    board.items(view.level).forEachIn(view.area, [&](uint32_t index, Cell cell) {
        add(firstItemActor + index, view.level, cell);
    });
    for (uint32_t index = 0; index < state.items.size() && !state.teamPoints.empty(); ++index) {
        if (const Item& item = state.items[index];
            item.where == Item::Where::Carried && item.carrier && board[*item.carrier].alive)
            add(firstItemActor + index, board[*item.carrier].level, board[*item.carrier].cell);
    }
    for (uint32_t index = 0; index < state.shots.size(); ++index) {
        if (const Shot& shot = state.shots[index]; shot.present)
            add(firstShotActor + index, shot.level, shot.cell);
    }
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
    if (board.rules().formatTwo)
        addThings(actors, board, view);
    return actors;
}

bool comesBefore(const View& a, const View& b)
{
    return std::tie(a.level, a.area.x, a.area.y, a.area.width, a.area.height) <
           std::tie(b.level, b.area.x, b.area.y, b.area.width, b.area.height);
}

} // namespace

Figure figureOf(const World& world, const Body& body, const Area& area)
{
    const int full = Fighter::fresh(world, body.mobType()).health;
    const int percent = body.health == full ? 100 : (100 * body.health + full - 1) / full;
    const Glyph glyph = body.isPlayer() ? Glyph::Player : world.mobs[body.type].shownGlyph();
    return {true, static_cast<uint8_t>(body.cell.x - area.x), static_cast<uint8_t>(body.cell.y - area.y),
            lookOf(threatOf(world, body), glyph), static_cast<uint8_t>(percent)};
}

View viewOf(const Board& board, EntityId player, const Limits& limits)
{
    const Entity& body = board[watchedBy(board, player)];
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

} // namespace kz::stream
