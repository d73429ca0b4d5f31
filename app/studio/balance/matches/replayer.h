#pragma once

#include "app/studio/balance/measured/playtester.h"

#include <QTemporaryDir>

namespace kz {

/// A recording, and the moment and the place in it that are worth seeing.
struct PlaytestReplay {
    QString path;
    Tick tick = 0;
    std::optional<Spot> spot;
};

/// Plays a game of the latest playtest again, into a temporary recording for Watch.
class Replayer : public QObject {
    Q_OBJECT

public:
    Replayer(const Playtester& playtester, QObject* parent);

    /// An index into the latest run's matches.
    void replayMatch(int match);
    /// From a few seconds before it.
    void replayDeath(const Death& death);
    const BackgroundJob& job() const { return *m_job; }

signals:
    void ready(const kz::PlaytestReplay& replay);
    void failed(const QString& message);

private:
    void record(int game, Tick tick, std::optional<Spot> spot);

    const Playtester& m_playtester;
    BackgroundJob* m_job;
    std::shared_ptr<QTemporaryDir> m_folder; ///< Holds the last recording.
};

} // namespace kz
