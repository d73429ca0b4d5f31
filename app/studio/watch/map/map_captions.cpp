#include "app/studio/watch/map/map_captions.h"

#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/map/match_painter.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/widgets/theme.h"
#include "engine/sim/standings.h"

#include <QPainter>

namespace kz {
namespace {

/// Where notices `width` wide stand: beside the card and above the holdings, if they would touch them.
QRect roomForNotices(const QRect& area, int width, const QRect& card, const QRect& held)
{
    constexpr int gap = 4;
    QRect room = area;
    const auto touches = [&](const QRect& other) {
        return other.intersects({room.center().x() - width / 2, room.top(), width, room.height()});
    };
    if (touches(card) && card.width() < area.width() * 3 / 4) {
        if (card.center().x() < area.center().x())
            room.setLeft(card.right() + gap);
        else
            room.setRight(card.left() - gap);
    }
    return touches(held) ? room.adjusted(0, 0, 0, -held.height()) : room;
}

} // namespace

void paintCaptions(QPainter& painter, const QRect& area, const GameModel& model, const WatchCamera& camera,
                   const LocalPlayer& player, const QString& debugLine, const QRect& card)
{
    const GameView& view = model.view();
    const QFont plain = painter.font();
    QFont strong = plain;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    if (!model.hasGame() || !model.message().isEmpty()) {
        painter.fillRect(painter.window(), withAlpha(ink::panel, 130));
        strong.setPixelSize(strong.pixelSize() * 5 / 4);
        painter.setFont(strong);
        ink::drawChip(painter, area, Qt::AlignCenter,
                      model.message().isEmpty()
                          ? "Press F5 to host this world.\nTo watch another game, type its address above."
                          : model.message());
        return;
    }
    const QString badge = view.paused ? "PAUSED" : model.source()->badge();
    const QRect first = ink::drawChip(painter, area, Qt::AlignTop | Qt::AlignLeft, badge, ink::text,
                                      badge == "LIVE" ? QColor(0xd1, 0x2f, 0x2a) : QColor(0x8a, 0x5a, 0x00));
    const int line = first.height() + 4;
    const int side = std::max(first.width() + 4, area.width() / 5);
    const QRect strip = paintMatchStrip(painter, area.adjusted(side, 0, -side, 0), model);
    const Body* own = model.body(player.entity());
    const QRect held =
        own ? paintHoldings(painter, area.adjusted(area.width() / 2, 0, 0, 0), model, *own) : QRect();
    paintMatchCard(painter, area, model);
    painter.setFont(strong);
    // The host also holds its announcement as the notice, for those who come late. The result has a card.
    const QString announcement = model.announcement();
    const bool isSaid =
        (!announcement.isEmpty() && announcement.endsWith(view.notice)) ||
        (view.match.phase == Phase::Results && view.notice == outcomeOf(*view.world, view.match).text());
    const QString notice = isSaid ? QString() : view.notice;
    int widest = 0;
    for (const QString& words : {announcement, notice, player.advice()})
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(words));
    QRect foot = roomForNotices(area, widest + 2 * line, card, held);
    if (const QRect said = ink::drawAnnouncement(painter, foot, announcement); !said.isNull())
        foot.setBottom(said.top() - 4);
    ink::drawChip(painter, foot, Qt::AlignBottom | Qt::AlignHCenter, notice);
    ink::drawChip(painter, foot.adjusted(0, 0, 0, -line), Qt::AlignBottom | Qt::AlignHCenter, player.advice(),
                  ink::gold);
    painter.setFont(plain);
    const int captionEnd = first.right() + line + painter.fontMetrics().horizontalAdvance(camera.caption());
    const bool below = !strip.isNull() && captionEnd > strip.left();
    ink::drawChip(painter, area.adjusted(below ? 0 : first.width() + 4, below ? line : 0, 0, 0),
                  Qt::AlignTop | Qt::AlignLeft, camera.caption());
    ink::drawChip(painter, area.adjusted(0, below ? 2 * line : line, 0, 0), Qt::AlignTop | Qt::AlignLeft,
                  debugLine, ink::told);
}

} // namespace kz
