#pragma once

#include "app/studio/plot/plot.h"

namespace kz {

/// A plot that is filled just before it is drawn, so that a burst of changes costs one refill and a hidden
/// plot costs none.
class DataPlot : public Plot {
    Q_OBJECT

public:
    DataPlot(const QString& title, const QString& xLabel, const QString& yLabel);

    /// Its data has changed.
    void invalidate();

protected:
    /// Sets the data, and the colours from currentTheme().
    virtual void refill() = 0;

    /// What a press would do here. Qt::ArrowCursor for nothing.
    virtual Qt::CursorShape cursorAt(QPointF) const { return Qt::ArrowCursor; }
    virtual void pressed(QPointF) {}
    virtual void dragged(QPointF) {}
    virtual void released() {}
    bool isDragging() const { return m_dragging; }

    /// Draws within the axes, on a layer such as "grid" (under the series) or "axes" (over them).
    void addPainter(const QString& layerName, std::function<void(QPainter&)> paint);
    /// A series of markers with no line.
    QCPGraph* addMarkers(const QString& name, QCPAxis* keyAxis, QCPAxis* valueAxis);
    /// Puts the legend in a row above the axes.
    void showLegend();
    /// A hidden series also leaves the legend, the hover text and the CSV.
    static void setShown(QCPAbstractPlottable* series, bool shown);
    static void setPercentRange(QCPAxis* axis);
    static void setWholeTicks(QCPAxis* axis);
    static void setTickNames(QCPAxis* axis, const QMap<double, QString>& names);
    /// For saved and pinned values.
    static QPen ghostPen(Qt::PenStyle style = Qt::SolidLine);
    static void drawHandle(QPainter& painter, QPointF centre);
    static void drawSavedHandle(QPainter& painter, QPointF centre);
    /// Text on a small plate beside a point, kept within the axes.
    void drawCallout(QPainter& painter, QPointF point, const QString& text) const;
    QString elided(const QString& name, int pixels) const;

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool m_stale = true;
    bool m_dragging = false;
};

/// The colour of a cell or a surface: from the plot's plain ground at 0 towards `tint`.
QColor shadeOf(const QColor& tint, double strength);

} // namespace kz
