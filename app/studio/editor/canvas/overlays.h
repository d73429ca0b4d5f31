#pragma once

#include "app/studio/editor/model/cell_set.h"
#include "engine/world/art/appearance.h"
#include "engine/world/problem.h"

#include <QColor>
#include <QImage>

#include <map>

class QPainter;

namespace kz {

class MapView;

/// Maps are dark in both themes, so what is drawn on them has colours of its own.
inline constexpr QColor selectionColour{0x6c, 0xb6, 0xff};
inline constexpr QColor portalColour{0xc4, 0xa1, 0xff};
inline constexpr QColor guideColour{0xff, 0xd8, 0x6b};
inline constexpr QColor errorColour{0xff, 0x7a, 0x70};
inline constexpr QColor liveColour{0x62, 0xd9, 0x8a};
/// Far from the heat map's violet, red and yellow.
inline constexpr QColor sightColour{0x3d, 0xe0, 0xd0};

/// Looks translucent on a map, but is opaque, which Qt draws far more quickly.
QColor dimmed(const QColor& colour, double share);

/// The marks that the editor draws over a map, at a cost that depends only on what is on screen.
class Overlay {
public:
    Overlay(QPainter& target, const MapView& shown) : m_painter(target), m_view(shown) {}

    QPainter& painter() const { return m_painter; }
    const MapView& view() const { return m_view; }
    QPointF centreOf(Cell cell) const;
    /// A cell's square, enlarged when it would be too small to make out.
    QRectF badgeOf(Cell cell) const;
    bool shows(const QRectF& rect) const;

    void frame(const QRectF& rect, const QColor& colour, double width = 1) const;
    void region(const CellSet& cells, const QColor& colour, int fillAlpha) const;
    void line(QPointF from, QPointF to, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) const;
    void arrow(Cell from, Cell to, const QColor& colour) const;
    /// `along` has a length of 1.
    void arrowHead(QPointF middle, QPointF along, const QColor& colour) const;
    /// The appearance must last as long as the overlay.
    void figure(Cell cell, const Appearance& appearance) const;
    /// Small text on a dark plate whose top left corner is at `corner`, or as near as the view allows.
    void tag(QPointF corner, const QString& text, const QColor& colour) const;
    /// No later label will cover it.
    void keepClear(const QRectF& rect) const;
    /// A tag above a cell, or on another side if that is taken. Left out if all four are.
    void label(Cell cell, const QString& text, const QColor& colour) const;

    void pageBorders() const;
    void mirrorAxes(bool leftRight, bool topBottom) const;
    /// The cells within `steps` of an area.
    void range(const Area& area, int steps, const QColor& colour) const;
    void problem(Cell cell, Severity severity) const;

private:
    void outline(const CellSet& cells, const Area& area, const QColor& colour) const;

    QSize plateSize(const QString& text) const;

    QPainter& m_painter;
    const MapView& m_view;
    mutable std::map<std::pair<const Drawing*, uint32_t>, QImage> m_figures;
    mutable std::vector<QRectF> m_taken;
};

} // namespace kz
