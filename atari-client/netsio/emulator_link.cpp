#include "atari-client/netsio/emulator_link.h"

#include "atari-client/machine/tcp_network.h"
#include "atari-client/netsio/boot_disk.h"
#include "atari-client/netsio/netsio_device.h"
#include "atari-client/program/remembered_name.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QTimer>
#include <QUdpSocket>

namespace kz::atari {
namespace {

/// An emulator that has just started knows nothing of us, and one that quits does not always say so.
constexpr int callEveryMs = 250;
constexpr int mostUnansweredCalls = 12;
constexpr int pollEveryMs = 4;

} // namespace

QString EmulatorLink::describe(Stage stage, quint16 port)
{
    switch (stage) {
    case Stage::Searching:
        return QString("Waiting for an emulator. Start it with: atari800 -netsio%1 -no-kbdjoy1")
            .arg(port == usualPort ? QString() : ' ' + QString::number(port));
    case Stage::Found: return "An emulator answers. If it does not boot, give it a cold start (Shift+F5).";
    case Stage::Loading: return "The emulator is loading the client.";
    case Stage::Running: return "The emulator has loaded the client.";
    case Stage::Connected: return "The emulator has reached the host.";
    }
    return {};
}

EmulatorLink::EmulatorLink(QString card, QObject* parent)
    : QObject(parent)
    , m_card(std::move(card))
    , m_socket(new QUdpSocket(this))
    , m_callTimer(new QTimer(this))
    , m_pollTimer(new QTimer(this))
    , m_network(std::make_unique<TcpNetwork>(TcpNetwork::Waits::Never))
{
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_pollTimer->setTimerType(Qt::PreciseTimer);
    connect(m_socket, &QUdpSocket::readyRead, this, &EmulatorLink::readDatagrams);
    connect(m_callTimer, &QTimer::timeout, this, &EmulatorLink::callOut);
    connect(m_pollTimer, &QTimer::timeout, this, [this] {
        m_device->poll(m_sinceSwitchedOn.elapsed());
        flush();
    });
}

EmulatorLink::~EmulatorLink()
{
    blockSignals(true);
    stop();
}

QString EmulatorLink::setClient(const ClientSettings& client)
{
    const QString error = patchClient(builtInClient(), client).error;
    if (error.isEmpty())
        m_client = client;
    return error;
}

QString EmulatorLink::start(quint16 port)
{
    stop();
    if (!m_socket->bind(QHostAddress::LocalHost))
        return "Cannot open a UDP socket: " + m_socket->errorString() + '.';
    m_port = port;
    m_callTimer->start(callEveryMs);
    emit stageChanged(m_stage);
    callOut();
    return {};
}

void EmulatorLink::stop()
{
    if (m_device)
        send(QByteArray(1, char(NetSioDevice::Disconnect)));
    m_callTimer->stop();
    m_socket->close();
    switchOff();
}

void EmulatorLink::callOut()
{
    if (m_device && ++m_unansweredCalls > mostUnansweredCalls)
        switchOff();
    send(QByteArray(1, char(NetSioDevice::Connect)));
    send(QByteArray(1, char(NetSioDevice::AliveRequest)));
    send(QByteArray(1, char(NetSioDevice::CreditRequest)) + '\0');
}

void EmulatorLink::readDatagrams()
{
    while (m_socket->hasPendingDatagrams()) {
        const QNetworkDatagram datagram = m_socket->receiveDatagram();
        const QByteArray bytes = datagram.data();
        if (bytes.isEmpty() || datagram.senderPort() != m_port ||
            datagram.senderAddress() != QHostAddress::LocalHost)
            continue;
        m_unansweredCalls = 0;
        if (Byte(bytes.front()) == NetSioDevice::Disconnect) {
            switchOff();
            continue;
        }
        if (!m_device || Byte(bytes.front()) == NetSioDevice::ColdStart)
            switchOn();
        m_device->receive(bytes, m_sinceSwitchedOn.elapsed());
    }
    flush();
}

void EmulatorLink::switchOn()
{
    ClientSettings client = m_client;
    if (client.name.isEmpty())
        client.name = rememberedName(m_card).value_or("Atari");
    const Xex program = Xex::parse(patchClient(builtInClient(), client).file);
    const Settings settings{.card = m_card, .disk = bootDisk(program), .isDeafWhileCalling = false};
    m_device = std::make_unique<NetSioDevice>(*m_network, settings);
    m_sinceSwitchedOn.start();
    m_pollTimer->start(pollEveryMs);
}

void EmulatorLink::switchOff()
{
    m_pollTimer->stop();
    m_device.reset();
    flush();
}

void EmulatorLink::flush()
{
    for (const QByteArray& datagram : m_device ? m_device->takeDatagrams() : QByteArrayList())
        send(datagram);
    if (const Stage stage = currentStage(); std::exchange(m_stage, stage) != stage)
        emit stageChanged(stage);
}

void EmulatorLink::send(const QByteArray& datagram)
{
    m_socket->writeDatagram(datagram, QHostAddress::LocalHost, m_port);
}

EmulatorLink::Stage EmulatorLink::currentStage() const
{
    if (!m_device)
        return Stage::Searching;
    if (m_device->counters().connections > 0)
        return Stage::Connected;
    const DiskDrive& drive = m_device->drive();
    if (drive.lastSectorRead() == 0)
        return Stage::Found;
    return drive.lastSectorRead() < drive.sectorCount() ? Stage::Loading : Stage::Running;
}

} // namespace kz::atari
