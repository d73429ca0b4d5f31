#pragma once

#include "atari-client/program/client_file.h"

#include <QElapsedTimer>
#include <QObject>

#include <memory>

class QTimer;
class QUdpSocket;

namespace kz::atari {

class NetSioDevice;
class TcpNetwork;

/// Is the FujiNet and the boot disk of an emulator on this computer, which listens for NetSIO on a UDP port.
///
/// The emulator waits only 40 ms for an answer, so the link's thread must never be held up for longer.
class EmulatorLink : public QObject {
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 9997;

    enum class Stage { Searching, Found, Loading, Running, Connected };
    /// A sentence for the player.
    static QString describe(Stage stage, quint16 port);

    /// `card` is the folder for app keys.
    explicit EmulatorLink(QString card, QObject* parent = nullptr);
    ~EmulatorLink() override;

    /// What the emulator boots from its next cold start on. Without a name, the player gets the one on the
    /// card, so that the client always joins by itself. Gives what is wrong with the settings, if anything.
    QString setClient(const ClientSettings& client);
    /// Gives what went wrong, if anything.
    QString start(quint16 port);
    void stop();

signals:
    void stageChanged(kz::atari::EmulatorLink::Stage stage);

private:
    void callOut();
    void readDatagrams();
    void switchOn();
    void switchOff();
    void flush();
    void send(const QByteArray& datagram);
    Stage currentStage() const;

    QString m_card;
    ClientSettings m_client;
    quint16 m_port = 0;
    QUdpSocket* m_socket;
    QTimer* m_callTimer;
    QTimer* m_pollTimer;
    std::unique_ptr<TcpNetwork> m_network;
    std::unique_ptr<NetSioDevice> m_device; ///< Only while an emulator is there.
    QElapsedTimer m_sinceSwitchedOn;
    int m_unansweredCalls = 0;
    Stage m_stage = Stage::Searching;
};

} // namespace kz::atari
