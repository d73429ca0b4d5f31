#include "netclient/bot_swarm.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

World vaultWorld()
{
    return bundledWorld(fixturePath("worlds/format-2.kzworld"));
}

int countClients(const SpectatorClient& watcher, Protocol protocol)
{
    return static_cast<int>(std::ranges::count(watcher.view().clients, protocol, &ClientInfo::protocol));
}

} // namespace

class HostedBotsTest : public QObject {
    Q_OBJECT

private slots:
    void theyWinTheVaultOverSockets_data()
    {
        QTest::addColumn<int>("delayMs");
        QTest::newRow("nearby") << 0;
        QTest::newRow("over a slow line") << 30;
    }

    void theyWinTheVaultOverSockets()
    {
        QFETCH(int, delayMs);
        SteppedHost host(vaultWorld());
        BotSwarm swarm({.address = host.address(), .link = {.delayMs = delayMs}, .skill = Skill::Expert});
        swarm.setCount(2);
        QVERIFY(host.runUntil([&] { return host.game().state().match.winner == "Party"; }));
    }

    void theyWatchOnlyOnceTheWorldHasRulesToLearn()
    {
        SteppedHost host(bundledWorld("original"));
        SpectatorClient watcher;
        watcher.open(host.address());
        BotSwarm swarm({.address = host.address()});
        swarm.setCount(3);
        const auto haveStepped = [&] {
            return host.players() == 3 && swarm.traffic().bytesSent > 300 &&
                   countClients(watcher, Protocol::Stream) == 3;
        };
        QVERIFY(host.runUntil(haveStepped));
        QCOMPARE(watcher.view().clients.size(), 4U);

        host.setWorld(shared(vaultWorld()));
        QVERIFY(host.runUntil([&] { return host.game().state().match.winner == "Party"; }));
        QCOMPARE(countClients(watcher, Protocol::Stream), 3);
        QCOMPARE(watcher.view().clients.size(), 5U);
    }
};

KZ_TEST_SUITE(HostedBotsTest)
#include "hosted_bots_test.moc"
