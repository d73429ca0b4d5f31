#pragma once

#include "app/studio/map/heat_map.h"

#include <QHash>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QToolButton;

namespace kz {

class HeatView;
class MatchPages;
class Playtester;
class Replayer;
class Tuning;

/// Runs playtests and shows how they went. The first starts when the page is first seen. Its actions() belong
/// in a menu.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    PlaytestPage(Tuning& tuning, Playtester& playtester, Replayer& replayer);

signals:
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);
    /// The user has started a run.
    void runAsked();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControls();
    void addPages(Tuning& tuning, Replayer& replayer);
    QWidget* makeFightsPage(Tuning& tuning);
    /// In a world with matches it has a page of its own, and the lifetimes take its place beside the fights.
    void placeHeatMap();
    /// In a low window, the kills above them need their space for a row each.
    void offerLifetimes();
    void showReports();
    void showState();
    QString stateText() const;

    Playtester& m_playtester;
    QAction* m_run;
    QAction* m_cancel;
    QAction* m_pin;
    QList<QToolButton*> m_buttons;
    QLabel* m_state;
    MatchPages* m_pages;
    HeatView* m_heat;
    QWidget* m_lifetimes;
    QBoxLayout* m_deathsPage;
    QBoxLayout* m_fightsLeft;
    QBoxLayout* m_fightsRight;
    bool m_showsKills = false;
};

} // namespace kz
