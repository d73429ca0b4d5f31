#include "app/studio/watch/map/match_painter.h"

#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/game_model.h"
#include "engine/view/spectator_text.h"

#include <QPainter>
#include <QStyle>

#include <ranges>

namespace kz {
namespace {

/// One part of a strip: some words, which may follow a picture.
struct StripPart {
    QString words;
    QColor colour = ink::text;
    std::optional<Appearance> picture;
};

void drawPanel(QPainter& painter, const QRect& rect)
{
    const int radius = painter.fontMetrics().height() / 4;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink::panel);
    painter.drawRoundedRect(rect, radius, radius);
}

/// Leaves out the last parts if they do not all fit.
QRect drawStrip(QPainter& painter, const QRect& area, Qt::Alignment alignment, std::vector<StripPart> parts)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const int gap = metrics.height() * 3 / 4;
    const int height = metrics.height() + 2 * (metrics.height() / 4);
    const int side = (height - 2) / artSide * artSide;
    // Digits count as noughts, so that the strip holds still while its clock runs.
    const auto widthOf = [&](const StripPart& part) {
        QString steady = part.words;
        std::replace_if(
            steady.begin(), steady.end(), [](QChar letter) { return letter.isDigit(); }, '0');
        return (part.picture ? side + (steady.isEmpty() ? 0 : 3) : 0) + metrics.horizontalAdvance(steady) +
               gap;
    };
    int width = gap;
    size_t fitting = 0;
    for (; fitting < parts.size() && (fitting == 0 || width + widthOf(parts[fitting]) <= area.width());
         ++fitting)
        width += widthOf(parts[fitting]);
    parts.resize(fitting);
    if (parts.empty())
        return {};

    const QRect strip = QStyle::alignedRect(Qt::LeftToRight, alignment, {width, height}, area);
    drawPanel(painter, strip);
    for (int left = strip.left() + gap; const StripPart& part : parts) {
        const QRect space(left, strip.top(), widthOf(part), height);
        if (part.picture)
            drawSprite(painter, QRect(left, strip.top() + (height - side) / 2, side, side), *part.picture);
        painter.setPen(part.colour);
        painter.drawText(space.adjusted(part.picture ? side + 3 : 0, 0, 0, 0), Qt::AlignVCenter, part.words);
        left += space.width();
    }
    return strip;
}

/// Where only survival counts, a side is known by how many of it are left.
bool isSurvival(const World& world, const std::vector<Side>& sides)
{
    return world.match && world.match->lastStanding && world.match->points == 0 &&
           std::ranges::all_of(sides, [](const Side& side) { return side.points == 0; });
}

QFont scaledFont(QFont font, double scale)
{
    font.setPixelSize(qRound(font.pixelSize() * scale));
    return font;
}

void paintCountdown(QPainter& painter, const QRect& area, const GameView& view)
{
    const QFont plain = painter.font();
    // High up, since the players must be able to find themselves meanwhile.
    QRect space = area.adjusted(area.width() / 6, painter.fontMetrics().height() * 2, -area.width() / 6, 0);
    painter.setFont(scaledFont(plain, 3));
    const QRect number = ink::drawChip(painter, space, Qt::AlignTop | Qt::AlignHCenter,
                                       QString::number(view.match.secondsLeft.value_or(0)), ink::gold);
    space.setTop(number.bottom() + 5);
    painter.setFont(plain);
    ink::drawChip(painter, space, Qt::AlignTop | Qt::AlignHCenter, view.world->about);
}

