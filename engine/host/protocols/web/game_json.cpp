#include "engine/host/protocols/web/game_json.h"

#include "engine/view/classic_page.h"

#include <QDateTime>
#include <QJsonArray>

namespace kz::web {
namespace {

constexpr size_t mostEntities = 255;

QString scoreOf(const Event& fight)
{
    const int won = fight.result.attackerScore();
    return QString("%1-%2").arg(won).arg(fight.result.rounds - won);
}

QJsonArray messagesOf(const Event& fight)
{
    QJsonArray messages;
    for (int round = 0; round < fight.result.rounds; ++round) {
        const bool attacker = fight.result.attackerWonRound(round);
        messages.append(QString("Round %1: %2 hits %3")
                            .arg(QString::number(round + 1), (attacker ? fight.subject : fight.defender).name,
                                 (attacker ? fight.defender : fight.subject).name));
    }
    messages.append(
        QString("%1 defeats %2 (%3)").arg(fight.winner().name, fight.loser().name, scoreOf(fight)));
    return messages;
}

} // namespace

QJsonObject bodyJson(const QString& id, const Body& body)
{
    return {{"id", id},
            {"x", body.cell.x},
            {"y", body.cell.y},
            {"health", body.health},
            {"status", body.alive ? "alive" : "dead"}};
}

QString GameJson::idOf(EntityId id, const HttpPlayer* asker) const
{
    if (asker != nullptr && asker->id() == id)
        return asker->secret();
    const Entity& entity = m_room.game().entity(id);
    return classic::idOf(entity.isPlayer(), m_room.startedAtMs(), entity.birth);
}

QJsonArray GameJson::entities(int level, const HttpPlayer* asker) const
{
    const Board& board = m_room.game().board();
    const Area bounds = board.world().levels[level].terrain.bounds();
    const Cell centre = asker != nullptr ? asker->body().cell : Cell{bounds.width / 2, bounds.height / 2};
    std::vector<std::pair<int, EntityId>> listed;
    const auto add = [&](EntityId id, Cell cell) {
        listed.emplace_back(asker != nullptr && asker->id() == id ? -1 : distance(centre, cell), id);
    };
    board.players(level).forEachIn(bounds, add);
    board.mobs(level).forEachIn(bounds, add);
    if (listed.size() > mostEntities) {
        std::nth_element(listed.begin(), listed.begin() + mostEntities, listed.end());
        listed.resize(mostEntities);
    }
    std::ranges::sort(listed, {}, [&board](const auto& entry) {
        return std::pair(board[entry.second].role, board[entry.second].birth);
    });

    QJsonArray array;
    for (const auto& [nearness, id] : listed) {
        const Entity& entity = board[id];
        QJsonObject object = bodyJson(idOf(id, asker), entity);
        object["type"] = entity.isPlayer() ? "player" : "mob";
        if (!entity.isPlayer())
            object["isHunter"] = board.world().mobs[entity.type].attacks();
        array.append(object);
    }
    return array;
}

QJsonObject GameJson::world(const HttpPlayer* asker)
{
    const GameState& state = m_room.game().state();
    const int level = asker != nullptr ? asker->body().level : state.world->startLevel();
    const TerrainGrid& terrain = state.world->levels[level].terrain;
    const qint64 nowMs = QDateTime::currentMSecsSinceEpoch();
    const Announcements& announcements = m_room.notices().announcements();
    const Notice shown = announcements.isShowing() ? Notice{{announcements.text()}} : state.notice;
    // Worked out once for each notice, since clients tell a new one by its time.
    if (std::exchange(m_notice, shown) != shown) {
        const GameTime age = announcements.isShowing() ? 0 : state.time - (shown.expires - noticeLifetime);
        m_noticeAtMs = nowMs - age / milliseconds(1);
    }
    const QString notice = shown.phrase.text();
    const auto& [fight, foughtAtMs] = m_room.fights().latest();
    const bool fought = foughtAtMs != 0;
    return {{"width", terrain.width()},
            {"height", terrain.height()},
            {"players", entities(level, asker)},
            {"ticks", static_cast<qint64>(state.tick)},
            {"timestamp", nowMs},
            {"lastCombatTimestamp", foughtAtMs},
            {"lastCombatLog", ""},
            {"lastCombatWinner", fight.winner().name},
            {"lastCombatLoser", fight.loser().name},
            {"lastCombatScore", fought ? scoreOf(fight) : QString()},
            {"lastCombatMessages", fought ? messagesOf(fight) : QJsonArray()},
            {"lastKillMessage", notice},
            {"lastKillTimestamp", notice.isEmpty() ? 0 : m_noticeAtMs}};
}

QJsonObject GameJson::combat(const HttpPlayer& asker) const
{
    const auto& [fight, foughtAtMs] = m_room.fights().latest();
    const QJsonArray messages = messagesOf(fight);
    QJsonArray rounds;
    for (int round = 0; round < fight.result.rounds; ++round) {
        const Party& winner = fight.result.attackerWonRound(round) ? fight.subject : fight.defender;
        rounds.append(QJsonObject{
            {"round", round + 1}, {"winnerId", idOf(winner.id, &asker)}, {"message", messages[round]}});
    }
    return {{"type", "combat"},
            {"attackerId", idOf(fight.subject.id, &asker)},
            {"defenderId", idOf(fight.defender.id, &asker)},
            {"rounds", rounds},
            {"finalWinnerId", idOf(fight.winner().id, &asker)},
            {"finalLoserId", idOf(fight.loser().id, &asker)},
            {"finalWinnerName", fight.winner().name},
            {"finalLoserName", fight.loser().name},
            {"finalScore", scoreOf(fight)},
            {"messages", messages},
            {"timestamp", foughtAtMs}};
}

} // namespace kz::web
