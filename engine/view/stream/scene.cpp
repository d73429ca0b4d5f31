#include "engine/view/stream/scene.h"

#include "engine/view/player_text.h"
#include "engine/world/art/atari_art.h"

#include <QVarLengthArray>

namespace kz::stream {
namespace {

/// What all the bodies of one type have in common.
struct Build {
    int fullHealth = 0;
    uint8_t look = 0;
};

Build buildOf(const World& world, const Body& body)
{
    const Glyph glyph = body.isPlayer() ? Glyph::Player : world.mobs[body.type].shownGlyph();
    return {world.fullHealth(body.mobType()), lookOf(threatOf(world, body), glyph)};
}

/// In place, since reading back a figure that was just written byte by byte stalls the processor.
void fillIn(Figure& figure, Build build, const Body& body, const Area& area)
{
    const int full = build.fullHealth;
    figure.present = true;
    figure.x = static_cast<uint8_t>(body.cell.x - area.x);
    figure.y = static_cast<uint8_t>(body.cell.y - area.y);
    figure.look = build.look;
    figure.health = static_cast<uint8_t>(body.health == full ? 100 : (100 * body.health + full - 1) / full);
}

void addThings(std::vector<Actor>& actors, const Board& board, const View& view)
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

std::vector<Actor> actorsIn(const Board& board, const View& view)
{
    QVarLengthArray<EntityId, 512> ids;
    // The bodies are read in a later loop, so that the processor can wait for many of them at once.
    const auto add = [&](EntityId id, Cell) {
        __builtin_prefetch(&board[id]);
        ids.push_back(id);
    };
    board.players(view.level).forEachIn(view.area, add);
    board.mobs(view.level).forEachIn(view.area, add);
    std::vector<Actor> actors(ids.size());
    std::array<Build, UINT8_MAX + 2> builds{};
    for (int index = 0; index < ids.size(); ++index) {
        const Body& body = board[ids[index]];
        Build& build = builds[body.isPlayer() ? 0 : body.type + 1];
        if (build.fullHealth == 0)
            build = buildOf(board.world(), body);
        actors[index].id = ids[index];
        fillIn(actors[index].figure, build, body, view.area);
    }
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

std::vector<Actor> Scene::others() const
{
    std::vector<Actor> all = actors.all();
    std::erase_if(all, [this](const Actor& actor) { return actor.id == selfId; });
    return all;
}

Figure figureOf(const World& world, const Body& body, const Area& area)
{
    Figure figure;
    fillIn(figure, buildOf(world, body), body, area);
    return figure;
}

std::pair<int, Cell> placeWatchedBy(const Board& board, EntityId player)
{
    const Entity& body = board[watchedBy(board, player)];
    // A dead player's cell may lie outside a level that has since shrunk.
    return {body.level, board.world().levels[body.level].terrain.contains(body.cell) ? body.cell : Cell{}};
}

View viewOf(const Board& board, EntityId player, const Limits& limits)
{
    const auto [level, anchor] = placeWatchedBy(board, player);
    const Area page{anchor.x / limits.width * limits.width, anchor.y / limits.height * limits.height,
                    limits.width, limits.height};
    return {level, page.intersected(board.world().levels[level].terrain.bounds())};
}

View followingView(const Board& board, EntityId player, const Limits& limits, const View& before,
                   bool isClose)
{
    const auto [level, anchor] = placeWatchedBy(board, player);
    const Area bounds = board.world().levels[level].terrain.bounds();
    const int width = std::min(limits.width, bounds.width);
    const int height = std::min(limits.height, bounds.height);
    const bool isNew = level != before.level || width != before.area.width || height != before.area.height;
    const auto follow = [&](int start, int at, int size, int whole) {
        // Ground must arrive before a close view scrolls onto it, even on a slow link.
        constexpr int closeMargin = 16;
        const int margin = isClose ? std::min((size - 1) / 2, closeMargin) : size / 4;
        const bool isNearEdge = at < start + margin || at >= start + size - margin;
        return std::clamp(isNew || isNearEdge ? at - size / 2 : start, 0, whole - size);
    };
    return {level,
            {follow(before.area.x, anchor.x, width, bounds.width),
             follow(before.area.y, anchor.y, height, bounds.height), width, height}};
}

Area closeViewAround(const Area& bounds, Cell cell)
{
    const auto span = [](int at, int size, int whole) {
        const int start = std::max(0, std::min(at - size / 2, whole - size));
        return std::pair(start, std::min(whole, std::max(at + size / 2 + 1, size)) - start);
    };
    const auto [x, width] = span(cell.x, closeViewWidth, bounds.width);
    const auto [y, height] = span(cell.y, closeViewHeight, bounds.height);
    return {x, y, width, height};
}

ActorsByView::ActorsByView(const Board& board, std::span<const View> views, const ForEach& forEach)
{
    for (const View& view : views) {
        const auto place = std::ranges::lower_bound(m_views, view, comesBefore);
        if (place == m_views.end() || *place != view)
            m_views.insert(place, view);
    }
    m_actors.resize(m_views.size());
    forEach(m_views.size(),
            [&](size_t index) { m_actors[index] = ActorSet(actorsIn(board, m_views[index])); });
}

const ActorSet& ActorsByView::in(const View& view) const
{
    return m_actors.at(std::ranges::lower_bound(m_views, view, comesBefore) - m_views.begin());
}

} // namespace kz::stream
