#include "atari-client/machine/fujinet/app_keys.h"
#include "atari-client/program/remembered_name.h"
#include "tests/atari/support/atari_player.h"
#include "tests/atari/support/fake_network.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace kz::atari;
using namespace kz::test;

namespace {

constexpr AppKey lobbysName{1, 1, 0};

/// An Atari whose file has a host but no name, at the screen that asks for one.
struct AtNameScreen {
    FakeNetwork network;
    AtariPlayer atari;

    explicit AtNameScreen(const QString& card) : atari(network, {"host.test"}, {.card = card})
    {
        atari.awaits("Join the game");
        atari.runFrames(10);
        atari.fire();
        atari.awaits("YOUR NAME?");
    }

    /// Accepts the name, and gives the one in the Hello.
    QByteArray join()
    {
        atari.fire();
        atari.runUntil([this] { return !network.peers.empty() && network.last().fromAtari.join().size() > 60; });
        // Before the name and its length is a token of zeros, which COBS turns into ones.
        const QByteArray frames = network.last().fromAtari.join();
        const qsizetype length = frames.indexOf(QByteArray(7, 1)) + 7;
        const QByteArray rest = frames.mid(length + (frames[length] == 1 ? 2 : 1));
        return rest.mid(1, rest[0]);
    }
};

} // namespace

class JoiningTest : public QObject {
    Q_OBJECT

private slots:
    void theStickEntersANameThatOutlastsThePower()
    {
        const QTemporaryDir card;
        AtNameScreen first(card.path());
        first.atari.walk("uu" "rdd" "ruuu" "rl");
        QCOMPARE(first.join(), "B9C");
        QCOMPARE(rememberedName(card.path()), "B9C");
        AtNameScreen second(card.path());
        KZ_AWAIT_TEXT(second.atari, "B9C");
        QCOMPARE(second.join(), "B9C");
    }

    void keysThatSteerOnlyTypeInAName()
    {
        AtNameScreen player({});
        player.atari.type("wasd-");
        player.atari.machine.pressKey(*keyFor('w'));
        player.atari.runFrames(30);
        player.atari.machine.releaseKey();
        QCOMPARE(player.join(), "wasd-w");
    }

    void theLobbysNameIsTheDefaultAndIsNeverChanged()
    {
        const QTemporaryDir card;
        QVERIFY(lobbysName.write(card.path(), "ANDY"));
        QCOMPARE(AtNameScreen(card.path()).join(), "ANDY");
        QCOMPARE(QDir(card.path()).entryList(QDir::Files), QStringList("00010100.key"));

        AtNameScreen player(card.path());
        player.atari.type("2");
        QCOMPARE(player.join(), "ANDY2");
        QCOMPARE(lobbysName.read(card.path()), "ANDY");
        QCOMPARE(AtNameScreen(card.path()).join(), "ANDY2");
    }

    void whateverIsInTheKeyGivesAFitName_data()
    {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("empty") << QByteArray() << QByteArray("Atari");
        QTest::newRow("ends a line") << QByteArray("Bo\x9B") << QByteArray("Bo");
        QTest::newRow("too long") << QByteArray(64, 'x') << QByteArray(15, 'x');
        QTest::newRow("not text") << QByteArray("\xFF\x01") << QByteArray("Atari");
    }

    void whateverIsInTheKeyGivesAFitName()
    {
        QFETCH(QByteArray, key);
        QFETCH(QByteArray, name);
        const QTemporaryDir card;
        QVERIFY(lobbysName.write(card.path(), key));
        QCOMPARE(AtNameScreen(card.path()).join(), name);
        QCOMPARE(rememberedName(card.path()).value_or("Atari"), name);
    }
};

KZ_TEST_SUITE(JoiningTest)
#include "joining_test.moc"
