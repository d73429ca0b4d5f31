#pragma once

#include "engine/balance/matches/deaths.h"

#include <QWidget>

class QLabel;

namespace kz {

class FittingChoice;
class Playtester;
class PlaytestMap;
class Replayer;

/// The heat map, with filters for its deaths, and what kills on a chosen cell. Its actions() belong in a
/// menu.
class HeatView : public QWidget {
    Q_OBJECT

public:
    HeatView(const Playtester& playtester, Replayer& replayer);

    PlaytestMap& map() const { return *m_map; }

private:
    void listFilters();
    /// Without a cell, a game's deadliest is chosen.
    void choose(std::optional<Cell> cell);
    void listDeaths(const DeathFilter& filter);

    const Playtester& m_playtester;
    PlaytestMap* m_map;
    std::array<FittingChoice*, 3> m_filters{};
    QWidget* m_filterRow;
    QLabel* m_explanation;
    FittingChoice* m_deaths;
    QWidget* m_deathRow;
    QAction* m_watch;
    std::optional<Cell> m_clicked;
    std::vector<Death> m_listed;
};

} // namespace kz
