#pragma once

#include <QImage>
#include <QWidget>

namespace kz {

class GameModel;
class MapView;
class WatchCamera;

/// The whole level in a corner of a map, while the map does not show it all. Click or drag to look there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    /// It becomes the map's child.
    Minimap(MapView& map, const GameModel& model, WatchCamera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void arrange();
    void redraw();

    MapView& m_map;
    const GameModel& m_model;
    WatchCamera& m_camera;
    std::pair<std::shared_ptr<const void>, int> m_level; ///< The world and level of m_terrain.
    QImage m_terrain;
    QImage m_picture; ///< With the mobs. Null when out of date.
    double m_scale = 1;
};

} // namespace kz
