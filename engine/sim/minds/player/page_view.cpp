#include "engine/sim/minds/player/page_view.h"

#include <cstring>

namespace kz {
namespace {

/// Fills in what needs no search for bodies and items.
void openPage(PageView& view, const World& world, const PublicState& state, const TerrainGrid& terrain,
              EntityId player)
{
    view.phase = state.match.phase;
    view.match = state.match.number;
    view.teamSize = 1;
    view.rankInTeam = 0;
    const Area page = view.page = pageAround(view.self.cell).intersected(terrain.bounds());
    view.tiles.resize(static_cast<size_t>(page.width) * page.height);
    for (int row = 0; row < page.height && page.width > 0; ++row) {
        std::memcpy(&view.tiles[static_cast<size_t>(row) * page.width],
                    &terrain.tiles()[terrain.indexOf({page.x, page.y + row})], page.width);
    }
    view.others.clear();
    view.items.clear();
    view.shots.clear();
    for (const Shot& shot : state.shots) {
        if (!shot.present || shot.level != view.self.level || !page.contains(shot.cell))
            continue;
        const bool isMine = shot.owner.player == player;
        const bool isTeams = view.self.team && shot.owner.team == view.self.team &&
                             (!world.rules.friendlyFire || shot.owner.mob);
        const bool isFriendly = isMine ? world.weapons[shot.weapon].blast == 0 : isTeams;
        view.shots.push_back({shot.cell, shot.weapon, shot.heading, isMine, isFriendly});
    }
    std::ranges::sort(view.shots);
}

void seeBody(PageView& view, const World& world, const Links& links, EntityId id, const Body& body)
{
    SeenBody& seen = view.others.emplace_back(
        SeenBody{id, body.mobType(), body.team, body.cell, body.facing, body.health, body.shielded});
    if (body.holds.empty())
        return;
    seen.heldBonus = Fighter::of(world, body, Terrain::Floor).heldBonus;
    int64_t loot = 0;
    for (const Holding& holding : body.holds) {
        const ItemType& type = world.items[holding.item];
        if (type.onDeath == OnDeath::Dropped)
            loot += int64_t{type.points} * holding.count / type.amount;
        if (const auto team = links.items[holding.item].team)
            seen.flagOf = team;
    }
    seen.loot = static_cast<int>(std::min<int64_t>(loot, maxPoints));
}

void countTeammate(PageView& view, EntityId player, EntityId id, const Body& body)
{
    if (id != player && body.team == view.self.team) {
        ++view.teamSize;
        view.rankInTeam += id < player ? 1 : 0;
    }
}

} // namespace

void PageView::observe(const Board& board, EntityId player)
{
    now = board.now();
    self = board[player];
    openPage(*this, board.world(), board.state(), board.terrain(self.level), player);
    const auto see = [&](EntityId id, Cell) {
        if (id != player)
            seeBody(*this, board.world(), board.links(), id, board[id]);
    };
    board.players(self.level).forEachIn(page, see);
    if (!board.world().mobs.empty())
        board.mobs(self.level).forEachIn(page, see);
    std::ranges::sort(others, {}, &SeenBody::id);
    board.items(self.level).forEachIn(page, [&](uint32_t index, Cell cell) {
        items.push_back({cell, board.state().items[index].type});
    });
    if (self.team) {
        for (const EntityId id : board.playerIds())
            countTeammate(*this, player, id, board[id]);
    }
}

void PageView::observe(const World& world, const Links& links, const PublicState& state,
                       const std::vector<Body>& bodies, const TerrainGrid& terrain, EntityId player,
                       GameTime time)
{
    now = time;
    self = bodies[player];
    openPage(*this, world, state, terrain, player);
    for (EntityId id = 0; id < bodies.size(); ++id) {
        const Body& body = bodies[id];
        if (id != player && body.alive && body.level == self.level && page.contains(body.cell))
            seeBody(*this, world, links, id, body);
        if (self.team && body.isPlayer())
            countTeammate(*this, player, id, body);
    }
    for (const Item& item : state.items) {
        if (item.isLying() && item.level == self.level && page.contains(item.cell))
            items.push_back({item.cell, item.type});
    }
}

} // namespace kz
