#pragma once

class QMenu;
class QToolBar;
class QWidget;

namespace kz {

class EditCanvas;
class EditSession;

/// Declares the actions that select cells and objects, and that copy, paste, turn and delete them. `owner`
/// keeps them. They go in `menu`, and some in `bar` and in the canvas's context menu.
void addSelectionCommands(QWidget* owner, EditSession& session, EditCanvas& canvas, QMenu* menu,
                          QToolBar* bar);

} // namespace kz
