#pragma once

#include "app/studio/art/art_session.h"

#include <QWidget>

namespace kz {

/// The session's page, large, to draw on. Its pixels fill the widget. The right button draws with the first
/// ink.
class PixelCanvas : public QWidget {
public:
    /// A widget of any shape, with a square canvas in its middle.
    static QWidget* framed(ArtSession& session);

    PixelCanvas(ArtSession& session, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    struct Stroke {
        Cell last;
        uint8_t value = 0;
    };

    Cell cellAt(QPointF point) const;
    void useTool(Cell cell, uint8_t value, ArtTool tool);
    void drawTo(Cell cell);
    void endStroke();

    ArtSession& m_session;
    std::optional<Stroke> m_stroke;
    bool m_isEditing = false;
    std::optional<Cell> m_cursor; ///< Under the pointer, or where the arrow keys took it.
};

} // namespace kz
