#include "app/studio/watch/model/roster.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"
#include "engine/host/server/account.h"
#include "engine/view/spectator_text.h"
#include "netclient/lookout.h"

#include <QFont>
#include <QRegularExpression>

#include <QGuiApplication>
#include <QPainter>
#include <map>
#include <set>
#include <span>

namespace kz {
namespace {

/// Empty where a column does not apply.
QVariant valueOf(const World& world, const Roster::Member& member, int column)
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
    case Roster::TeamColumn: return member.body.team ? world.teams[*member.body.team].name : QString();
    case Roster::PointsColumn: return score(member.body.points);
    case Roster::LivesColumn: return member.body.lives ? score(*member.body.lives) : QVariant();
    case Roster::HoldsColumn: return holdingsText(world, member.body);
    case Roster::PingColumn:
        return client && client->pingMs ? QVariant(qlonglong{*client->pingMs}) : QVariant();
    case Roster::BytesColumn: return client ? QVariant(qlonglong{client->bytesOut}) : QVariant();
    default: return client ? nameOf(client->protocol) : member.isBot() ? "bot" : "no link";
    }
}

QString storyOf(const World& world, const Roster::Member& member)
{
    QStringList lines{valueOf(world, member, Roster::NameColumn).toString()};
    if (member.isBot())
        lines.first() += ", a bot";
    if (member.player && world.format() > 1)
        lines << playerStanding(world, member.body);
    if (!member.body.holds.empty())
        lines << "Holds " + holdingsText(world, member.body);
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
    const bool words = column == Roster::NameColumn || column == Roster::ProtocolColumn ||
                       column == Roster::TeamColumn || column == Roster::HoldsColumn;
    return Qt::AlignVCenter | (words ? Qt::AlignLeft : Qt::AlignRight);
}

/// Side by side, on the map's dark ground.
QImage rowOfSprites(const std::vector<Appearance>& looks)
{
    if (looks.empty())
        return {};
    constexpr int side = 2 * artSide;
    const double ratio = qApp->devicePixelRatio();
    QImage image(QSize((side + 2) * static_cast<int>(looks.size()), side + 2) * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    image.fill(sprite(appearanceOfTerrain(Terrain::Floor), 1).pixel(0, 0));
    QPainter painter(&image);
    for (int left = 1; const Appearance& look : looks)
        drawSprite(painter, QRectF(std::exchange(left, left + side + 2), 1, side, side), look);
    return image;
}

QVariant pictureFor(const WorldLooks& looks, const Roster::Member& member, int column)
{
    std::vector<Appearance> shown;
    if (column == Roster::NameColumn && member.player && looks.isGame())
        shown.push_back(looks.ofBody(member.body).facing(Direction::Right));
    if (column == Roster::HoldsColumn) {
        const std::vector<Holding>& holds = member.body.holds;
        for (const Holding& holding :
             std::span(holds).last(std::min(holds.size(), Roster::mostHoldingsShown)))
            shown.push_back(looks.ofItem(holding.item));
    }
    return shown.empty() ? QVariant() : rowOfSprites(shown);
}

} // namespace

QString byteText(int64_t bytes)
{
    return bytes < 1000 ? QString("%1 B").arg(bytes)
                        : QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

bool Roster::Member::isBot() const
{
    static const QRegularExpression botsName("^Bot[0-9]+(-[0-9]+)?$");
    return player && botsName.match(body.name).hasMatch();
}

std::pair<ClientId, EntityId> Roster::Member::key() const
{
    return client ? std::pair(client->id, EntityId{}) : std::pair(ClientId{}, *player + 1);
}

void Roster::show(const GameView& view, const WorldLooks& looks)
{
    std::map<std::pair<ClientId, EntityId>, Member> wanted;
    std::set<EntityId> connected;
    for (const ClientInfo& client : view.clients) {
        if (isVisitor(client) || isLookout(client) || isRefused(client))
            continue;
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
    // Only now do all the rows belong to this world.
    if (std::exchange(m_world, view.world) != view.world)
        m_looks = looks;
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
    if (role == Qt::FontRole && column == NameColumn && shown.isBot()) {
        QFont slanted;
        slanted.setItalic(true);
        return slanted;
    }
    if (role == Qt::DecorationRole && column == NameColumn && shown.isBot() && !m_looks.isGame())
        return themedIcon("bot");
    if (role == Qt::DecorationRole)
        return pictureFor(m_looks, shown, column);
    if (role == Qt::AccessibleTextRole && column == HoldsColumn)
        return valueOf(*m_world, shown, column);
    if (role == sortRole || (role == Qt::DisplayRole && column != HoldsColumn)) {
        const QVariant value = valueOf(*m_world, shown, column);
        if (role == sortRole)
            return value.isValid() ? value : QVariant(qlonglong{-1});
        if (value.isValid() && column == PingColumn)
            return value.toString() + " ms";
        return value.isValid() && column == BytesColumn ? byteText(value.toLongLong()) : value.toString();
    }
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column).toInt();
    if (role == Qt::ToolTipRole)
        return plainToolTip(storyOf(*m_world, shown));
    if (role == Qt::ForegroundRole &&
        (!shown.body.alive || (column >= PingColumn && column <= ProtocolColumn)))
        return currentTheme().mutedText;
    return {};
}

QVariant Roster::headerData(int section, Qt::Orientation orientation, int role) const
{
    constexpr std::array<const char*, ColumnCount> titles{
        "Name", "Kills", "Deaths", "Streak", "Ping", "Bytes", "Protocol", "Team", "Points", "Lives", "Holds"};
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
