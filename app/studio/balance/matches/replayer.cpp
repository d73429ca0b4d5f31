#include "app/studio/balance/matches/replayer.h"

#include "engine/balance/matches/replay.h"

namespace kz {

Replayer::Replayer(const Playtester& playtester, QObject* parent)
    : QObject(parent)
    , m_playtester(playtester)
    , m_job(new BackgroundJob(this))
{}

void Replayer::replayMatch(int match)
{
    const PlayedMatch& played = m_playtester.latest()->result.played.at(match);
    record(played.game, played.firstTick, {});
}

void Replayer::replayDeath(const Death& death)
{
    constexpr int secondsBefore = 4;
    const int tickRate = m_playtester.latest()->world->rules.tickRate;
    record(death.game, std::max<Tick>(0, death.tick - secondsBefore * tickRate), death.spot);
}

void Replayer::record(int game, Tick tick, std::optional<Spot> spot)
{
    m_job->start([=, this, run = m_playtester.latest()](PlaytestProgress& progress) -> BackgroundJob::Finish {
        const auto folder = std::make_shared<QTemporaryDir>();
        const QString name =
            QString(run->settings.wholeMatches ? "Playtest match %1.kzrec" : "Playtest game %1.kzrec");
        const PlaytestReplay replay{folder->filePath(name.arg(game + 1)), tick, spot};
        const QString cause = folder->isValid()
                                  ? recordGame(run->world, run->settings, game, replay.path, progress)
                                  : folder->errorString();
        return [this, folder, replay, cause] {
            if (!cause.isEmpty()) {
                emit failed("The replay could not be written: " + cause);
                return;
            }
            emit ready(replay);
            m_folder = folder;
        };
    });
}

} // namespace kz
