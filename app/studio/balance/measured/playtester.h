#pragma once

#include "app/studio/balance/background_job.h"
#include "app/studio/balance/matches/match_report.h"
#include "engine/balance/playtest.h"

#include <QTimer>

namespace kz {

class WorldDocument;

/// A finished playtest, and what it was a test of.
struct PlaytestRun {
    SharedWorld world;
    PlaytestSettings settings;
    PlaytestResult result;
    SharedReport report; ///< Null unless it played whole matches.
};

using SharedRun = std::shared_ptr<const PlaytestRun>;

/// Playtests a document in the background. Once it has been started, it runs again shortly after each edit.
class Playtester : public QObject {
    Q_OBJECT

public:
    explicit Playtester(const WorldDocument& document, QObject* parent = nullptr);

    const WorldDocument& document() const { return m_document; }
    /// A world that has matches is played in whole ones. Its settings are kept apart from an endless world's.
    PlaytestSettings settings() const;
    void setSettings(const PlaytestSettings& wanted);
    void setRerunning(bool rerunning);

    /// Replaces any run that is under way.
    void start();
    /// The same, unless this document has been playtested already.
    void startOnce();
    void cancel();
    /// Also true while a rerun waits for the edits to pause.
    bool isBusy() const { return m_job.isBusy() || m_pause.isActive(); }
    const BackgroundJob& job() const { return m_job; }

    /// These may be null.
    const SharedRun& latest() const { return m_latest; }
    const SharedRun& pinned() const { return m_pinned; }
    /// The pinned run, unless it is the latest too.
    SharedRun compared() const { return m_pinned == m_latest ? nullptr : m_pinned; }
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
    void rerunSoon();
    void forget();

    const WorldDocument& m_document;
    PlaytestSettings m_forGames{.seconds = 300, .games = 16, .skill = std::nullopt};
    PlaytestSettings m_forMatches{.games = 200, .wholeMatches = true};
    bool m_rerunning = true;
    bool m_started = false;
    QTimer m_pause;
    BackgroundJob m_job{this};
    SharedRun m_latest;
    SharedRun m_pinned;
    QString m_obstacle;
};

/// Why bots cannot play the world by these settings. Empty if they can.
QString obstacleToPlay(const World& world, const PlaytestSettings& settings);

} // namespace kz
