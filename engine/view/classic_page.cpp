#include "engine/view/classic_page.h"

#include <QVarLengthArray>

namespace kz::classic {
namespace {

std::pair<int, Cell> startingPlace(const World& world)
{
    const Level& level = world.levels[world.startLevel()];
    const auto spawn = std::ranges::find_if(level.spawns, &Spawn::isForPlayers);
    const Area area = spawn != level.spawns.end() ? level.areaOf(*spawn) : Area{};
    return {world.startLevel(), {area.x, area.y}};
}

} // namespace

Cell onScreen(Cell cell)
{
    return {cell.x % pageWidth, cell.y % pageHeight};
}

StateReply pageState(const Board& board, std::optional<EntityId> asker, int mostOthers)
{
    const auto place =
        asker ? std::pair<int, Cell>(board[*asker].level, board[*asker].cell) : startingPlace(board.world());
    // Each entity's rank and entry packed into one number, which sorts several times faster than a struct.
    QVarLengthArray<uint64_t, 256> ranked;
    const auto consider = [&](EntityId id, Cell cell) {
        if (id == asker)
            return;
        const Entity& entity = board[id];
        const char kind = entity.isPlayer() ? 'P' : board.world().mobs[entity.type].attacks() ? 'H' : 'E';
        const uint64_t rank = (kind == 'H' ? 0 : 0x80) + distance(place.second, cell);
        const Cell shown = onScreen(cell);
        ranked.push_back(rank << 56 | uint64_t{entity.birth} << 24 | kind << 16 | shown.x << 8 | shown.y);
    };
    board.players(place.first).forEachIn(pageAround(place.second), consider);
    board.mobs(place.first).forEachIn(pageAround(place.second), consider);
    std::sort(ranked.begin(), ranked.end());

    StateReply reply{static_cast<uint16_t>(board.state().tick),
                     board.state().notice.phrase.fitted(maxStateMessage)};
    reply.entities.reserve(ranked.size() + 1);
    if (asker && board[*asker].alive)
        reply.entities.push_back({'M', onScreen(place.second)});
    const auto others =
        std::min<qsizetype>({ranked.size(), mostOthers, maxEntities - std::ssize(reply.entities)});
    for (const uint64_t entry : std::span(ranked.data(), others))
        reply.entities.push_back({static_cast<char>(entry >> 16),
                                  {static_cast<uint8_t>(entry >> 8), static_cast<uint8_t>(entry)}});
    return reply;
}

QByteArray idOf(bool player, int64_t gameStartMs, uint32_t birth)
{
    constexpr int letters = 9;
    const QByteArray hash =
        QByteArray::number(static_cast<qulonglong>(Random::scramble(birth + gameStartMs)), 36);
    return (player ? "player_" : "mob_") +
           QByteArray::number(static_cast<qlonglong>(gameStartMs)).rightJustified(13, '0', true) + '_' +
           hash.right(letters).rightJustified(letters, '0');
}

} // namespace kz::classic
