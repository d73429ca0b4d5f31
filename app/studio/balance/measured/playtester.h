#pragma once

#include "engine/balance/playtest.h"

#include <QFutureWatcher>
#include <QTimer>

namespace kz {

class WorldDocument;

/// A finished playtest, and what it was a test of.
struct PlaytestRun {
    SharedWorld world;
    PlaytestSettings settings;
    PlaytestResult result;
};

using SharedRun = std::shared_ptr<const PlaytestRun>;

/// Playtests a document in the background. Once it has been started, it runs again shortly after each edit.
class Playtester : public QObject {
    Q_OBJECT

public:
    explicit Playtester(const WorldDocument& document, QObject* parent = nullptr);
    ~Playtester() override;

    const WorldDocument& document() const { return m_document; }
    const PlaytestSettings& settings() const { return m_settings; }
    void setSettings(const PlaytestSettings& wanted);
    void setRerunning(bool rerunning);

    /// Replaces any run that is under way.
    void start();
    /// The same, unless this document has been playtested already.
    void startOnce();
    void cancel();
    /// Also true while a rerun waits for the edits to pause.
    bool isBusy() const { return m_wanted || m_pause.isActive(); }
    /// From 0 to 1.
    double progress() const;

    /// These may be null.
    const SharedRun& latest() const { return m_latest; }
    const SharedRun& pinned() const { return m_pinned; }
    /// Keeps the latest run to compare later ones with, or lets it go.
    void setPinned(bool pin);
    /// Whether the latest run is of the present world and settings.
    bool isCurrent() const;
    /// Why the last attempt could not run. Empty if it could.
    const QString& obstacle() const { return m_obstacle; }

signals:
    void stateChanged();
    /// latest() or pinned() has changed.
    void runsChanged();

private:
    struct Attempt {
        SharedRun run;
        QString obstacle;
    };

    void launch();
    void collect();
    void rerunSoon();
    void forget();

    const WorldDocument& m_document;
    PlaytestSettings m_settings{.seconds = 300, .games = 16, .skill = std::nullopt};
    bool m_rerunning = true;
    bool m_started = false;
    bool m_wanted = false; ///< A run is under way, or will be as soon as a cancelled one has stopped.
    QTimer m_pause;
    QFutureWatcher<Attempt> m_watcher;
    std::shared_ptr<PlaytestProgress> m_progress; ///< Set from launch() to collect().
    Tick m_totalTicks = 1;
    SharedRun m_latest;
    SharedRun m_pinned;
    QString m_obstacle;
};

} // namespace kz
