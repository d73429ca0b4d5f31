#pragma once

class QMenu;
class QToolBar;
class QWidget;

namespace kz {

class EditCanvas;
class EditSession;

/// Declares the editor's actions, and puts each in its menu and tool bar. `owner` keeps them.
struct EditCommands {
    QWidget* owner;
    EditSession* session;
    EditCanvas* canvas;

    void addTools(QMenu* menu, QToolBar* bar) const;
    void addTerrains(QMenu* menu) const;
    void addBrushOptions(QMenu* menu, QToolBar* bar) const;
    void addView(QMenu* menu, QToolBar* bar) const;
};

} // namespace kz
