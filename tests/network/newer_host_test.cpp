#include "engine/wire/spectator/view_codec.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTcpServer>

using namespace kz;

namespace {

/// Stands in for a host of another release: it answers each Hello and each Resync with one whole state.
class OtherHost {
public:
    QByteArray forLockstep;
    QByteArray forDeltas;

    OtherHost()
    {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
        });
    }

    Address address() const { return {"127.0.0.1", m_server.serverPort()}; }

private:
    void answer(QTcpSocket& socket)
    {
        m_frames.append(socket.readAll());
        while (const auto frame = m_frames.next()) {
            const auto message = stream::decodeClientMessage(fromFrame(*frame).value_or(QByteArray()));
            if (const auto* hello = message ? std::get_if<stream::Hello>(&*message) : nullptr) {
                m_role = hello->role;
                socket.write(toFrame(encode(stream::Greeting(stream::Welcome{.nonce = hello->nonce}))));
            }
            if (message)
                socket.write(toFrame(m_role == stream::ClientRole::Lockstep ? forLockstep : forDeltas));
        }
    }

    FrameSplitter m_frames{stream::maxClientFrame};
    stream::ClientRole m_role = stream::ClientRole::Spectator;
    QTcpServer m_server;
};

GameState smallState()
{
    return Game(test::shared(test::arena({"@.M"})), 1).state();
}

QByteArray keyframeOf(const GameState& state)
{
    GameView view;
    view.show(state);
    return spectator::encodeKeyframe(view);
}

} // namespace

class NewerHostTest : public QObject {
    Q_OBJECT

private slots:
    void aFollowerThatCannotFollowFallsBackToDeltas_data()
    {
        QTest::addColumn<QByteArray>("snapshot");
        QTest::addColumn<QString>("cause");
        GameState later = smallState();
        later.rules = newestRules + 1;
        QTest::newRow("newer rules") << spectator::encodeSnapshot(later, false, {})
                                     << QString("under rules %1").arg(later.rules);
        QByteArray wrongSum = spectator::encodeSnapshot(smallState(), false, {});
        wrongSum.back() = static_cast<char>(~wrongSum.back());
        QTest::newRow("other checksums") << wrongSum << "checksums keep differing";
        QTest::newRow("refused") << encode(stream::Greeting(
                                        stream::Refusal::because(stream::Refusal::NewerRules)))
                                 << "newer rules";
    }

    void aFollowerThatCannotFollowFallsBackToDeltas()
    {
        QFETCH(QByteArray, snapshot);
        QFETCH(QString, cause);
        OtherHost host;
        host.forLockstep = snapshot;
        host.forDeltas = keyframeOf(smallState());
        SpectatorClient client;
        const QSignalSpy fellBack(&client, &SpectatorClient::fellBack);
        client.open(host.address(), SpectatorClient::Mode::Lockstep);
        KZ_EVENTUALLY(client.view().world);
        QCOMPARE(client.view().bodies.at(0).name, "Mob");
        QCOMPARE(fellBack.size(), 1);
        QVERIFY2(fellBack[0][0].toString().contains(cause), qPrintable(fellBack[0][0].toString()));
    }

    void aSpectatorThatCannotReadTheFramesSaysSo()
    {
        OtherHost host;
        host.forDeltas = keyframeOf(smallState()).chopped(3);
        SpectatorClient client;
        const QSignalSpy lost(&client, &SpectatorClient::lost);
        client.open(host.address());
        KZ_EVENTUALLY(!lost.isEmpty());
        QVERIFY(lost[0][0].toString().contains("frames keep failing to decode"));
    }

    void theHostSpeaksTheOlderOfTheTwoVersions_data()
    {
        QTest::addColumn<int>("offered");
        QTest::addColumn<int>("spoken");
        QTest::newRow("released") << stream::firstVersion << stream::firstVersion;
        QTest::newRow("today's") << stream::version << stream::version;
        QTest::newRow("a later one") << 99 << stream::version;
    }

    void theHostSpeaksTheOlderOfTheTwoVersions()
    {
        QFETCH(int, offered);
        QFETCH(int, spoken);
        test::SteppedHost host(test::arena({"@.."}));
        for (const auto role : {stream::ClientRole::Player, stream::ClientRole::Lockstep}) {
            QTcpSocket socket;
            socket.connectToHost(QHostAddress::LocalHost, host.port());
            socket.write('\0' + toFrame(encode(stream::Hello{
                                            .version = offered, .role = role, .room = usualRoomName}) +
                                        "more"));
            QByteArray answer;
            KZ_EVENTUALLY((answer += socket.readAll()).contains('\0'));
            const auto greeting = stream::decodeGreeting(*fromFrame(answer.first(answer.indexOf('\0') + 1)));
            QCOMPARE(std::get<stream::Welcome>(*greeting).version, spoken);
        }
    }
};

KZ_TEST_SUITE(NewerHostTest)
#include "newer_host_test.moc"
