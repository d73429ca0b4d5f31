#include "app/studio/watch/projector/match_boards.h"

#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/map/match_painter.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/projector/lettering.h"
#include "app/studio/watch/projector/match_story.h"
#include "app/studio/widgets/theme.h"
#include "engine/view/spectator_text.h"
#include "engine/world/words.h"

#include <QPainter>

namespace kz {
namespace {

/// A side's players, as far as they fit on its step.
void drawMembers(QPainter& painter, const QRect& space, const GameModel& model, const Side& side)
{
    const std::vector<Body>& bodies = model.view().bodies;
    const int size = std::max(artSide, space.height() / artSide * artSide);
    std::vector<Appearance> figures;
    for (EntityId id = 0; id < bodies.size() && std::ssize(figures) < space.width() / size; ++id) {
        if (bodies[id].isPlayer() && (side.team ? bodies[id].team == side.team : side.player == id))
            figures.push_back(model.looks().ofBody(bodies[id]).facing(Direction::Right));
    }
    int left = space.center().x() - static_cast<int>(figures.size()) * size / 2;
    for (const Appearance& figure : figures)
        drawSprite(painter, QRect(std::exchange(left, left + size), space.bottom() + 1 - size, size, size),
                   figure);
}

} // namespace

Headline::Headline(const GameModel& model, std::function<QString()> shownLevel, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_shownLevel(std::move(shownLevel))
{
    setAccessibleName("Level and clock");
}

void Headline::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), lettering::ground);
    if (!m_model.hasGame())
        return;
    const GameView& view = m_model.view();
    const bool hasEnded = view.match.phase == Phase::Results;
    // A countdown's number is on the map.
    const QString clock = view.match.phase == Phase::Countdown ? "Get ready" : matchClock(view);
    const QString middle = view.paused ? "Paused" : hasEnded ? matchResult(view) : clock;
    const int margin = height() / 3;
    const int third = width() / 3;
    lettering::write(painter, {third, 0, third, height()}, middle,
                     {0.66, hasEnded ? ink::gold : clockColour(view), Qt::AlignHCenter, true, 0.4});

    const int wing = (middle.isEmpty() ? 2 * third : third) - 2 * margin;
    const QString level = m_shownLevel();
    const bool hasTwoNames = level != view.world->name && !view.world->name.isEmpty();
    const int upper = hasTwoNames ? height() * 2 / 5 : 0;
    if (hasTwoNames)
        lettering::write(painter, {margin, height() / 12, wing, upper}, view.world->name, {0.6, ink::muted});
    lettering::write(painter, {margin, upper, wing, height() - upper}, level,
                     {hasTwoNames ? 0.64 : 0.45, ink::text, Qt::AlignLeft, true, 0.6});
    lettering::write(painter, {2 * third + margin, 0, third - 2 * margin, height()},
                     hasEnded ? clock : matchGoal(*view.world),
                     {0.36, ink::muted, Qt::AlignRight, false, 0.6});
}

Podium::Podium(const GameModel& model, const MatchStory& story, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_story(story)
{
    setObjectName("projector.podium");
    setAccessibleName("Podium");
}

void Podium::paintEvent(QPaintEvent*)
{
    constexpr std::array<QRgb, 3> medals{0xffd15c, 0xc9d2e0, 0xd9925b};
    constexpr std::array columns{0, -1, 1};
    QPainter painter(this);
    painter.fillRect(rect(), lettering::ground);
    const std::vector<MatchStory::Placing>& placings = m_story.placings();
    const size_t count = m_model.hasGame() ? std::min(placings.size(), columns.size()) : 0;
    const int unit = height() / 10;
    const int stride = std::min(width() * 3 / 10, 14 * unit);
    const int middle = (width() + (count == 2 ? stride : 0)) / 2;
    const bool hasPoints = std::ranges::any_of(placings, [](const auto& one) { return one.side.points > 0; });
    for (size_t index = 0; index < count; ++index) {
        const auto& [side, place] = placings[index];
        // Nobody stands on the top step of a match that nobody won.
        const bool isWon = !m_model.view().match.winner.isEmpty();
        const QColor medal = isWon ? QColor(medals.at(place - 1)) : ink::muted;
        const int rise = (isWon ? 6 - place : 3) * unit;
        const QRect step(middle + columns.at(index) * stride - stride / 2 + unit / 6, height() - rise,
                         stride - unit / 3, rise);
        painter.fillRect(step, blended(lettering::ground, medal, 0.2));
        painter.fillRect(step.adjusted(0, 0, 0, unit / 4 - rise), medal);
        const QRect face(step.left(), step.top() + unit / 3, step.width(), rise - unit / 3);
        const int lower = hasPoints ? unit * 5 / 4 : 0;
        QString rank = isWon ? QString::number(place) : "–";
        // The last step stands for all who tie for it.
        if (const int leftOff = index + 1 == count ? m_story.levelAfter(index) : 0; leftOff > 0)
            rank += QString(" (and %1 more)").arg(leftOff);
        lettering::write(painter, face.adjusted(0, 0, 0, -lower), rank,
                         {0.8, medal, Qt::AlignHCenter, true, 0.3});
        if (hasPoints)
            lettering::write(painter, face.adjusted(0, face.height() - lower - unit / 5, 0, -unit / 5),
                             countText(side.points, "point"), {0.66, ink::text, Qt::AlignHCenter});
        const QRect figures(step.left(), step.top() - unit * 5 / 2, step.width(), unit * 5 / 2);
        drawMembers(painter, figures, m_model, side);
        lettering::write(painter, {step.left(), figures.top() - 2 * unit, step.width(), 2 * unit}, side.name,
                         {0.7,
                          legibleOnMap(side.team && *side.team >= std::ssize(m_model.view().world->teams)
                                           ? ink::text
                                           : QColor(m_model.looks().colourOf(side))),
                          Qt::AlignHCenter, true, 0.45});
    }
}

MapTitles::MapTitles(const GameModel& model, QWidget* parent) : QWidget(parent), m_model(model)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void MapTitles::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QFont type = font();
    type.setPixelSize(std::max(12, window()->height() / 32));
    type.setWeight(QFont::DemiBold);
    painter.setFont(type);
    const int margin = type.pixelSize() / 2;
    const QRect area = rect() - QMargins(margin, margin, margin, margin);
    if (!m_model.hasGame() || !m_model.message().isEmpty()) {
        painter.fillRect(rect(), withAlpha(lettering::ground, m_model.hasGame() ? 170 : 255));
        ink::drawChip(painter, area, Qt::AlignCenter, "Waiting for the game…");
        return;
    }
    if (m_model.view().match.phase == Phase::Countdown)
        paintMatchCard(painter, area, m_model);
    const QRect badge =
        ink::drawChip(painter, area, Qt::AlignTop | Qt::AlignLeft,
                      m_replayTitle.isEmpty() && m_model.source()->isPresent() ? "" : "REPLAY", ink::text,
                      QColor(0xd1, 0x2f, 0x2a));
    ink::drawChip(painter, area.adjusted(badge.width() + margin / 2, 0, 0, 0), Qt::AlignTop | Qt::AlignLeft,
                  m_replayTitle);
    ink::drawAnnouncement(painter, area, m_model.announcement());
}

} // namespace kz
