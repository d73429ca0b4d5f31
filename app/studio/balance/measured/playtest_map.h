#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "app/studio/map/map_view.h"
#include "engine/export/csv.h"

#include <QHash>

namespace kz {

class FittingChoice;

/// A level of the document under the latest playtest's deaths or traffic.
class PlaytestMap : public MapView {
    Q_OBJECT

public:
    PlaytestMap(const WorldDocument& document, const Playtester& playtester);

    /// The choices of level and of heat map and the export button, for the caller to place.
    QList<QWidget*> controls() const;
    /// The heat of every cell that has any.
    Table table() const;
    bool showsDeaths() const;
    /// Only the deaths that pass are shown. Its spot filters nothing, but is ringed.
    void setFilter(const DeathFilter& filter);
    /// As an index into the latest run's levels, if it had the level that is shown.
    std::optional<int> levelInRun() const;

signals:
    /// Another level or another heat map has been chosen.
    void subjectChanged();
    void cellClicked(kz::Cell cell);
    /// By level name.
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);

protected:
    void paintOverMap(QPainter& painter) override;
    void mapPressed(QMouseEvent* event) override;
    void mapMoved(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void listLevels();
    void startAtDeadliestLevel();
    void makeHeatMaps();
    void showLevel();
    const Level& shownLevel() const;
    const HeatMap* shownHeat() const;

    const WorldDocument& m_document;
    const Playtester& m_playtester;
    FittingChoice* m_level;
    FittingChoice* m_layer;
    QWidget* m_export = nullptr;
    bool m_hadRun = false;
    DeathFilter m_filter;
    std::optional<Cell> m_ringed;
    QHash<QString, HeatMap> m_heatMaps;
};

} // namespace kz
