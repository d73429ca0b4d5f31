#include "engine/host/room/pace.h"
#include "engine/host/server/sockets.h"
#include "engine/host/tap_queue.h"
#include "engine/sim/random.h"
#include "engine/view/bucket_sort.h"
#include "tests/support/raw_client.h"
#include "tests/support/suite.h"

#include <QTcpServer>

using namespace kz;
using namespace kz::test;

class ServerPartsTest : public QObject {
    Q_OBJECT

private slots:
    void eitherKindOfSocketCarriesEverything_data()
    {
        QTest::addColumn<bool>("portable");
        QTest::newRow("portable") << true;
        QTest::newRow("this system's") << false;
    }

    void eitherKindOfSocketCarriesEverything()
    {
        QFETCH(const bool, portable);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        RawClient client(server.serverPort());
        const QByteArray early(3 * Socket::readSize, 'e');
        client.send(early);
        KZ_EVENTUALLY(server.hasPendingConnections());
        QTcpSocket* accepted = server.nextPendingConnection();
        KZ_EVENTUALLY(accepted->bytesAvailable() == early.size());

        QByteArray heard;
        QByteArray toSay(1 << 20, 'o');
        std::unique_ptr<Socket> socket;
        const auto onNews = [&] {
            for (QByteArray more = socket->read(); !more.isEmpty(); more = socket->read())
                heard += more;
            toSay.remove(0, socket->write(toSay));
        };
        Sockets sockets([&](ClientId) { onNews(); });
        socket = portable ? wrapQtSocket(accepted, onNews) : sockets.adopt(accepted, 1);
        const auto release = qScopeGuard([&socket] { socket.reset(); });
        const QByteArray flood(5 * Socket::readSize, 'i');
        client.send(flood);
        QCOMPARE(client.read(1 << 20), QByteArray(1 << 20, 'o'));
        client.send("last");
        client.socket.disconnectFromHost();
        KZ_EVENTUALLY(!socket->isOpen());
        QCOMPARE(heard, early + flood + "last");
    }

    void aWholeCrowdIsHeardBetweenTwoBeats()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QSet<ClientId> heard;
        Sockets sockets([&](ClientId id) { heard << id; });
        std::vector<QTcpSocket> callers(300);
        std::vector<std::unique_ptr<Socket>> adopted;
        for (QTcpSocket& caller : callers) {
            caller.connectToHost(server.serverAddress(), server.serverPort());
            QVERIFY(server.waitForNewConnection(patienceMs));
            adopted.push_back(sockets.adopt(server.nextPendingConnection(), adopted.size()));
        }
        // Each has the news that it may be written to.
        QCoreApplication::processEvents();
        QCOMPARE(heard.size(), std::ssize(callers));
    }

    void aClockIsBehindOnlyForMoreThanAMoment()
    {
        constexpr qint64 msNs = 1'000'000;
        PaceWatch watch;
        qint64 nowNs = 0;
        QStringList said;
        const auto run = [&](int beats, int eachMs) {
            for (; beats > 0; --beats) {
                if (const auto pace = watch.noteBeat(nowNs += eachMs * msNs, 50 * msNs))
                    said << pace->describe({});
            }
        };
        run(200, 50);
        run(1, 60'000);
        run(200, 52);
        QVERIFY(said.isEmpty());
        run(200, 100);
        QCOMPARE(said.size(), 1);
        QVERIFY(said[0].contains("to 10 ticks a second of 20"));
        run(400, 50);
        QCOMPARE(said.mid(1), QStringList{"The game keeps time again"});
    }

    void theTapsQueueKeepsTheNewestWithinItsBound()
    {
        TapQueue queue(100'000);
        for (Tick tick = 0; tick < 1000; ++tick)
            QCOMPARE(queue.put({tick, {{.bytes = QByteArray(1000, 'x')}}, 0, {{1, nullptr}}}), tick == 0);
        const std::deque<TappedBeat> beats = queue.takeAll();
        QVERIFY(beats.size() > 50 && beats.size() <= 100);
        QCOMPARE(beats.back().tick, Tick{999});
        QVERIFY(beats.front().pictures.empty() && !beats.back().pictures.empty());
        QVERIFY(queue.put({}));
    }

    void sortingByRankIsSorting()
    {
        Random random(1);
        // From one crowded bucket to ranks beyond the buckets at both ends.
        for (const int ranks : {1, 20, 3 * rankBuckets}) {
            for (int count = 0; count < 400; count += 7) {
                std::vector<uint64_t> keys(count);
                for (uint64_t& key : keys)
                    key = static_cast<uint64_t>(random.below(ranks)) << 32 | random.below(1000);
                std::vector<uint64_t> expected = keys;
                std::ranges::sort(expected);
                sortByRank(keys, [ranks](uint64_t key) { return static_cast<int>(key >> 32) - ranks / 3; });
                QVERIFY(keys == expected);
            }
        }
    }
};

KZ_TEST_SUITE(ServerPartsTest)
#include "server_parts_test.moc"
