#include "engine/host/host.h"
#include "engine/host/protocols/tnfs/tnfs_service.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QNetworkDatagram>
#include <QUdpSocket>
#include <rapidcheck.h>

using namespace kz;
using namespace kz::tnfs;

namespace {

QByteArray bytes(const char* digits)
{
    return QByteArray::fromHex(digits);
}

QByteArray text(const QByteArray& words)
{
    return words + '\0';
}

const QByteArray mountRequest = bytes("00 0001 2f00 00 00");
const QByteArray openRequest = bytes("29 0100 0000") + text("/killzone.xex");

QByteArray servedFile()
{
    QByteArray file;
    for (int index = 0; index < 1300; ++index)
        file += char(index % 251);
    return file;
}

/// Asks as a FujiNet does, from a new port each time. Addresses are only labels: there is no socket.
struct Peer {
    explicit Peer(Service& server, quint32 number = 1) : service(server), address(0x7F000000 + number) {}

    QByteArray send(const QByteArray& datagram)
    {
        return service.answer({datagram, address, port, QHostAddress::LocalHost, nowMs});
    }
    QByteArray again() { return send(last); }
    /// The reply from its result on.
    QByteArray ask(const QByteArray& request)
    {
        ++port;
        last = session + ++sequence + request;
        const QByteArray reply = again();
        if (request == mountRequest)
            session = reply.left(2);
        return reply.mid(4);
    }
    bool opens() { return ask(mountRequest).startsWith('\0') && ask(openRequest) == bytes("00 01"); }

    Service& service;
    QHostAddress address;
    quint16 port = 0;
    qint64 nowMs = 0;
    QByteArray session = bytes("0000");
    char sequence = 0;
    QByteArray last;
};

Folder servedFolder(const Request& /*request*/)
{
    return {{fileName}, [](qsizetype) { return servedFile(); }};
}

HostOptions withTnfs(quint16 port)
{
    HostOptions options;
    options.tnfsPort = port;
    options.atariClient = [](const QString& host, quint16 gamePort, const QString& room) {
        return QString("%1:%2/%3").arg(host).arg(gamePort).arg(room).leftJustified(40).toLatin1();
    };
    return options;
}

/// Mounts, and returns the last reply.
QByteArray askInTurn(const Host& host, const QByteArrayList& requests)
{
    QByteArray reply = bytes("000000");
    for (const QByteArray& request : QByteArrayList{mountRequest} + requests) {
        QUdpSocket socket;
        socket.writeDatagram(reply.left(2) + char(reply[2] + 1) + request, QHostAddress::LocalHost,
                             host.port("tnfs"));
        if (!kz::test::waitUntil([&] { return socket.hasPendingDatagrams(); }))
            return {};
        reply = socket.receiveDatagram().data();
    }
    return reply;
}

SharedWorld anyWorld()
{
    return std::make_shared<const World>(loadWorld(":/worlds/original.kzworld").world.value());
}

} // namespace

class TnfsTest : public QObject {
    Q_OBJECT

private slots:
    void listsItsOneFile()
    {
        Service service(servedFolder);
        Peer peer(service);
        QCOMPARE(peer.ask(mountRequest), bytes("00 0201 f401"));
        QCOMPARE(peer.ask(bytes("17 00000000 00 2f00")), bytes("00 01 0100"));
        const QByteArray listing = peer.ask(bytes("18 01 20"));
        QCOMPARE(listing.left(10), bytes("00 01 01 0000 00 14050000"));
        QCOMPARE(listing.mid(18), text("killzone.xex"));
        QCOMPARE(peer.ask(bytes("18 01 20")), bytes("21"));
        QCOMPARE(peer.ask(bytes("15 01")), bytes("00 01000000"));
        QCOMPARE(peer.ask(bytes("16 01 00000000")), bytes("00"));
        QCOMPARE(peer.ask(bytes("11 01")), '\0' + text("killzone.xex"));
        QCOMPARE(peer.ask(bytes("12 01")), bytes("00"));
        QCOMPARE(peer.ask(bytes("18 01 20")), bytes("06"));

        const auto matches = [&](const QByteArray& pattern) {
            return peer.ask(bytes("17 00000000") + text(pattern) + text("/")).at(2) == 1;
        };
        QVERIFY(matches("*.XEX") && matches("**/kill*") && matches("k?ll*o*x") && matches("*"));
        QVERIFY(!matches("*.atr") && !matches("kill") && !matches("killzone.xex?"));
    }

