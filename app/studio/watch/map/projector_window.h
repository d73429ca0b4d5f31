#pragma once

#include <QWidget>

namespace kz {

class GameModel;

/// A window for a projector: a map, with the leaders and the latest fights beside it in large type.
class ProjectorWindow : public QWidget {
    Q_OBJECT

public:
    ProjectorWindow(const GameModel& model, QWidget* owner);

    /// Fills the owner's screen. The map is borrowed: take it back on closed().
    void present(QWidget* map);

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
};

} // namespace kz
