#include "app/studio/watch/timeline/timeline_track.h"

#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"
#include "engine/view/spectator_text.h"

#include <QtWidgets>

namespace kz {

using namespace record;

namespace {

constexpr double handleRadius = 6;
constexpr double grooveHeight = 4;
constexpr int markPitch = 3;

} // namespace

TimelineTrack::TimelineTrack(Timeline& timeline) : m_timeline(timeline)
{
    setObjectName("timeline.track");
    setAccessibleName("Timeline");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    connect(&timeline, &Timeline::footageReplaced, this, [this] { setClip({}); });
}

void TimelineTrack::setClip(const Clip& ends)
{
    m_clip = ends;
    update();
}

QRectF TimelineTrack::groove() const
{
    return {handleRadius + 1, height() - handleRadius - grooveHeight / 2 - 2, width() - 2 * handleRadius - 2,
            grooveHeight};
}

double TimelineTrack::xOf(Position position) const
{
    const Footage& footage = *m_timeline.footage();
    const double start = footage.secondsAt(footage.first());
    const double span = footage.secondsAt(footage.last()) - start;
    return groove().left() + groove().width() * (span > 0 ? (footage.secondsAt(position) - start) / span : 1);
}

Position TimelineTrack::positionAt(double x) const
{
    const Footage& footage = *m_timeline.footage();
    return footage.positionAt(std::lerp(footage.secondsAt(footage.first()), footage.secondsAt(footage.last()),
                                        (x - groove().left()) / groove().width()));
}

/// A band for each match, which ends in a pennant if somebody won.
void TimelineTrack::paintMatches(QPainter& painter) const
{
    const Footage& footage = *m_timeline.footage();
    const Theme& theme = currentTheme();
    const auto band = [&](Position from, Position to) {
        painter.fillRect(QRectF(QPointF(xOf(from), 2), QPointF(xOf(to), groove().top())),
                         withAlpha(theme.accent, 45));
    };
    std::optional<Position> start;
    for (const MatchMark& mark : footage.matches()) {
        // The footage may begin in the middle of one.
        if (mark.isEnd && (start || &mark == &footage.matches().front()))
            band(start.value_or(footage.first()), mark.position);
        start = mark.isEnd ? std::nullopt : std::optional(mark.position);
        const double x = std::round(xOf(mark.position));
        painter.fillRect(QRectF(x, 2, 1, groove().top() - 2), theme.accent);
        if (!mark.winner.isEmpty()) {
            const std::array pennant{QPointF(x + 1, 2), QPointF(x + 8, 5.5), QPointF(x + 1, 9)};
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.warning);
            painter.drawConvexPolygon(pennant.data(), pennant.size());
        }
    }
    if (start)
        band(*start, footage.last());
}

QString TimelineTrack::describe(Position position) const
{
    const Footage& footage = *m_timeline.footage();
    QStringList lines{clockText(footage.secondsAt(position))};
    const auto& marks = footage.matches();
    auto end = std::ranges::lower_bound(marks, position, {}, &MatchMark::position);
    // Between matches, it is the last one's result that is on the screen.
    if (end != marks.begin() && std::prev(end)->isEnd)
        --end;
    if (end != marks.end() && end->isEnd)
        lines << (end->winner.isEmpty() ? "Nobody" : end->winner) + " won this match.";
    lines << "Thick red marks: a player died. Thin ones: a mob.";
    return lines.join('\n');
}

void TimelineTrack::paintKills(QPainter& painter) const
{
    const Footage& footage = *m_timeline.footage();
    struct Mark {
        double x;
        double kills;
        bool ofPlayer;
    };
    std::vector<Mark> marks;
    double most = 1;
    for (auto kill = footage.kills().begin(); kill != footage.kills().end();) {
        const double x = xOf(kill->position);
        const auto end = std::ranges::upper_bound(kill + 1, footage.kills().end(), positionAt(x + markPitch),
                                                  {}, &Kill::position);
        marks.push_back(
            {x, static_cast<double>(end - kill), std::any_of(kill, end, std::mem_fn(&Kill::ofPlayer))});
        most = std::max(most, marks.back().kills);
        kill = end;
    }
    // Where kills crowd together, the height says how many there are.
    const double foot = groove().top() - 2;
    for (const Mark& mark : marks) {
        const double tall = (foot - 3) * (mark.ofPlayer ? 1 : 0.6) * std::lerp(0.4, 1.0, mark.kills / most);
        painter.fillRect(QRectF(std::round(mark.x) - 1, foot - tall, mark.ofPlayer ? 2 : 1, tall),
                         mark.ofPlayer ? withAlpha(currentTheme().error, 200) : currentTheme().mutedText);
    }
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    const Footage& footage = *m_timeline.footage();
    QPainter painter(this);
    painter.fillRect(groove(), theme.line);
    if (footage.isEmpty())
        return;
    if (m_clip.first || m_clip.last) {
        const QRectF clipped(QPointF(xOf(m_clip.first.value_or(footage.first())), 1),
                             QPointF(xOf(m_clip.last.value_or(footage.last())), height() - 2));
        painter.setPen(theme.warning);
        painter.setBrush(withAlpha(theme.warning, 50));
        painter.drawRect(clipped);
    }
    paintMatches(painter);
    paintKills(painter);
    const double x = xOf(m_timeline.position());
    painter.fillRect(QRectF(groove().topLeft(), QPointF(x, groove().bottom())), theme.accent);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.window, 1.5));
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(x, groove().center().y()), handleRadius, handleRadius);
}

void TimelineTrack::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_timeline.footage()->isEmpty())
        return;
    m_wasPlaying = m_timeline.isPlaying();
    m_timeline.setPlaying(false);
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event)
{
    if (m_wasPlaying && !m_timeline.footage()->isEmpty())
        m_timeline.seek(positionAt(event->position().x()));
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_wasPlaying)
        return;
    const bool resume = *std::exchange(m_wasPlaying, std::nullopt);
    if (event->position().x() >= groove().right())
        m_timeline.goToEnd();
    else
        m_timeline.setPlaying(resume);
}

void TimelineTrack::wheelEvent(QWheelEvent* event)
{
    m_timeline.skip(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

bool TimelineTrack::event(QEvent* event)
{
    const auto* help = dynamic_cast<QHelpEvent*>(event);
    if (help == nullptr || event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const Footage& footage = *m_timeline.footage();
    QToolTip::showText(help->globalPos(),
                       footage.isEmpty()
                           ? "Host a game, watch one or open a recording, and it can be rewound here."
                           : plainToolTip(describe(positionAt(help->pos().x()))),
                       this, {help->pos(), QSize(1, 1)});
    return true;
}

} // namespace kz