    void aMountsPasswordNeedsNoClosingZero()
    {
        Service service(servedFolder);
        QCOMPARE(Peer(service).send(bytes("0000 0000 0201 2f00 00")).mid(2), bytes("0000 00 0201 f401"));
    }

    void readsAndSeeks()
    {
        Service service(servedFolder);
        Peer peer(service);
        QVERIFY(peer.opens());
        for (const char* path :
             {"KILLZONE.XEX", "//killzone.xex", "/./killzone.xex", "games/../killzone.xex"})
            QCOMPARE(peer.ask('\x24' + text(path)).left(11), bytes("00 2481 0000 0000 14050000"));
        QCOMPARE(peer.ask(bytes("21 01 ffff")), bytes("00 0002") + servedFile().first(512));
        QCOMPARE(peer.ask(bytes("25 01 02 fdffffff")), bytes("00 11050000"));
        QCOMPARE(peer.ask(bytes("21 01 0002")), bytes("00 0300") + servedFile().last(3));
        QCOMPARE(peer.ask(bytes("21 01 0002")), bytes("21"));
        QCOMPARE(peer.ask(bytes("25 01 00 ffffffff")), bytes("0e"));
        QCOMPARE(peer.ask(bytes("01")), bytes("00"));
        QCOMPARE(peer.ask(openRequest), bytes("ff"));
    }

    void aRepeatedRequestGetsThePreviousReply()
    {
        Service service(servedFolder);
        Peer peer(service);
        peer.ask(mountRequest);
        QCOMPARE(peer.again().left(2), peer.session);
        peer.ask(openRequest);
        const QByteArray first = peer.ask(bytes("21 01 1000"));
        for (int repeat = 0; repeat < Service::mostRepeats; ++repeat)
            QCOMPARE(peer.again().mid(4), first);
        QCOMPARE(peer.again(), QByteArray());
        QCOMPARE(peer.ask(bytes("21 01 1000")).mid(3), servedFile().mid(16, 16));
    }

    void nothingElseExistsAndNothingIsWritten()
    {
        Service service(servedFolder);
        Peer peer(service);
        QVERIFY(peer.opens());
        for (const QByteArray& path : {QByteArray("../CMakeLists.txt"), QByteArray(__FILE__)}) {
            QCOMPARE(peer.ask('\x24' + text(path)), bytes("02"));
            QCOMPARE(peer.ask(bytes("29 0100 0000") + text(path)), bytes("02"));
        }
        QCOMPARE(peer.ask(bytes("29 0300 0000") + text("/killzone.xex")), bytes("14"));
        for (const char command : bytes("13 14 22 26 27 28"))
            QCOMPARE(peer.ask(command + text("/killzone.xex")), bytes("14"));
        for (int handle = 1; handle < Mount::mostHandles; ++handle)
            peer.ask(openRequest);
        QCOMPARE(peer.ask(openRequest), bytes("10"));
    }

    void aSessionServesOnlyItsOwnAddressAndOnlySoFast()
    {
        Service service(servedFolder);
        Peer peer(service);
        QVERIFY(peer.opens());
        Peer other(service, 2);
        other.session = peer.session;
        QCOMPARE(other.ask(bytes("21 01 0002")), bytes("ff"));
        QCOMPARE(other.send(other.again()), QByteArray());

        qsizetype received = 0;
        for (int round = 0; round < 1000; ++round)
            received += peer.ask(bytes("25 01 00 00000000")).size() + peer.ask(bytes("21 01 0002")).size();
        QVERIFY(received <= Service::mostBytesPerSecond);
        peer.nowMs += 1000;
        QCOMPARE(peer.ask(bytes("23 01")), bytes("00"));
    }

