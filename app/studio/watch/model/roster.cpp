#include "app/studio/watch/model/roster.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"

#include <QFont>

#include <map>
#include <set>

namespace kz {
namespace {

/// Empty where a column does not apply.
QVariant valueOf(const Roster::Member& member, int column)
{
    const auto score = [&member](int value) {
        return member.player ? QVariant(qlonglong{value}) : QVariant();
    };
    const auto& client = member.client;
    switch (column) {
    case Roster::NameColumn: return member.player ? member.body.name : client->name;
    case Roster::KillsColumn: return score(member.body.score.kills);
    case Roster::DeathsColumn: return score(member.body.score.deaths);
    case Roster::StreakColumn: return score(member.body.score.streak);
    case Roster::PingColumn:
        return client && client->pingMs ? QVariant(qlonglong{*client->pingMs}) : QVariant();
    case Roster::BytesColumn: return client ? QVariant(qlonglong{client->bytesOut}) : QVariant();
    default: return client ? nameOf(client->protocol) : "no link";
    }
}

QString storyOf(const Roster::Member& member)
{
    QStringList lines{valueOf(member, Roster::NameColumn).toString()};
    if (member.player)
        lines << QString("%1; best streak %2")
                     .arg(member.body.alive ? QString("Health %1").arg(member.body.health) : "Dead")
                     .arg(member.body.score.bestStreak);
    if (member.client)
        lines << QString("%1: %L2 bytes to it, %L3 from it")
                     .arg(nameOf(member.client->protocol))
                     .arg(member.client->bytesOut)
                     .arg(member.client->bytesIn);
    return lines.join('\n');
}

Qt::Alignment alignmentOf(int column)
{
    const bool words = column == Roster::NameColumn || column == Roster::ProtocolColumn;
    return Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

QString byteText(int64_t bytes)
{
    if (bytes < 1000)
        return QString("%1 B").arg(bytes);
    auto amount = static_cast<double>(bytes) / 1000;
    const char* prefix = "kMGTPE";
    while (amount >= 999.5) {
        amount /= 1000;
        ++prefix;
    }
    return QString("%1 %2B").arg(amount, 0, 'f', amount < 99.95 ? 1 : 0).arg(*prefix);
}

std::pair<ClientId, EntityId> Roster::Member::key() const
{
    return client ? std::pair(client->id, EntityId{}) : std::pair(ClientId{}, *player + 1);
}

void Roster::show(const GameView& view)
{
    std::map<std::pair<ClientId, EntityId>, Member> wanted;
    std::set<EntityId> connected;
    for (const ClientInfo& client : view.clients) {
        Member next{client};
        if (client.player && *client.player < view.bodies.size() && view.bodies[*client.player].isPlayer()) {
            next = {client, client.player, view.bodies[*client.player]};
            connected.insert(*client.player);
        }
        wanted.emplace(next.key(), next);
    }
    for (EntityId id = 0; id < view.bodies.size(); ++id) {
        if (view.bodies[id].isPlayer() && !connected.contains(id)) {
            const Member next{{}, id, view.bodies[id]};
            wanted.emplace(next.key(), next);
        }
    }

    for (int row = rowCount() - 1; row >= 0; --row) {
        const int last = row;
        while (row >= 0 && !wanted.contains(m_members[row].key()))
            --row;
        if (row == last)
            continue;
        beginRemoveRows({}, row + 1, last);
        m_members.erase(m_members.begin() + row + 1, m_members.begin() + last + 1);
        endRemoveRows();
    }
    for (Member& kept : m_members)
        kept = std::move(wanted.extract(kept.key()).mapped());
    if (!m_members.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    if (wanted.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(wanted.size()) - 1);
    for (auto& [key, newcomer] : wanted)
        m_members.push_back(std::move(newcomer));
    endInsertRows();
}

void Roster::markSorted(int column)
{
    m_sortedColumn = column;
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

int Roster::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_members.size());
}

int Roster::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant Roster::data(const QModelIndex& index, int role) const
{
    const Member& shown = member(index.row());
    const int column = index.column();
    if (role == sortRole || role == Qt::DisplayRole) {
        const QVariant value = valueOf(shown, column);
        if (role == sortRole)
            return value.isValid() ? value : QVariant(qlonglong{-1});
        if (value.isValid() && column == PingColumn)
            return value.toString() + " ms";
        return value.isValid() && column == BytesColumn ? byteText(value.toLongLong()) : value.toString();
    }
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role == Qt::ToolTipRole)
        return plainToolTip(storyOf(shown));
    if (role == Qt::ForegroundRole && (!shown.body.alive || column >= PingColumn))
        return currentTheme().mutedText;
    return {};
}

QVariant Roster::headerData(int section, Qt::Orientation orientation, int role) const
{
    constexpr std::array<const char*, ColumnCount> titles{"Name", "Kills", "Deaths",  "Streak",
                                                          "Ping", "Bytes", "Protocol"};
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section).toInt();
    if (role == Qt::FontRole && section == m_sortedColumn) {
        QFont underlined;
        underlined.setUnderline(true);
        return underlined;
    }
    return role == Qt::DisplayRole ? titles[section] : QVariant();
}

} // namespace kz
