#pragma once

#include "engine/record/footage.h"

#include <QWidget>

namespace kz {

class Timeline;

/// The strip that is clicked and dragged to seek. It marks matches, kills, and the ends of a clip.
class TimelineTrack : public QWidget {
    Q_OBJECT

public:
    struct Clip {
        std::optional<record::Position> first;
        std::optional<record::Position> last;
    };

    explicit TimelineTrack(Timeline& timeline);

    const Clip& clip() const { return m_clip; }
    void setClip(const Clip& ends);
    /// Needs footage.
    double xOf(record::Position position) const;

    QSize sizeHint() const override { return {240, 28}; }
    QSize minimumSizeHint() const override { return {80, 28}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF groove() const;
    record::Position positionAt(double x) const;
    void paintMatches(QPainter& painter) const;
    QString describe(record::Position position) const;
    void paintKills(QPainter& painter) const;

    Timeline& m_timeline;
    Clip m_clip;
    std::optional<bool> m_wasPlaying; ///< Set during a drag.
};

} // namespace kz