    void strangersGetNoMoreThanTheySent()
    {
        QVERIFY(rc::check([](uint8_t command, const std::vector<uint8_t>& rest) {
            Service service(servedFolder);
            QByteArray request = bytes("000001") + char(command % 0x30);
            for (const uint8_t byte : rest)
                request += char(byte % 4);
            const bool isFarewell = request == bytes("00000101");
            RC_ASSERT(isFarewell || Peer(service).send(request).size() <= request.size());
        }));
        Service service(servedFolder);
        Peer peer(service);
        QCOMPARE(peer.ask(bytes("01")), bytes("00"));
        QCOMPARE(peer.ask(bytes("01")), QByteArray());
    }

    void anyRequestsInASessionGetWellFormedReplies()
    {
        QVERIFY(rc::check([](const std::vector<std::pair<uint8_t, std::vector<uint8_t>>>& requests) {
            Service service(servedFolder);
            Peer peer(service);
            RC_ASSERT(peer.opens());
            peer.ask(bytes("10 2f00"));
            for (const auto& [command, rest] : requests) {
                QByteArray request = QByteArray(1, char(0x10 + command % 0x1A)) + char(1 + command / 128);
                request.append(reinterpret_cast<const char*>(rest.data()), std::ssize(rest));
                const qsizetype size = peer.ask(request).size();
                RC_ASSERT(size >= 1 && size <= Mount::largestRead + 3);
            }
        }));
    }

    void manyMountsStayBoundedAndSpareAnAtariThatIsLoading()
    {
        Service service(servedFolder);
        Peer atari(service);
        QVERIFY(atari.opens());
        Peer neighbour(service);
        for (int count = 0; count < 500; ++count)
            neighbour.ask(mountRequest);
        QCOMPARE(service.sessionCount(), Service::mostSessionsPerAddress);
        for (quint32 number = 2; number < 1000; ++number)
            Peer(service, number).ask(mountRequest);
        QCOMPARE(service.sessionCount(), Service::mostSessions);
        QCOMPARE(atari.ask(bytes("21 01 0100")), bytes("00 0100 00"));
    }

    void theFileNamesTheAddressThatWasReached()
    {
        Host host(anyWorld(), withTnfs(0));
        QVERIFY(!host.start());
        QCOMPARE(host.listeners().back().kind, "tnfs");
        QCOMPARE(askInTurn(host, {openRequest, bytes("21 01 0002")}).mid(7).trimmed(),
                 "127.0.0.1:" + QByteArray::number(host.port()) + '/');
    }

    void eachRoomHasAFileWithThePublicAddress()
    {
        HostOptions options = withTnfs(0);
        options.outreach = {.publicHost = "club.example", .publicPort = 7000};
        Host host({{"hall", {anyWorld()}}, {"Side", {anyWorld()}}}, options);
        QVERIFY(!host.start());
        const QByteArray next = bytes("11 01");
        QCOMPARE(askInTurn(host, {bytes("10 2f00"), next}).mid(5), text("killzone.xex"));
        QCOMPARE(askInTurn(host, {bytes("10 2f00"), next, next, next}).mid(5), text("side.xex"));
        QCOMPARE(askInTurn(host, {bytes("17 00 00 0000") + text("h*") + text("/"), next}).mid(5),
                 text("hall.xex"));
        QCOMPARE(askInTurn(host, {bytes("29 0100 0000") + text("/SIDE.XEX"), bytes("21 01 0002")})
                     .mid(7)
                     .trimmed(),
                 "club.example:7000/Side");
    }

    void aBusyPortIsAnErrorUnlessTnfsIsOptional()
    {
        Host first(anyWorld(), withTnfs(0));
        QVERIFY(!first.start());
        HostOptions options = withTnfs(first.port("tnfs"));
        const ListenError error = Host(anyWorld(), options).start().value();
        QVERIFY(error.inUse && error.kind == "tnfs");

        options.tnfsIsOptional = true;
        Host second(anyWorld(), options);
        QVERIFY(!second.start());
        QVERIFY(second.port() != 0 && second.port("tnfs") == 0);
    }
};

KZ_TEST_SUITE(TnfsTest)
#include "tnfs_test.moc"
