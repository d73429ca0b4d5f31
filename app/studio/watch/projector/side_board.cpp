#include "app/studio/watch/projector/side_board.h"

#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/projector/invitation.h"
#include "app/studio/watch/projector/lettering.h"
#include "app/studio/widgets/qr_code.h"
#include "app/studio/widgets/theme.h"
#include "engine/view/score_lines.h"

#include <QPainter>

namespace kz {
namespace {

using lettering::write;

constexpr int linesOnBoard = 26;
constexpr size_t mostStandings = 12;

QRect takeTop(QRect& space, int height)
{
    space.setTop(space.top() + height);
    return {space.left(), space.top() - height, space.width(), height};
}

QRect takeBottom(QRect& space, int height)
{
    space.setBottom(space.bottom() - height);
    return {space.left(), space.bottom() + 1, space.width(), height};
}

} // namespace

SideBoard::SideBoard(const GameModel& model, const Invitation& invitation, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_invitation(invitation)
{
    setAccessibleName("Standings, and how to join");
}

ScoreTable SideBoard::standings() const
{
    if (!m_model.hasGame())
        return {};
    if (const ScoreTable* told = m_model.source()->standings(); told && !told->headings.isEmpty())
        return *told;
    const GameView& view = m_model.view();
    std::vector<const Body*> players;
    for (const Body& body : view.bodies) {
        if (body.isPlayer())
            players.push_back(&body);
    }
    std::ranges::stable_sort(players, std::greater(), [](const Body* body) { return body->score.kills; });
    ScoreTable table = matchTable(*view.world, standingsOf(*view.world, view, view.bodies), players);
    if (!m_model.looks().isGame()) {
        table.title = "Leaders";
        table.headings.removeFirst();
        const std::vector<int> places = placesOf(players, [](const Body* body) { return body->score.kills; });
        for (auto place = places.begin(); ScoreTable::Row & row : table.rows) {
            row.place = *place++;
            row.figures.removeFirst();
        }
    }
    return shortened(table, mostStandings);
}

void SideBoard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), lettering::ground);
    if (!m_model.hasGame())
        return;
    const int line = std::max(10, std::min(height() / linesOnBoard, width() / 10));
    QRect space = rect() - QMargins(line / 2, line / 3, line / 2, line / 3);
    paintInvitation(painter, space, line);
    paintStandings(painter, space, line);
    paintLatest(painter, space, line);
}

void SideBoard::paintInvitation(QPainter& painter, QRect& space, int line)
{
    const QString page = m_invitation.page();
    const QString game = m_invitation.game();
    if (game.isEmpty() || !m_model.source()->address())
        return;
    if (const QString nearby = m_invitation.pageNearby(); !nearby.isEmpty())
        write(painter, takeBottom(space, line * 2 / 3), "On this network: " + nearby,
              {0.66, ink::muted, Qt::AlignHCenter, false, 0.5});
    write(painter, takeBottom(space, line), (page.isEmpty() ? "" : "Atari: ") + game,
          {page.isEmpty() ? 0.7 : 0.48, page.isEmpty() ? ink::gold : ink::text, Qt::AlignHCenter,
           page.isEmpty(), 0.4});
    if (!page.isEmpty()) {
        write(painter, takeBottom(space, line), page, {0.66, ink::gold, Qt::AlignHCenter, true, 0.35});
        if (std::exchange(m_codedPage, page) != page)
            m_code = qrCode(page);
    }
    if (!page.isEmpty() && !m_code.isNull()) {
        const double ratio = devicePixelRatioF();
        const int module = std::max(1, static_cast<int>(6.5 * line * ratio / m_code.width()));
        QImage code = m_code.scaled(m_code.size() * module);
        code.setDevicePixelRatio(ratio);
        const int side = qCeil(code.width() / ratio);
        const QRect place = takeBottom(space, side + line / 6);
        painter.drawImage(place.center().x() - side / 2, place.top(), code);
    }
    write(painter, takeBottom(space, line),
          m_invitation.isPrivate() ? "JOIN ON THIS COMPUTER" : "JOIN THE GAME",
          {0.42, lettering::heading, Qt::AlignHCenter, true});
}

