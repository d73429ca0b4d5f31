#pragma once

#include "engine/export/csv.h"

#include <qcustomplot.h>

namespace kz {

/// A plot in the Studio's colours. Hovering shows values, and its context menu exports PNG and CSV.
class Plot : public QCustomPlot {
    Q_OBJECT

public:
    /// `title` names it to screen readers and in exported files. Put units in the axis labels.
    Plot(const QString& title, const QString& xLabel, const QString& yLabel, QWidget* parent = nullptr);

    /// Plain text for a point of the widget. By default, each named series' value at the nearest key.
    virtual QString hoverText(QPointF point) const;
    /// What CSV holds. By default a row for each key and a column for each named series.
    virtual Table table() const;
    QByteArray png();

    /// Shown in place of the data while it is not empty: say how to fill the plot.
    void setPlaceholder(const QString& text);

public slots:
    /// These ask for a file name.
    void exportPng();
    void exportCsv();

signals:
    /// Axes and legend are already recoloured; recolour the series.
    void themeChanged();

protected:
    static void styleAxis(QCPAxis* axis);

    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void restyle();
    QList<QCPAbstractPlottable*> namedSeries() const;

    QCPItemText* m_placeholder;
};

} // namespace kz
