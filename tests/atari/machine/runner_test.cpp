#include "atari-client/machine/runner.h"
#include "tests/atari/machine/probe.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTcpServer>
#include <QTcpSocket>

using namespace kz::atari;
using namespace kz::test;

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void playsNoFasterThanRealTimeAndTakesKeys()
    {
        Runner runner;
        QSignalSpy stops(&runner, &Runner::stopped);
        QElapsedTimer clock;
        clock.start();
        runner.start(testProgram("console"));
        QTRY_VERIFY_WITH_TIMEOUT(runner.frame()->screen.contains("Name?"), patienceMs);
        const double played = runner.frame()->seconds;
        QVERIFY(played < double(clock.elapsed()) / 1000 + 0.05);

        runner.post([](Machine& machine) { machine.type("a\n."); });
        QTRY_COMPARE_WITH_TIMEOUT(stops.size(), 1, patienceMs);
        QCOMPARE(stops[0][0].toString(), "The program has ended.");
        QVERIFY(runner.frame()->screen.contains("Hello, a"));

        runner.post([](Machine& machine) { machine.pressReset(); });
        QTRY_VERIFY_WITH_TIMEOUT(!runner.frame()->screen.contains("Hello, a"), patienceMs);
        QCOMPARE(runner.frame()->stopReason, "");
    }

    void aBusyReceiverGetsOneSignalWhileTheMachinePlaysOn()
    {
        QSemaphore played;
        Runner runner;
        QSignalSpy frames(&runner, &Runner::frameReady);
        runner.setFrameHook([&](Machine&) { played.release(); });
        runner.start(testProgram("probe"));
        QVERIFY(played.tryAcquire(10, patienceMs));
        QCOMPARE(frames.size(), 0);
        QCoreApplication::sendPostedEvents(&runner);
        QCOMPARE(frames.size(), 1);
    }

    void streamsFromItsOwnThreadAndHangsUpWhenStopped()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        Runner runner;
        QSignalSpy connections(&runner, &Runner::connected);
        runner.redirect("127.0.0.1", server.serverPort());
        runner.start(testProgram("echo"));
        QTRY_VERIFY_WITH_TIMEOUT(server.hasPendingConnections() && connections.size() == 1, patienceMs);
        QTcpSocket* peer = server.nextPendingConnection();
        QCOMPARE(connections[0][0].toInt(), peer->peerPort());
        QTRY_VERIFY_WITH_TIMEOUT(runner.frame()->isStreaming, patienceMs);
        peer->write("hello");
        QTRY_COMPARE_WITH_TIMEOUT(peer->peek(100), "REGISTERhello", patienceMs);
        runner.stop();
        QTRY_COMPARE_WITH_TIMEOUT(peer->state(), QAbstractSocket::UnconnectedState, patienceMs);
    }
};

KZ_TEST_SUITE(RunnerTest)
#include "runner_test.moc"
