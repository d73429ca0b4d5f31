#pragma once

#include "app/studio/editor/canvas/object_painter.h"
#include "app/studio/editor/tools/tool.h"
#include "app/studio/map/map_view.h"

#include <QVariantAnimation>

namespace kz {

/// Shows the current level, and hands the pointer to the current tool.
class EditCanvas : public MapView {
    Q_OBJECT

public:
    explicit EditCanvas(EditSession& session, QWidget* parent = nullptr);

    void setPagesVisible(bool visible);
    void setProblems(const Problems& problems);
    /// Takes back a drag, or lets go of what the tool was holding. False if there was neither.
    bool cancel();
    /// The cell under the pointer and what is on it, the size being dragged, and the zoom.
    QString statusText() const;

signals:
    void statusChanged();

protected:
    void paintOverMap(QPainter& painter) override;
    void mapPressed(QMouseEvent* event) override;
    void mapMoved(QMouseEvent* event) override;
    void mapReleased(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct View {
        double cellSize;
        QPointF centre;
    };

    void followSession();
    void followLevel();
    void reveal(Cell cell);
    Pointer pointer() const;
    void track(const QMouseEvent* event);
    void setModifiers(const QKeyEvent* event);
    void callTool(const std::function<void()>& call);
    void abandonDrag();
    void refreshPreview();
    void paintPreview(const Overlay& overlay);

    EditSession& m_session;
    ObjectPainter m_objects;
    ToolKind m_kind;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Tool> m_picker; ///< The right button's tool.
    Tool* m_dragging = nullptr;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    bool m_inTool = false;
    QPointF m_position;
    Qt::KeyboardModifiers m_modifiers;
    Preview m_preview;

    SharedWorld m_shownWorld;
    QString m_shownLevel;
    QHash<QString, View> m_views; ///< Of the levels that were left panned or zoomed.
    Problems m_problems;
    bool m_pagesVisible = false;
    Cell m_revealed;
    QVariantAnimation m_pulse;
};

} // namespace kz
