#pragma once

#include "app/studio/watch/lazy_refresh.h"

#include <QToolBar>

class QComboBox;

namespace kz {

class GameModel;
class WatchCamera;

/// The strip above the map: which game, which level, and buttons for actions.
class WatchBar : public QToolBar {
    Q_OBJECT

public:
    WatchBar(const GameModel& model, WatchCamera& camera, QWidget* parent = nullptr);

    /// Editable. Its items are addresses, as parseAddress() reads them.
    QComboBox* addressBox() const { return m_address; }
    /// Fills the address box's list afresh, and keeps what has been typed there.
    void listRecentGames();
    void addButtonAfterAddress(QAction* action);
    /// Puts it before the level switcher. Returns what shows and hides it.
    QAction* addBeforeLevels(QWidget* widget);
    /// Adds an action's button after the level switcher.
    void addButton(QAction* action, Qt::ToolButtonStyle buttonStyle = Qt::ToolButtonIconOnly);

signals:
    /// As typed. Empty means the Studio's own game.
    void addressEntered(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitLabels();
    void listLevels();

    const GameModel& m_model;
    const WatchCamera& m_camera;
    QComboBox* m_address;
    QComboBox* m_level;
    LazyRefresh m_refresh;
    QList<QToolButton*> m_labelled;
};

} // namespace kz
