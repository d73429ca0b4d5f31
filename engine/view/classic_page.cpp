#include "engine/view/classic_page.h"

#include "engine/view/bucket_sort.h"
#include "engine/view/player_text.h"
#include "engine/view/stream/scene.h"
#include "engine/world/danger.h"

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

bool endangers(const Board& board, const Entity& mob, std::optional<EntityId> asker)
{
    const bool isAlly = mob.team && asker && mob.team == board[*asker].team;
    return !isAlly && isDangerous(board.world(), board.world().mobs[mob.type]);
}

} // namespace

Cell onScreen(Cell cell)
{
    return {cell.x % pageWidth, cell.y % pageHeight};
}

StateReply pageState(const Board& board, std::optional<EntityId> asker, int mostOthers)
{
    const Entity* watched = asker ? &board[stream::watchedBy(board, *asker)] : nullptr;
    const auto place = watched != nullptr ? std::pair<int, Cell>(watched->level, watched->cell)
                                          : startingPlace(board.world());
    // Each entity's rank and entry packed into one number, which sorts several times faster than a struct.
    QVarLengthArray<uint64_t, 256> ranked;
    Area page = pageAround(place.second);
    const auto add = [&ranked, from = place.second, corner = Cell{page.x, page.y}](char kind, uint32_t age,
                                                                                   Cell cell) {
        const uint64_t rank = (kind == 'H' ? 0 : pageWidth + pageHeight) + distance(from, cell);
        ranked.push_back(rank << 56 | uint64_t{age} << 24 | kind << 16 | (cell.x - corner.x) << 8 |
                         (cell.y - corner.y));
    };
    if (const AtariSettings& atari = board.world().atari; asker && atari.forEveryone && !atari.wholeView)
        page = page.intersected(stream::closeViewAround(board.terrain(place.first).bounds(), place.second));
    board.players(place.first).forEachIn(page, [&](EntityId id, Cell cell) {
        if (id != asker)
            add('P', board[id].birth, cell);
    });
    board.mobs(place.first).forEachIn(page, [&](EntityId id, Cell cell) {
        add(endangers(board, board[id], asker) ? 'H' : 'E', board[id].birth, cell);
    });
    if (board.rules().formatTwo) {
        board.items(place.first).forEachIn(page, [&](uint32_t index, Cell cell) { add('E', index, cell); });
        for (const Shot& shot : board.state().shots) {
            if (shot.present && board.world().weapons[shot.weapon].isLaid() && shot.level == place.first &&
                page.contains(shot.cell))
                add('H', 0, shot.cell);
        }
    }
    sortByRank(ranked, [](uint64_t entry) { return static_cast<int>(entry >> 56); });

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