void paintResults(QPainter& painter, const QRect& area, const GameModel& model)
{
    const GameView& view = model.view();
    const QFont plain = painter.font();
    const int line = painter.fontMetrics().height() * 5 / 4;
    std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    const bool survival = isSurvival(*view.world, sides);
    sides.resize(std::min<size_t>(sides.size(), std::clamp(area.height() / line - 8, 1, 8)));

    const QFont large = scaledFont(plain, 2);
    int widest = QFontMetrics(large, painter.device()).horizontalAdvance(matchResult(view));
    for (const Side& side : sides)
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(side.name) * 3 / 2);
    const QSize size(std::min(area.width(), std::max(14 * line, widest + 3 * line)),
                     (std::ssize(sides) + 5) * line);
    const QRect card = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, area);
    drawPanel(painter, card);
    QRect row(card.left() + line, card.top() + line / 2, card.width() - 2 * line, 2 * line);
    const auto write = [&](const QString& words, const QColor& colour, Qt::Alignment alignment, int width) {
        painter.setPen(colour);
        painter.drawText(row, Qt::AlignVCenter | alignment,
                         painter.fontMetrics().elidedText(words, Qt::ElideMiddle, width));
    };
    const bool isWon = !sides.empty() && sides.front().hasWon;
    painter.setFont(large);
    write(matchResult(view), isWon ? legibleOnMap(model.looks().colourOf(sides.front())) : ink::text,
          Qt::AlignHCenter, row.width());
    painter.setFont(plain);
    row = {row.left(), row.bottom() + line / 2, row.width(), line};
    for (const Side& side : sides) {
        write(side.name, legibleOnMap(model.looks().colourOf(side)), Qt::AlignLeft, row.width() * 2 / 3);
        write(!survival           ? QString::number(side.points)
              : side.standing > 0 ? "standing"
                                  : "out",
              side.hasWon ? ink::gold : ink::text, Qt::AlignRight, row.width());
        row.translate(0, line);
    }
    row.translate(0, line / 2);
    write(matchClock(view), ink::muted, Qt::AlignHCenter, row.width());
}

} // namespace

QColor clockColour(const GameView& view)
{
    constexpr int lastSeconds = 10;
    const bool isRunningOut =
        view.match.phase == Phase::Playing && view.match.secondsLeft.value_or(INT_MAX) <= lastSeconds;
    return isRunningOut ? ink::danger : ink::text;
}

QRect paintMatchStrip(QPainter& painter, const QRect& area, const GameModel& model)
{
    constexpr size_t mostSides = 4;
    const GameView& view = model.view();
    if (!model.looks().isGame() || view.match.phase == Phase::Results)
        return {};
    const std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    const bool isPlaying = view.match.phase == Phase::Playing;
    std::vector<StripPart> parts;
    if (view.match.phase != Phase::Endless)
        parts.push_back({matchClock(view), clockColour(view)});
    const bool hasScores = !sides.empty() && sides.front().points > 0;
    if (isPlaying && isSurvival(*view.world, sides)) {
        const auto left = std::ranges::count_if(sides, [](const Side& side) { return side.standing > 0; });
        parts.push_back({QString("%1 of %2 left").arg(left).arg(sides.size()), ink::gold});
    } else if (isPlaying || hasScores) {
        const int shown = static_cast<int>(std::min(sides.size(), mostSides));
        // The clock and the goal take about two names' width.
        const int nameWidth = std::max(6 * painter.fontMetrics().height(), area.width() / (shown + 2));
        for (int rank = 0; rank < shown; ++rank) {
            const Side& side = sides[rank];
            const QString name = painter.fontMetrics().elidedText(side.name, Qt::ElideRight, nameWidth);
            parts.push_back({name + ' ' + QString::number(side.points),
                             side.standing > 0 ? legibleOnMap(model.looks().colourOf(side)) : ink::muted});
        }
    }
    if (const QString goal = matchGoal(*view.world); !goal.isEmpty())
        parts.push_back({goal, ink::muted});
    return drawStrip(painter, area, Qt::AlignTop | Qt::AlignHCenter, std::move(parts));
}

void paintMatchCard(QPainter& painter, const QRect& area, const GameModel& model)
{
    if (model.view().match.phase == Phase::Countdown)
        paintCountdown(painter, area, model.view());
    else if (model.view().match.phase == Phase::Results)
        paintResults(painter, area, model);
}

QRect paintHoldings(QPainter& painter, const QRect& area, const GameModel& model, const Body& player)
{
    if (!model.looks().isGame())
        return {};
    std::vector<StripPart> parts{{playerStanding(*model.view().world, player)}};
    for (const auto& holding : std::views::reverse(player.holds))
        parts.push_back({holding.count > 1 ? QString::number(holding.count) : QString(), ink::text,
                         model.looks().ofItem(holding.item)});
    return drawStrip(painter, area, Qt::AlignBottom | Qt::AlignRight, std::move(parts));
}

} // namespace kz
