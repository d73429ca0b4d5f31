#pragma once

#include "netclient/address.h"

#include <QThread>
#include <QWidget>

class QLabel;
class QSpinBox;

namespace kz {

namespace atari {
class EmulatorLink;
}

/// The switch that makes the Studio the FujiNet and boot disk of an emulator on this computer, with its port
/// and a line that says how far the emulator has come.
class EmulatorSwitch : public QWidget {
    Q_OBJECT

public:
    explicit EmulatorSwitch(QWidget* parent = nullptr);
    ~EmulatorSwitch() override;

    /// The same switch, for a menu.
    QAction* toggle() const { return m_toggle; }
    /// The game that the emulator boots into.
    void setGame(const std::optional<Address>& game);

signals:
    /// It was switched on with no game. If it has one when this returns, it stays on.
    void gameWanted();
    /// Plain text for the status bar.
    void notice(const QString& text);

private:
    void switchTo(bool on);
    void tellLink(bool starts);
    void say(const QString& text);

    QThread m_thread; ///< The link's, so that a busy window never keeps the emulator waiting.
    atari::EmulatorLink* m_link;
    QAction* m_toggle;
    QSpinBox* m_port;
    QLabel* m_status;
    std::optional<Address> m_game;
};

} // namespace kz
