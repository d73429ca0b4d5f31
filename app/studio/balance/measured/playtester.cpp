#include "app/studio/balance/measured/playtester.h"

#include "app/studio/document/world_document.h"
#include "engine/world/checks.h"

#include <QtConcurrentRun>

namespace kz {

Playtester::Playtester(const WorldDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    constexpr int pauseMs = 400;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Playtester::start);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Playtester::collect);
    connect(&document, &WorldDocument::changed, this, &Playtester::rerunSoon);
    connect(&document, &WorldDocument::wasReset, this, &Playtester::forget);
}

Playtester::~Playtester()
{
    if (m_progress)
        m_progress->cancelled = true;
    m_watcher.waitForFinished();
}

void Playtester::setSettings(const PlaytestSettings& wanted)
{
    m_settings = wanted;
    rerunSoon();
}

void Playtester::setRerunning(bool rerunning)
{
    m_rerunning = rerunning;
    m_pause.stop();
    if (isCurrent())
        emit stateChanged();
    else
        rerunSoon();
}

void Playtester::start()
{
    m_pause.stop();
    m_started = true;
    m_wanted = true;
    if (m_progress)
        m_progress->cancelled = true;
    else
        launch();
    emit stateChanged();
}

void Playtester::startOnce()
{
    if (!m_started)
        start();
}

void Playtester::cancel()
{
    m_pause.stop();
    m_wanted = false;
    if (m_progress)
        m_progress->cancelled = true;
    emit stateChanged();
}

double Playtester::progress() const
{
    const bool advancing = m_progress && !m_progress->cancelled;
    return advancing ? static_cast<double>(m_progress->ticks) / static_cast<double>(m_totalTicks) : 0;
}

void Playtester::setPinned(bool pin)
{
    m_pinned = pin ? m_latest : nullptr;
    emit runsChanged();
    emit stateChanged();
}

bool Playtester::isCurrent() const
{
    return m_latest && m_latest->settings == m_settings && *m_latest->world == m_document.world();
}

void Playtester::launch()
{
    const auto attempt = [](const SharedWorld& world, const PlaytestSettings& chosen,
                            const std::shared_ptr<PlaytestProgress>& shared) -> Attempt {
        for (const Problem& problem : checkWorld(*world)) {
            if (problem.severity == Severity::Error)
                return {nullptr, problem.message};
        }
        auto result = runPlaytest(world, chosen, QThread::idealThreadCount(), *shared);
        return {result ? std::make_shared<PlaytestRun>(PlaytestRun{world, chosen, std::move(*result)})
                       : nullptr};
    };
    m_progress = std::make_shared<PlaytestProgress>();
    m_totalTicks = m_settings.games * m_settings.ticksPerGame(m_document.world());
    m_watcher.setFuture(QtConcurrent::run(attempt, m_document.sharedWorld(), m_settings, m_progress));
}

void Playtester::collect()
{
    if (std::exchange(m_progress, nullptr)->cancelled) {
        if (m_wanted)
            launch();
        return;
    }
    const Attempt attempt = m_watcher.result();
    m_wanted = false;
    m_obstacle = attempt.obstacle;
    if (attempt.run) {
        m_latest = attempt.run;
        emit runsChanged();
    }
    emit stateChanged();
}

void Playtester::rerunSoon()
{
    m_obstacle.clear();
    if (m_started && m_rerunning) {
        cancel();
        m_pause.start();
    }
    emit stateChanged();
}

void Playtester::forget()
{
    m_started = false;
    m_latest.reset();
    cancel();
    setPinned(false);
}

} // namespace kz
