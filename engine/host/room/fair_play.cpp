#include "engine/host/room/fair_play.h"

#include "engine/sim/match.h"
#include "engine/sim/rules/death.h"
#include "engine/wire/names.h"
#include "engine/world/words.h"

namespace kz {
namespace {

QString withEnding(const QString& name, const QString& ending)
{
    return QString::fromUtf8(truncatedUtf8(name, maxPlayerNameBytes - ending.size())) + ending;
}

bool passesForWhatItIsNot(const Seat& seat, const World& world, const Seats& seats)
{
    const QString likeness = likenessOf(seat.name);
    // Several of a kind are numbered.
    const auto isOneOf = [&](const QString& name) {
        static const QString numbering = likenessOf("0123456789-");
        const QString kind = likenessOf(name);
        return likeness.startsWith(kind) &&
               std::ranges::all_of(likeness.sliced(kind.size()),
                                   [](QChar letter) { return numbering.contains(letter); });
    };
    // Bots from elsewhere join as people do. They keep their names unless the host has bots of its own.
    const auto isBot = [](const SharedSeat& each) { return each->terms.isBot; };
    const bool passesForBot = !seat.terms.isBot && isOneOf("Bot") &&
                              (seat.terms.isPerson || std::ranges::any_of(seats.all(), isBot));
    return passesForBot || std::ranges::any_of(world.mobs, isOneOf, &MobType::name) ||
           std::ranges::any_of(world.teams,
                               [&](const auto& team) { return likenessOf(team.name) == likeness; });
}

bool isThreatened(const Board& board, const Seats& seats, EntityId id)
{
    constexpr int mobReach = 5;
    constexpr int playerReach = 3;
    constexpr int shotReach = 8;
    constexpr GameTime lately = milliseconds(2000);
    const Entity& body = board[id];
    bool found = false;
    board.mobs(body.level).forEachIn(Area::around(body.cell, mobReach), [&](EntityId mob, Cell) {
        found = found || (board[mob].target == id && board.world().mobs[board[mob].type].attacks());
    });
    board.players(body.level).forEachIn(Area::around(body.cell, playerReach), [&](EntityId other, Cell) {
        const Seat& seat = *seats.byPlayer().at(other);
        found = found || (other != id && seat.hasActed && seat.idleFor < lately &&
                          canHarm(board, culpritOf(board, other), body));
    });
    return found || std::ranges::any_of(board.state().shots, [&](const Shot& shot) {
               return shot.present && shot.level == body.level &&
                      distance(shot.cell, body.cell) <= shotReach &&
                      (shot.owner.player != id || board.world().weapons[shot.weapon].isLaid()) &&
                      canHarm(board, shot.owner, body);
           });
}

} // namespace

QString distinctName(const Seat& seat, const World& world, const Seats& seats)
{
    const QString mark = passesForWhatItIsNot(seat, world, seats) ? "(player)" : "";
    QString name = withEnding(seat.name, mark);
    for (int number = 2; seats.hasLookalike(name); ++number)
        name = withEnding(seat.name, mark + '-' + QString::number(number));
    return name;
}

bool gainsByLeaving(const Game& game, const Seats& seats, EntityId player)
{
    const Entity& body = game.entity(player);
    if (game.state().match.isFrozen())
        return false;
    if (body.lives < livesOnJoining(game.board()))
        return true;
    if (!body.alive)
        return !body.isOut() && !game.mayRespawn(player);
    return body.health < game.world().player.health || isThreatened(game.board(), seats, player);
}

} // namespace kz
