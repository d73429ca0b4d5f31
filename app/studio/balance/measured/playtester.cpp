#include "app/studio/balance/measured/playtester.h"

#include "app/studio/document/world_document.h"
#include "engine/world/checks.h"

namespace kz {

Playtester::Playtester(const WorldDocument& document, QObject* parent) : QObject(parent), m_document(document)
{
    constexpr int pauseMs = 400;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &Playtester::start);
    connect(&m_job, &BackgroundJob::busyChanged, this, &Playtester::stateChanged);
    connect(&document, &WorldDocument::changed, this, &Playtester::rerunSoon);
    connect(&document, &WorldDocument::wasReset, this, &Playtester::forget);
}

PlaytestSettings Playtester::settings() const
{
    if (!m_document.world().match)
        return m_forGames;
    PlaytestSettings chosen = m_forMatches;
    chosen.seconds = usualCutOff(m_document.world());
    return chosen;
}

void Playtester::setSettings(const PlaytestSettings& wanted)
{
    (wanted.wholeMatches ? m_forMatches : m_forGames) = wanted;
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
    m_job.start([this, world = m_document.sharedWorld(),
                 chosen = settings()](PlaytestProgress& progress) -> BackgroundJob::Finish {
        if (const QString obstacle = obstacleToPlay(*world, chosen); !obstacle.isEmpty())
            return [this, obstacle] { m_obstacle = obstacle; };
        auto result = runPlaytest(world, chosen, QThread::idealThreadCount(), progress);
        if (!result)
            return {};
        const auto run = std::make_shared<PlaytestRun>(PlaytestRun{world, chosen, std::move(*result)});
        if (chosen.wholeMatches)
            run->report = std::make_shared<MatchReport>(MatchReport{world, run->result.played});
        return [this, run] {
            m_latest = run;
            emit runsChanged();
        };
    });
}

void Playtester::startOnce()
{
    if (!m_started)
        start();
}

void Playtester::cancel()
{
    m_pause.stop();
    m_job.cancel();
    emit stateChanged();
}

void Playtester::setPinned(bool pin)
{
    m_pinned = pin ? m_latest : nullptr;
    emit runsChanged();
    emit stateChanged();
}

bool Playtester::isCurrent() const
{
    return m_latest && m_latest->settings == settings() && *m_latest->world == m_document.world();
}

void Playtester::rerunSoon()
{
    m_obstacle.clear();
    if (m_started && m_rerunning) {
        m_pause.start();
        m_job.cancel();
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

QString obstacleToPlay(const World& world, const PlaytestSettings& settings)
{
    for (const Problem& problem : checkWorld(world)) {
        if (problem.severity == Severity::Error)
            return "Fix this in Edit, and bots can play: " + problem.message;
    }
    const QString obstacle = settings.wholeMatches ? obstacleToMatches(world, settings.bots) : QString();
    return obstacle.isEmpty() ? obstacle : "Bots cannot play: " + obstacle;
}

} // namespace kz
