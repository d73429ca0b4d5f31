#pragma once

#include <QListWidget>
#include <QTimer>

namespace kz {

class EditSession;

/// The levels in order, each with its picture, and arrows for the portals between them. Click to go to one,
/// drag to reorder, double-click to rename.
class LevelOverview : public QListWidget {
    Q_OBJECT

public:
    explicit LevelOverview(EditSession& session, QWidget* parent = nullptr);

    /// From and to, once for each pair of different levels that a portal joins in that direction.
    std::vector<std::pair<int, int>> links() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void rename(int index, const QString& name);

    EditSession& m_session;
    QTimer m_redraw; ///< The pictures need not keep up with every move of a stroke.
    bool m_holdsLevel = false;
};

} // namespace kz
