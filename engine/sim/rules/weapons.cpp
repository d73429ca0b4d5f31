#include "engine/sim/rules/weapons.h"

#include "engine/sim/rules/death.h"
#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/shots.h"

#include <ranges>

namespace kz {
namespace {

void fireWeapon(Board& board, EntityId id, int weapon)
{
    Entity& shooter = board[id];
    const WeaponType& type = board.world().weapons[weapon];
    shooter.nextShot = board.now() + milliseconds(type.reloadMs);
    shooter.shielded = false;
    board.report(EventType::Fire, id, type.name);
    launchShot(board, {.weapon = static_cast<uint8_t>(weapon),
                       .level = shooter.level,
                       .cell = shooter.cell,
                       .heading = shooter.facing,
                       .fired = board.now(),
                       .owner = culpritOf(board, id)});
}

std::optional<EntityId> playerInLine(const Board& board, EntityId id, int range)
{
    const Entity& mob = board[id];
    std::optional<EntityId> nearest;
    const auto order = [&](EntityId player) {
        return std::pair(distance(mob.cell, board[player].cell), board[player].birth);
    };
    const auto consider = [&](EntityId player, Cell cell) {
        if ((!nearest || order(player) < order(*nearest)) &&
            canHarm(board, culpritOf(board, id), board[player]) &&
            board.terrainOf(mob).hasLineOfSight(mob.cell, cell))
            nearest = player;
    };
    board.players(mob.level).forEachIn({mob.cell.x - range, mob.cell.y, 2 * range + 1, 1}, consider);
    board.players(mob.level).forEachIn({mob.cell.x, mob.cell.y - range, 1, 2 * range + 1}, consider);
    return nearest;
}

} // namespace

std::optional<int> weaponOf(const Links& links, const Body& player)
{
    const auto isLoaded = [&](std::optional<int> weapon) {
        return weapon && (!links.weapons[*weapon].ammo || player.held(*links.weapons[*weapon].ammo) > 0);
    };
    for (const Holding& holding : std::views::reverse(player.holds)) {
        if (const auto weapon = links.items[holding.item].weapon; isLoaded(weapon))
            return weapon;
    }
    return isLoaded(links.player.weapon) ? links.player.weapon : std::nullopt;
}

bool firePlayersWeapon(Board& board, EntityId id)
{
    const Entity& player = board[id];
    const auto weapon = weaponOf(board.links(), player);
    if (!weapon || player.nextShot > board.now() || board.terrainUnder(player) == Terrain::Sanctuary ||
        !board.state().shots.hasSpace(maxShots))
        return false;
    if (const auto ammo = board.links().weapons[*weapon].ammo)
        spend(board, id, *ammo);
    fireWeapon(board, id, *weapon);
    return true;
}

void fireMobsWeapon(Board& board, EntityId id, int weapon)
{
    Entity& mob = board[id];
    mob.nextShot = board.now() + milliseconds(board.world().mobs[mob.type].chaseMs);
    const WeaponType& type = board.world().weapons[weapon];
    const auto target = playerInLine(board, id, type.isLaid() ? type.blast : type.range);
    if (!target || !board.state().shots.hasSpace(maxShots))
        return;
    mob.facing = towards(mob.cell, board[*target].cell);
    fireWeapon(board, id, weapon);
}

} // namespace kz
