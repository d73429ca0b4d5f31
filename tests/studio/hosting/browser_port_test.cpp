#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/ports.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"
#include "tests/support/suite.h"

#include <QTcpServer>

using namespace kz;
using namespace kz::test;

class BrowserPortTest : public QObject {
    Q_OBJECT

private slots:
    void theStudioServesThePageEvenIfItsPortIsBusy()
    {
        QCOMPARE(withStoredPorts({}).httpPort, std::optional(defaultHttpPort));
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        WorldDocument document(arena({"@.."}));
        HostedGame game(document);
        game.setBots(0);
        QVERIFY(game.start({.httpPort = other.serverPort()}));

        const auto http = std::ranges::find(game.listeners(), QString("http"), &Listener::kind);
        QVERIFY(http != game.listeners().end());
        RawClient browser(http->port);
        browser.send("GET / HTTP/1.0\r\n\r\n");
        QVERIFY(browser.read(100'000).contains("<title>KillZone</title>"));
    }
};

KZ_TEST_SUITE(BrowserPortTest)
#include "browser_port_test.moc"
