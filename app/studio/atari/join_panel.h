#pragma once

#include "engine/host/host_options.h"
#include "netclient/address.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QScrollArea;

namespace kz {

class Banner;
class EmulatorSwitch;

/// "How to join": the steps for each kind of player, with this computer's real address.
class JoinPanel : public QDialog {
    Q_OBJECT

public:
    explicit JoinPanel(QWidget* parent = nullptr);

    /// `listeners` is empty while nothing is hosted. `addresses` are this computer's on its networks.
    void setHost(const std::vector<Listener>& listeners, const QStringList& addresses);
    /// The game as other machines should dial it, once it is open to them.
    Address publicAddress() const;
    EmulatorSwitch& emulator() const { return *m_emulator; }

signals:
    void hostingWanted();
    void networkWanted();
    void exportWanted();

protected:
    void changeEvent(QEvent* event) override;

private:
    bool isOpenToNetwork() const;
    void showGuide();

    std::vector<Listener> m_listeners;
    Banner* m_banner;
    QWidget* m_choice;
    QComboBox* m_addresses;
    QLabel* m_guide = nullptr;
    QScrollArea* m_scroller;
    EmulatorSwitch* m_emulator;
};

} // namespace kz
