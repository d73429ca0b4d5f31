#pragma once

#include <QComboBox>

namespace kz {

class LiveSource;

/// The rooms of the host that is being watched. Closed, it names the one that is shown; open, it gives each
/// room's world and players.
class RoomBox : public QComboBox {
    Q_OBJECT

public:
    explicit RoomBox(const LiveSource& live, QWidget* parent = nullptr);

    /// Chooses the next room, or with -1 the one before.
    void turn(int step);
    void showPopup() override;

signals:
    void chosen(const QString& room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void list();

    const LiveSource& m_live;
};

} // namespace kz
