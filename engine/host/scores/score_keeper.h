#pragma once

#include "engine/host/mailbox.h"
#include "engine/host/scores/standing.h"

#include <condition_variable>
#include <thread>

namespace kz {

class ScoreStore;

/// Where scores and bans are kept unless the user says otherwise.
QString defaultDataFolder();

/// Keeps the scores on a thread of its own, so that no disk can hold up its caller. It writes twice a second,
/// and once more as it is destroyed.
class ScoreKeeper : public QObject {
    Q_OBJECT

public:
    /// With no folder the scores last only as long as this does. One that cannot be used is tried again and
    /// again.
    explicit ScoreKeeper(const QString& folder);
    ~ScoreKeeper() override;

    static QString pathIn(const QString& folder) { return folder + "/scores.sqlite"; }

    /// Connect to the signals first. They are emitted on the owner's thread.
    void start() { m_thread = std::thread(&ScoreKeeper::keep, this, m_path); }
    void record(const std::vector<Bout>& bouts);
    /// The ranking will include these, wherever they stand.
    void follow(QStringList names);
    void remove(const QString& name);
    void endSeason();
    /// Writes what is left. Returns a message if some fights could not be written, else nothing.
    QString stop();

signals:
    /// Also when another host that shares the folder has changed it.
    void rankingChanged(const kz::Ranking& ranking);
    /// Once for each spell of trouble.
    void failed(const QString& message);

private:
    struct Errands {
        QStringList followed;
        QStringList removed;
        bool endsSeason = false;
    };

    /// Does those that are waiting, and returns the names to follow.
    QStringList runErrands(ScoreStore& store);
    void report(const QString& message);
    void keep(const QString& path);
    /// Waits for the next turn, and adds what has been recorded since the last. False if it is the final one.
    bool collect(std::vector<Bout>& bouts);

    Mailbox m_toOwner;
    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::vector<Bout> m_recorded;
    Errands m_errands;
    bool m_stopping = false;
    QString m_path;
    QString m_lost;
    std::thread m_thread;
};

} // namespace kz
