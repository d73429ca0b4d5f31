#pragma once

#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"

#include <QtWidgets>

namespace kz::test {

/// One level named "A" with these rows, a Goblin and a Hunter.
World worldWithMap(const QString& rows);
World openWorld(int width, int height);

/// An Edit workspace in a window of its own, worked through that window's mouse and keyboard.
class Editor {
public:
    explicit Editor(World initial);

    WorldDocument& document() { return m_document; }
    EditWorkspace& workspace() { return m_workspace; }
    EditSession& session() { return m_workspace.session(); }
    EditCanvas& canvas() { return m_workspace.canvas(); }
    QUndoStack& history() { return *m_document.undoStack(); }
    const World& world() { return m_document.world(); }
    const Level& level() { return session().level(); }
    /// The current level's rows, parted by spaces.
    QString map();
    QString warning();

    /// In the window's coordinates.
    QPoint pointOf(Cell cell);
    QPoint pointOf(QPointF mapPoint);
    QWindow* window() { return m_workspace.windowHandle(); }

    void hover(Cell cell);
    void press(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void release(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {});
    void dragPoints(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                    Qt::KeyboardModifiers keys = {});
    /// Presses each of "Ctrl+A, Del" in turn.
    void keys(const QString& sequence);
    void trigger(const char* id);

    /// The shown widget with that accessible name.
    template <typename Widget>
    Widget* find(const QString& name)
    {
        QCoreApplication::processEvents();
        for (Widget* widget : m_workspace.findChildren<Widget*>()) {
            if (widget->accessibleName() == name && widget->isVisible())
                return widget;
        }
        qFatal("Nothing named %s is shown", qPrintable(name));
    }

    QPoint rowPoint(const QString& list, int row);
    void clickRow(const QString& list, int row);
    /// Clicks a thing in the palette.
    void choose(const QString& thing);
    /// Replaces a field's text, and presses Enter.
    void type(const QString& field, const QString& text);

private:
    WorldDocument m_document;
    EditWorkspace m_workspace;
};

} // namespace kz::test
