#include "app/studio/watch/model/combat_log.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"
#include "engine/balance/odds.h"

#include <span>

namespace kz {
namespace {

std::span<const LogEntry> newest(const std::vector<LogEntry>& entries)
{
    return std::span(entries).last(std::min<size_t>(entries.size(), CombatLog::capacity));
}

QString sentenceOf(const Event& event)
{
    // The game takes a room's next world as an edit, but nobody has edited anything.
    const QString change = "the world is now ";
    if (event.type == EventType::Edit && event.text.startsWith(change))
        return "Now playing " + event.text.sliced(change.size());
    return (event.type == EventType::Announcement ? "Host: " : "") + event.describe();
}

QString textOf(const LogEntry& entry, int column)
{
    switch (column) {
    case CombatLog::TickColumn: return QString::number(entry.tick);
    case CombatLog::EventColumn: return sentenceOf(entry.event);
    case CombatLog::OddsColumn:
        return entry.isFight() ? percentText(entry.winnerChance(), 1) + (entry.isUpset() ? " upset" : "")
                               : "";
    case CombatLog::RoundsColumn: return roundLetters(entry);
    default: return entry.hasPlace() ? placeText(entry.levelName, entry.event.cell) : "";
    }
}

QString storyOf(const LogEntry& entry)
{
    const Event& event = entry.event;
    if (!entry.isFight())
        return sentenceOf(event);
    const auto side = [](const Party& party, int weight) {
        return party.name + QString(" (health %1, weight %2)").arg(party.health).arg(1.0 * weight / milli);
    };
    QStringList lines{side(event.subject, event.attackerWeight) + " attacks " +
                      side(event.defender, event.defenderWeight)};
    for (int round = 0; round < event.result.rounds; ++round)
        lines << QString("Round %1: ").arg(round + 1) +
                     (event.result.attackerWonRound(round) ? event.subject : event.defender).name;
    lines << event.winner().name + " won, with a chance of " + percentText(entry.winnerChance());
    return lines.join('\n');
}

} // namespace

QString roundLetters(const LogEntry& entry)
{
    QString letters;
    for (int round = 0; entry.isFight() && round < entry.event.result.rounds; ++round)
        letters += entry.winnerTookRound(round) ? 'W' : 'L';
    return letters;
}

void CombatLog::append(const std::vector<LogEntry>& entries)
{
    const auto added = newest(entries);
    if (added.empty())
        return;
    // A tenth goes at once, since every removal costs a filter a pass over all the rows.
    if (const int excess = rowCount() + static_cast<int>(added.size()) - capacity; excess > 0) {
        const int dropped = std::max(excess, std::min(rowCount(), capacity / 10));
        beginRemoveRows({}, 0, dropped - 1);
        m_entries.erase(m_entries.begin(), m_entries.begin() + dropped);
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    m_entries.insert(m_entries.end(), added.begin(), added.end());
    endInsertRows();
}

void CombatLog::replace(const std::vector<LogEntry>& entries)
{
    // What both have in common stays, so that a reader keeps their place through a seek.
    const auto wanted = newest(entries);
    const auto [mine, theirs] = std::ranges::mismatch(m_entries, wanted);
    if (mine != m_entries.end()) {
        beginRemoveRows({}, static_cast<int>(mine - m_entries.begin()), rowCount() - 1);
        m_entries.erase(mine, m_entries.end());
        endRemoveRows();
    }
    append({theirs, wanted.end()});
}

void CombatLog::dropFrom(Tick tick)
{
    const auto first = std::ranges::lower_bound(m_entries, tick, {}, &LogEntry::tick);
    if (first == m_entries.end())
        return;
    beginRemoveRows({}, static_cast<int>(first - m_entries.begin()), rowCount() - 1);
    m_entries.erase(first, m_entries.end());
    endRemoveRows();
}

int CombatLog::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int CombatLog::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CombatLog::data(const QModelIndex& index, int role) const
{
    const LogEntry& shown = entry(index.row());
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(shown, column);
    if (role == Qt::ToolTipRole)
        return plainToolTip(storyOf(shown));
    if (role == Qt::ForegroundRole && shown.event.type == EventType::MatchEnd && column == EventColumn)
        return currentTheme().accent;
    if (role == Qt::ForegroundRole &&
        (!shown.event.isDeath() || column == TickColumn || column == PlaceColumn))
        return currentTheme().mutedText;
    if (role == Qt::ForegroundRole && shown.isUpset())
        return currentTheme().warning;
    return {};
}

QVariant CombatLog::headerData(int section, Qt::Orientation orientation, int role) const
{
    constexpr std::array<const char*, ColumnCount> titles{"Tick", "Event", "Winner's odds", "Rounds",
                                                          "Where"};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles[section] : QVariant();
}

} // namespace kz
