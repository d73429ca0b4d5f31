#pragma once

#include "app/studio/editor/canvas/link_layer.h"
#include "app/studio/editor/canvas/live_layer.h"
#include "app/studio/editor/canvas/object_painter.h"
#include "app/studio/editor/tools/tool.h"
#include "app/studio/map/map_view.h"

#include <QVariantAnimation>

class QMenu;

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
    QString statusText();
    /// Draws a running game's players and mobs. A null world takes them away.
    void showLive(const SharedWorld& world, std::span<const Body> bodies);
    /// Opened by a right click in a tool for objects, and by the Menu key. It starts empty.
    QMenu* contextMenu() const { return m_menu; }
    /// The cell that a command means by "here": the one under the pointer, or where the context menu was
    /// opened, or else the middle of what is selected or of the view.
    Cell pointedCell() const;
    /// False while routes are still being found.
    bool hasAllRoutes() { return m_objects.hasAllRoutes(); }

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
    Pointer pointer();
    Tool& activeTool() const { return m_session.held() ? *m_paster : *m_tool; }
    void chooseForMenu(const Pointer& pressed);
    void openMenu(Cell cell);
    void track(const QMouseEvent* event);
    void setModifiers(const QKeyEvent* event);
    void callTool(const std::function<void()>& call);
    void abandonDrag();
    void refreshPreview();
    void paintPreview(const Overlay& overlay);

    EditSession& m_session;
    ObjectPainter m_objects;
    LiveLayer m_live;
    QMenu* m_menu;
    std::optional<Cell> m_menuCell; ///< From the press that opens the menu until it has closed.
    LinkLayer m_links;
    ToolKind m_kind;
    std::unique_ptr<Tool> m_tool;
    std::unique_ptr<Tool> m_picker; ///< The right button's tool.
    std::unique_ptr<Tool> m_paster;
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
