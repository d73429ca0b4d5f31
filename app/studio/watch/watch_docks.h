#pragma once

class QDockWidget;

namespace kz {

class Workspace;

/// Watch's own docks, and how they share the window with the map and with any other pane.
struct WatchDocks {
    Workspace& workspace;
    QDockWidget* roster = nullptr;
    QDockWidget* log = nullptr;
    QDockWidget* wire = nullptr;
    QDockWidget* frame = nullptr;

    /// Gives them the places and sizes that suit the window's height.
    void arrange() const;
    /// Grows a dock at the side to the size that its pane asks for.
    void makeRoomFor(QDockWidget* dock) const;
    /// Hides the Frame tab. If it was in front, the log or the roster takes its place.
    void closeFrame() const;

private:
    /// As tabs beside the map, for a window too low to have any under it.
    void stack() const;
    /// The side takes the whole height, so that the roster has rows, and the docks under the map become tabs.
    void lengthenSide() const;
};

} // namespace kz