QColor SideBoard::colourOf(const ScoreTable::Row& row, bool isPlayer) const
{
    const GameView& view = m_model.view();
    if (const auto team = std::ranges::find(view.world->teams, row.name, &Team::name);
        !isPlayer && team != view.world->teams.end())
        return legibleOnMap(teamColour(*view.world, static_cast<int>(team - view.world->teams.begin())));
    const auto body = std::ranges::find_if(
        view.bodies, [&row](const Body& other) { return other.isPlayer() && other.name == row.name; });
    if (body == view.bodies.end() || body->isOut())
        return ink::muted;
    return m_model.looks().isGame() ? legibleOnMap(m_model.looks().ofBody(*body).colour) : ink::text;
}

void SideBoard::paintStandings(QPainter& painter, QRect& space, int line) const
{
    const ScoreTable table = standings();
    write(painter, takeTop(space, line * 5 / 4), table.title, {0.56, ink::text, Qt::AlignLeft, true, 0.6});
    const int usual =
        std::min<int>(line * 7 / 4, space.width() * 3 / 5 / std::max<int>(1, table.headings.size()));
    // In a small window a long heading takes room from the names.
    QList<int> columns;
    for (const QString& heading : table.headings)
        columns << std::max(usual,
                            std::min(lettering::leastWidth(font(), heading) + line / 8, space.width() / 4));
    const auto writeFigures = [&](QRect& row, const QStringList& figures, const lettering::Style& style) {
        for (qsizetype index = table.headings.size(); index-- > 0;) {
            const int column = columns[index];
            write(painter, row.adjusted(row.width() - column + line / 8, 0, 0, 0), figures.value(index),
                  style);
            row.setWidth(row.width() - column);
        }
    };
    QRect headings = takeTop(space, line * 2 / 3);
    writeFigures(headings, table.headings, {0.46, lettering::heading, Qt::AlignRight, true, 0.6});
    if (table.rows.empty())
        write(painter, takeTop(space, line), "Nobody has played yet.", {0.5, ink::muted});
    const int height = std::min<int>(line, space.height() / std::max<int>(1, std::ssize(table.rows)));
    for (const ScoreTable::Row& entry : table.rows) {
        const bool isPlayer = entry.figures.size() == table.headings.size();
        const QColor colour = colourOf(entry, isPlayer);
        const double scale = entry.place == 0 ? 0.52 : 0.6;
        QRect row = takeTop(space, height);
        writeFigures(row, entry.figures, {scale, colour, Qt::AlignRight, !isPlayer, 0.6});
        if (entry.place > 0)
            write(painter, {row.topLeft(), QSize(line * 3 / 4, height)}, QString::number(entry.place),
                  {0.5, ink::muted, Qt::AlignLeft, false, 0.5});
        write(painter, row.adjusted(line * 3 / 4, 0, 0, 0), entry.name,
              {scale, colour, Qt::AlignLeft, !isPlayer, 0.7});
    }
}

void SideBoard::paintLatest(QPainter& painter, QRect& space, int line) const
{
    constexpr int mostLatest = 7;
    constexpr int furthestBack = 500;
    takeTop(space, line / 2);
    takeBottom(space, line / 4);
    const int height = line * 4 / 5;
    const int fitting = std::min(mostLatest, space.height() / height - 1);
    const CombatLog& log = m_model.log();
    const int oldest = std::max(0, log.rowCount() - furthestBack);
    for (int row = log.rowCount() - 1, shown = 0; row >= oldest && shown < fitting; --row) {
        const LogEntry& entry = log.entry(row);
        const EventType type = entry.event.type;
        const bool decides = type == EventType::MatchEnd || type == EventType::Score;
        if (!entry.event.isDeath() && !decides && type != EventType::Open && type != EventType::Return)
            continue;
        if (shown == 0)
            write(painter, takeTop(space, height), "LATEST", {0.5, lettering::heading, Qt::AlignLeft, true});
        write(painter, takeTop(space, height), entry.event.describe(),
              {0.58, withAlpha(entry.isUpset() || decides ? ink::gold : ink::text, 255 - 18 * shown++),
               Qt::AlignLeft, false, 0.8});
    }
}

} // namespace kz
