#pragma once

#include "app/studio/balance/matches/match_report.h"
#include "engine/balance/matches/match_watcher.h"

#include <QWidget>

class QLabel;

namespace kz {

class MatchPages;
class MeasuredPlot;
class Playtester;
class TrendPlot;
class Tuning;

/// The hosted game's matches and fights, beside what was predicted for them. Its actions() belong in a menu.
class LivePage : public QWidget {
    Q_OBJECT

public:
    LivePage(Tuning& tuning, Playtester& playtester);

    /// A game that starts is counted afresh. One that stops leaves its figures.
    void setHosting(bool hosting);
    /// Takes each frame of the game. An edit has the matches counted afresh, and the fights whose odds it
    /// alters.
    void see(const GameView& view);

signals:
    /// Of matches or, in a world without them, of fights.
    void countChanged(qint64 count);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void predict();
    void startAfresh();
    void showFights();
    void showMatches();

    Playtester& m_playtester;
    MatchWatcher m_watcher;
    SharedReport m_report;
    FightLedger m_fights;
    SharedWorld m_world; ///< Of all that has been counted.
    bool m_hosting = false;
    QAction* m_clear;
    QLabel* m_state;
    MatchPages* m_pages;
    MeasuredPlot* m_rates;
    TrendPlot* m_trend;
};

} // namespace kz
