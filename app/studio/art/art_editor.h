#pragma once

#include "app/studio/art/art_session.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QStackedWidget;
class QTabBar;

namespace kz {

class Banner;
class DrawingForm;

/// The pixel editor: a window beside the Studio's, so that the map and a hosted game stay in sight.
class ArtEditor : public QMainWindow {
    Q_OBJECT

public:
    /// Shows the one that belongs to the window that `owner` is in, making it if there is none.
    static ArtEditor* open(WorldDocument& document, QWidget* owner);
    /// The entries that lead to it from another window.
    static void fillMenu(QMenu* menu, WorldDocument& document, QWidget* owner);

    ArtEditor(WorldDocument& document, QWidget* parent);
    ~ArtEditor() override;

    ArtSession& session() const { return *m_session; }
    void showDrawingSettings();
    void showAtariSettings();
    void startRenaming();
    /// Asks what to take from a picture, a font or a FontMaker view.
    void importFile(const QString& path);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QAction* action(const char* id) const;
    QWidget* makeList();
    QWidget* makeEasel();
    QWidget* makeWelcome();
    void showList();
    void refresh();

    ArtSession* m_session;
    Banner* m_banner;
    QListWidget* m_list;
    std::vector<Drawing> m_listed;
    QStackedWidget* m_middle;
    QTabBar* m_pages;
    QLabel* m_pageHelp;
    QTabWidget* m_forms;
    DrawingForm* m_drawingForm;
};

} // namespace kz
