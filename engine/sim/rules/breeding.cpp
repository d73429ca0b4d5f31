#include "engine/sim/rules/breeding.h"

#include "engine/sim/rules/places.h"
#include "engine/sim/rules/spawning.h"

namespace kz {

void breed(Board& board, EntityId parentId, int type)
{
    Entity& parent = board[parentId];
    const Breeding& breeding = board.world().mobs[parent.type].breeds;
    parent.nextYoung = board.now() + milliseconds(breeding.everyMs);
    if (parent.young >= breeding.most || board.bredCount() >= maxBredMobs)
        return;
    const auto cells = freeCellsNear(board, parent.level, parent.cell, Walker::Mob, 1);
    if (cells.empty())
        return;
    const EntityId id = board.create(Role::Mob, parentId);
    Entity& mob = board[id];
    mob.type = static_cast<uint8_t>(type);
    mob.name = board.world().mobs[type].name;
    mob.level = parent.level;
    mob.spawn = parent.spawn;
    mob.parentBirth = parent.birth;
    ++parent.young;
    startMob(board, id, cells.front());
    board.report(EventType::Spawn, id);
}

void removeYoung(Board& board, EntityId id)
{
    if (Entity& parent = board[*board[id].parent]; parent.birth == board[id].parentBirth && parent.young > 0)
        --parent.young;
    board.destroy(id);
}

} // namespace kz
