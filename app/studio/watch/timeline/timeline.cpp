#include "app/studio/watch/timeline/timeline.h"

#include <QScopedValueRollback>

namespace kz {

using namespace record;

namespace {

constexpr int shortestTurnMs = 16;
constexpr int longestTurnMs = 100;
/// Frames that cannot be played in this time are jumped over.
constexpr int mostWorkMs = 10;

} // namespace

Timeline::Timeline(FrameSource& live, QObject* parent) : FrameSource(parent), m_live(live)
{
    use(m_history);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Timeline::advance);
    connect(&live, &FrameSource::frameReady, this, &Timeline::takeLive);
    connect(&live, &FrameSource::interrupted, this, [this](const QString& cause) {
        m_liveMessage = cause;
        if (m_isLive)
            emit interrupted(cause);
    });
    connect(&live, &FrameSource::cleared, this, [this](const QString& message) {
        m_liveMessage = message;
        m_recording.reset();
        useLive(std::make_shared<History>());
        goLive();
    });
}

void Timeline::use(std::shared_ptr<const Footage> next)
{
    m_timer.stop();
    m_speed = 1;
    m_footage = std::move(next);
    m_isLive = !m_recording;
    m_head = std::make_unique<Playhead>(*m_footage);
    m_pastBuilder = std::make_unique<PastBuilder>(*m_footage);
    emit footageReplaced();
}

void Timeline::useLive(std::shared_ptr<History> history)
{
    m_history = std::move(history);
    if (!m_recording)
        use(m_history);
}

void Timeline::takeLive(Continuity continuity)
{
    m_liveMessage.clear();
    const std::optional<int> game = m_live.gameNumber();
    const bool isBack = continuity == Continuity::NewGame && game && game == m_keptGame;
    if (continuity == Continuity::NewGame)
        useLive(isBack ? m_keptHistory : std::make_shared<History>());
    if (game) {
        m_keptGame = game;
        m_keptHistory = m_history;
    }
    m_history->add(m_live.view(), continuity != Continuity::Next);
    if (m_recording)
        return;
    if (m_isLive) {
        const QScopedValueRollback relaying(m_isRelaying, !isBack);
        emit frameReady(continuity);
    } else if (position() < m_history->first()) {
        seek(m_history->first());
    }
    emit changed();
}

void Timeline::play(std::shared_ptr<const Recording> recording)
{
    m_recording = std::move(recording);
    use(m_recording);
    emit cleared({});
    show(0, Continuity::NewGame);
    m_seconds = 0;
    startClock();
    emit changed();
}

void Timeline::goLive()
{
    const bool wasReplay = std::exchange(m_recording, nullptr) != nullptr;
    if (wasReplay)
        use(m_history);
    m_timer.stop();
    m_speed = 1;
    m_isLive = true;
    if (m_history->isEmpty() || !m_live.view().world) {
        emit cleared(m_liveMessage);
    } else {
        emit frameReady(wasReplay ? Continuity::NewGame : Continuity::Jump);
        if (!m_liveMessage.isEmpty())
            emit interrupted(m_liveMessage);
    }
    emit changed();
}

void Timeline::goToEnd()
{
    if (m_recording)
        seek(m_recording->last());
    else
        goLive();
}

void Timeline::show(Position target, Continuity continuity)
{
    m_isLive = false;
    if (m_head->seek(target)) {
        emit frameReady(continuity == Continuity::Next && m_head->isCut() ? Continuity::Jump : continuity);
    } else {
        m_timer.stop();
        emit interrupted("This part of the recording cannot be read. Seek past it.");
    }
}

void Timeline::seek(Position target)
{
    if (m_footage->isEmpty())
        return;
    target = std::clamp(target, m_footage->first(), m_footage->last());
    const bool wasLive = m_isLive;
    if (wasLive)
        startClock();
    show(target, !wasLive && target == position() + 1 ? Continuity::Next : Continuity::Jump);
    m_seconds = m_footage->secondsAt(target);
    emit changed();
}

bool Timeline::seekTick(Tick tick)
{
    Playhead scout(*m_footage, Detail::NoBodies);
    if (!scout.seekTick(tick, position()))
        return false;
    seek(scout.position());
    return scout.view().tick == tick;
}

void Timeline::skip(double seconds)
{
    if (m_footage->isEmpty())
        return;
    const Position target = m_footage->positionAt(m_footage->secondsAt(position()) + seconds);
    if (seconds > 0 && target == m_footage->last())
        goToEnd();
    else
        seek(target);
}

void Timeline::step(int frames)
{
    setPlaying(false);
    seek(position() + frames);
}

void Timeline::setPlaying(bool playing)
{
    if (m_footage->isEmpty() || playing == isPlaying())
        return;
    if (!playing) {
        // Showing the moment again lets the map take the new badge.
        const Position here = position();
        m_isLive = false;
        m_timer.stop();
        show(here, Continuity::Jump);
        m_seconds = m_footage->secondsAt(here);
    } else {
        startClock();
        seek(m_recording && position() == m_recording->last() ? 0 : position());
    }
    emit changed();
}

void Timeline::setSpeed(double speed)
{
    if (m_isLive && speed < 1)
        seek(position());
    if (!m_isLive)
        m_speed = std::clamp(speed, speeds.front(), speeds.back());
    if (m_timer.isActive())
        startClock();
    emit changed();
}

void Timeline::startClock()
{
    const int rate = m_footage->chapters()[m_footage->chapterAt(position())].rate;
    m_clock.start();
    m_timer.start(std::clamp(static_cast<int>(1000 / (rate * m_speed) / 2), shortestTurnMs, longestTurnMs));
}

void Timeline::advance()
{
    m_seconds += m_speed * static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    m_clock.start();
    const Position target = m_footage->positionAt(m_seconds);
    while (m_timer.isActive() && position() < target) {
        const Position next = m_clock.hasExpired(mostWorkMs) ? target : position() + 1;
        show(next, next == position() + 1 ? Continuity::Next : Continuity::Jump);
    }
    const Chapter& latest = m_footage->chapters().back();
    if (m_seconds >= latest.secondsAt(latest.end())) {
        if (m_recording)
            setPlaying(false);
        else
            goLive();
    }
    emit changed();
}

std::optional<Past> Timeline::past() const
{
    // The model already has a live frame's past, and rebuilding it is too slow to let a host trigger it.
    return m_isRelaying || m_footage->isEmpty()
               ? std::nullopt
               : std::optional(m_pastBuilder->before(position(), view().bodies.size()));
}

QString Timeline::badge() const
{
    if (m_isLive)
        return m_live.badge();
    return m_recording ? "REPLAY" : "REWOUND";
}

std::optional<Address> Timeline::address() const
{
    return m_recording ? std::nullopt : m_live.address();
}

std::optional<int> Timeline::lockstepBytes() const
{
    return m_isLive ? m_live.lockstepBytes() : std::nullopt;
}

} // namespace kz
