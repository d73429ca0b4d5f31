#pragma once

#include "app/studio/atari/join_guide.h"
#include "netclient/address.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QScrollArea;

namespace kz {

class Banner;
class EmulatorSwitch;

/// "How to join": the steps for each kind of player, with the game's real address and its QR code.
class JoinPanel : public QDialog {
    Q_OBJECT

public:
    explicit JoinPanel(QWidget* parent = nullptr);

    /// `listeners` is empty while nothing is hosted. `addresses` are this computer's on its networks.
    /// `outside` has no host unless the game has a public address.
    void setHost(const std::vector<Listener>& listeners, const QStringList& addresses,
                 const PublicAddress& outside = {}, const QStringList& rooms = {});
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
    JoinTarget target() const;
    void showObstacle(bool hasNetwork);
    void showGuide();
    void showCode(const QString& page);

    std::vector<Listener> m_listeners;
    PublicAddress m_outside;
    QStringList m_rooms;
    Banner* m_banner;
    QFormLayout* m_choices;
    QComboBox* m_addresses;
    QComboBox* m_room;
    QLabel* m_code;
    QLabel* m_guide = nullptr;
    QScrollArea* m_scroller;
    EmulatorSwitch* m_emulator;
};

} // namespace kz
