#include "app/studio/art/pixel_canvas.h"

#include "app/studio/widgets/focus.h"
#include "app/studio/widgets/swatch.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

class SquareFrame : public QWidget {
protected:
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        const int side = std::min(width(), height()) / artSide * artSide;
        findChild<QWidget*>()->setGeometry((width() - side) / 2, (height() - side) / 2, side, side);
    }
};

} // namespace

QWidget* PixelCanvas::framed(ArtSession& session)
{
    auto* frame = new SquareFrame;
    frame->setMinimumSize(20 * artSide, 20 * artSide);
    frame->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    frame->setFocusProxy(new PixelCanvas(session, frame));
    return frame;
}

PixelCanvas::PixelCanvas(ArtSession& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setObjectName("art.canvas");
    setAccessibleName("Pixels");
    setAccessibleDescription("The arrow keys move from pixel to pixel, and Space uses the tool.");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    connect(&session, &ArtSession::changed, this, qOverload<>(&QWidget::update));
    // An undo in the middle of a stroke ends it.
    connect(&session.document(), &WorldDocument::changed, this, [this] {
        if (!m_isEditing)
            m_stroke.reset();
    });
}

void PixelCanvas::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_session.drawing())
        return;
    QPainter painter(this);
    const PixelGrid grid = m_session.grid();
    const ArtPalette colours = m_session.colours();
    const QSize size(width() / grid.width, height() / artSide);
    const auto rectOf = [&](Cell cell) {
        return QRect({cell.x * size.width(), cell.y * size.height()}, size);
    };
    painter.setPen(QColor(128, 128, 128, 70));
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            fillSwatch(painter, rectOf({x, y}), colours[grid.at({x, y})]);
            painter.drawRect(rectOf({x, y}));
        }
    }
    if (m_cursor && grid.bounds().contains(*m_cursor)) {
        painter.setPen(QPen(currentTheme().accent, 2));
        painter.drawRect(rectOf(*m_cursor).adjusted(1, 1, -1, -1));
    }
}

Cell PixelCanvas::cellAt(QPointF point) const
{
    return {qFloor(point.x() * m_session.grid().width / width()), qFloor(point.y() * artSide / height())};
}

void PixelCanvas::useTool(Cell cell, uint8_t value, ArtTool tool)
{
    PixelGrid grid = m_session.grid();
    if (!grid.bounds().contains(cell))
        return;
    switch (tool) {
    case ArtTool::Pencil: m_stroke = {cell, value}; return drawTo(cell);
    case ArtTool::Fill: grid.fill(cell, value); return m_session.setGrid("Fill", grid);
    case ArtTool::Picker:
        m_session.chooseInk(grid.at(cell));
        if (m_session.tool() == ArtTool::Picker)
            m_session.chooseTool(ArtTool::Pencil);
    }
}

void PixelCanvas::drawTo(Cell cell)
{
    if (!m_stroke)
        return;
    const QScopedValueRollback editing(m_isEditing, true);
    PixelGrid grid = m_session.grid();
    grid.drawLine(std::exchange(m_stroke->last, cell), cell, m_stroke->value);
    m_session.setGrid("Draw on", grid, Step::Continue);
}

void PixelCanvas::endStroke()
{
    m_stroke.reset();
    m_session.document().endStep();
}

void PixelCanvas::mousePressEvent(QMouseEvent* event)
{
    if (!m_session.drawing() || (event->button() != Qt::LeftButton && event->button() != Qt::RightButton))
        return;
    endStroke();
    // Many Linux desktops keep Alt+click for moving the window.
    const bool picks = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    useTool(cellAt(event->position()), event->button() == Qt::LeftButton ? m_session.ink() : 0,
            picks ? ArtTool::Picker : m_session.tool());
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_session.drawing())
        return;
    const Cell cell = cellAt(event->position());
    if (std::exchange(m_cursor, cell) != cell)
        update();
    drawTo(cell);
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    endStroke();
}

void PixelCanvas::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, Direction> arrows{{Qt::Key_Up, Direction::Up},
                                              {Qt::Key_Down, Direction::Down},
                                              {Qt::Key_Left, Direction::Left},
                                              {Qt::Key_Right, Direction::Right}};
    if (m_session.drawing() && arrows.contains(event->key())) {
        const Cell next = m_cursor ? stepped(*m_cursor, arrows[event->key()]) : Cell{};
        m_cursor = {std::clamp(next.x, 0, m_session.grid().width - 1), std::clamp(next.y, 0, artSide - 1)};
        update();
    } else if (m_session.drawing() && m_cursor && event->key() == Qt::Key_Space) {
        useTool(*m_cursor, m_session.ink(), m_session.tool());
        endStroke();
    } else if (m_stroke && event->key() == Qt::Key_Escape) {
        m_session.document().cancelStep();
        endStroke();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PixelCanvas::enterEvent(QEnterEvent* /*event*/)
{
    // So that the arrows and Space work without a click, which would draw.
    if (!isTyping())
        setFocus(Qt::MouseFocusReason);
}

void PixelCanvas::leaveEvent(QEvent* /*event*/)
{
    m_cursor.reset();
    update();
}

} // namespace kz
