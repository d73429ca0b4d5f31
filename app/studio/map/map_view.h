#pragma once

#include "app/studio/map/heat_map.h"
#include "app/studio/map/terrain_painter.h"
#include "engine/world/world.h"

#include <QWidget>

namespace kz {

/// Shows a level's terrain and portals, with panning and zooming. A cell is always a whole number of device
/// pixels. "Map" coordinates are in cells, with fractions: the middle of cell (0, 0) is (0.5, 0.5).
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// These copy what they need, and keep the view where it is.
    void setLevel(const World& world, const Level& level);
    void setTerrain(const World& world, TerrainGrid grid, std::vector<Cell> portals = {});
    const TerrainGrid& terrain() const { return m_terrain; }

    void setHeatMap(const std::optional<HeatMap>& heat);
    bool hasHeatMap() const { return !m_heatImage.isNull(); }
    void setGridVisible(bool visible);
    /// On by default. Turn it off where Space means something else.
    void setSpacePans(bool pans) { m_spacePans = pans; }

    /// Shows the whole level, and keeps doing so until the view is panned or zoomed.
    void fit();
    bool isFitted() const { return m_fitted; }
    void zoomIn();
    void zoomOut();
    void resetZoom() { setCellSize(normalCellSize); }
    /// In widget pixels. The point under `anchor`, or the middle, stays where it is.
    void setCellSize(double size, std::optional<QPointF> anchor = {});
    double cellSize() const { return m_side / devicePixelRatioF(); }
    int zoomPercent() const { return qRound(100 * cellSize() / normalCellSize); }
    void centreOn(QPointF mapPoint);
    QPointF centre() const { return m_centre; }
    void panBy(QPointF pixels);

    QPointF toMap(QPointF point) const;
    QPointF fromMap(QPointF mapPoint) const;
    /// May lie outside the level.
    Cell cellAt(QPointF point) const;
    QRectF rectOf(Cell cell) const { return rectOf(Area{cell.x, cell.y, 1, 1}); }
    QRectF rectOf(const Area& area) const;
    /// The cells of the level that are on screen.
    Area visibleArea() const;
    /// The cell under the pointer, on the level or off it.
    std::optional<Cell> hoveredCell() const;

    QSize sizeHint() const override { return {640, 400}; }

signals:
    void viewChanged();
    void hoveredCellChanged();
    /// The user, not a call, moved the view: a following camera should let go.
    void userPanned();

protected:
    /// Draws over the terrain, in widget coordinates.
    virtual void paintOverMap(QPainter&) {}
    /// Mouse events that panning did not take. A double click is a press too.
    virtual void mapPressed(QMouseEvent*) {}
    virtual void mapMoved(QMouseEvent*) {}
    virtual void mapReleased(QMouseEvent*) {}
    /// The same level, with some of its cells changed.
    void updateTerrain(TerrainGrid grid);
    /// Pixels at the top that fit() keeps clear of the level.
    void setHeadroom(int pixels);
    /// Of animated tiles.
    void setArtFrame(int frame);
    /// The pointer's shape while not panning.
    void setMapCursor(Qt::CursorShape shape);
    /// Draws part of any grid, such as the level as an edit would leave it.
    void paintTerrain(QPainter& painter, const TerrainGrid& grid, const Area& part);
    std::optional<QPointF> pointerPosition() const { return m_pointer; }
    bool isPanning() const { return m_panButton != Qt::NoButton; }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    static constexpr double normalCellSize = 16;

    QPoint deviceOrigin() const;
    void moveView(QPointF mapCentre, int side);
    void zoomBy(double factor, std::optional<QPointF> anchor);
    void setPointer(std::optional<QPointF> point);
    void updateCursor();

    TerrainGrid m_terrain;
    std::vector<Cell> m_portals;
    Appearance m_portalLook;
    TerrainPainter m_terrainPainter;
    QImage m_heatImage;
    QString m_heatTitle;
    double m_heatPeak = 0;

    int m_side = 16;          ///< Of a cell, in device pixels.
    double m_zoomResidue = 1; ///< Zoom asked for that has not yet made a whole pixel.
    QPointF m_centre;
    int m_headroom = 0;
    bool m_fitted = true;
    bool m_gridVisible = false;
    bool m_spacePans = true;
    bool m_spaceHeld = false;
    Qt::MouseButton m_panButton = Qt::NoButton;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
    std::optional<QPointF> m_pointer;
    std::optional<Cell> m_announcedCell;
};

} // namespace kz
