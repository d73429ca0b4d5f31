#pragma once

#include "app/studio/balance/measured/playtester.h"
#include "app/studio/map/map_view.h"
#include "app/studio/widgets/csv.h"

#include <QHash>

class QComboBox;

namespace kz {

/// A level of the document under the latest playtest's deaths or traffic.
class PlaytestMap : public MapView {
    Q_OBJECT

public:
    PlaytestMap(const WorldDocument& document, const Playtester& playtester);

    /// The choices of level and of heat map and the export button, for the caller to place.
    QList<QWidget*> controls() const;
    /// The heat of every cell that has any.
    Table table() const;

signals:
    /// By level name.
    void heatMapsChanged(const QHash<QString, kz::HeatMap>& byLevel);

protected:
    void paintOverMap(QPainter& painter) override;
    void mapMoved(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void listLevels();
    void makeHeatMaps();
    void showLevel();
    void exportPng();
    const Level& shownLevel() const;
    const HeatMap* shownHeat() const;

    const WorldDocument& m_document;
    const Playtester& m_playtester;
    QComboBox* m_level;
    QComboBox* m_layer;
    QWidget* m_export = nullptr;
    QHash<QString, HeatMap> m_heatMaps;
};

} // namespace kz
