#include "atari-client/machine/fujinet/app_keys.h"
#include "atari-client/machine/tcp_network.h"
#include "atari-client/program/remembered_name.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "tests/atari/support/atari_player.h"
#include "tests/atari/support/fake_network.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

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
    kz::FrameSplitter splitter{kz::stream::maxClientFrame};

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
        return nextHello().name;
    }

    kz::stream::Hello nextHello()
    {
        std::optional<QByteArray> payload;
        atari.runUntil([&] {
            if (!network.peers.empty())
                splitter.append(std::exchange(network.last().fromAtari, {}).join());
            payload = kz::fromFrame(splitter.next().value_or(QByteArray()));
            return payload.has_value();
        });
        return std::get<kz::stream::Hello>(kz::stream::decodeClientMessage(payload.value()).value());
    }
};

/// An Atari and a real host whose rooms are called room-1, room-2 and so on.
struct AtRoomsHost {
    QTemporaryDir card;
    kz::Host host;
    TcpNetwork network;
    std::optional<AtariPlayer> atari;

    static std::vector<kz::RoomPlan> plans(int count)
    {
        std::vector<kz::RoomPlan> rooms;
        for (int number = 1; number <= count; ++number) {
            const QByteArray world =
                "name = 'World " + QByteArray::number(number) + " of a long name'\n[[level]]\nmap = '....'";
            rooms.push_back({QString("room-%1").arg(number), {shared(worldFrom(world))}});
        }
        return rooms;
    }

    explicit AtRoomsHost(int rooms) : host(plans(rooms), kz::HostOptions{.gamePort = 0, .manualClock = true})
    {
        if (const auto error = host.start())
            qFatal("%s", qPrintable(error->message));
    }

    void boot(const QString& name, const QString& room, Firmware firmware = Firmware::V16)
    {
        atari.emplace(network, ClientSettings{"127.0.0.1", host.port(), name, room},
                      Settings{.firmware = firmware, .card = card.path()});
        atari->beforeFrame = [this] {
            QCoreApplication::processEvents();
            if (atari->machine.counters().frames % 3 == 0)
                host.beat();
        };
    }

    void fireAt(const QString& words)
    {
        KZ_AWAIT_TEXT(*atari, words);
        atari->runFrames(10);
        atari->fire();
    }

    bool playsIn(int room)
    {
        return atari->runUntil([&] {
            return atari->state().link != ClientState::Link::None && !atari->shows("CALLING") &&
                   host.rooms().all().at(room - 1).summary().players > 0;
        });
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
        first.atari.walk("uu"
                         "rdd"
                         "ruuu"
                         "rl");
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

    void theStickChoosesAmongPagesOfRooms_data()
    {
        QTest::addColumn<int>("firmware");
        QTest::newRow("NetStream") << int(Firmware::V16);
        QTest::newRow("N:") << int(Firmware::V15);
    }

    void theStickChoosesAmongPagesOfRooms()
    {
        QFETCH(int, firmware);
        AtRoomsHost place(10);
        place.boot("bob", "room-2");
        QVERIFY(place.playsIn(2));
        place.boot("", "", Firmware(firmware));
        AtariPlayer& atari = *place.atari;
        place.fireAt("Join the game");
        place.fireAt("YOUR NAME?");
        KZ_AWAIT_TEXT(atari, "room-8");
        QVERIFY2(atari.shows(" > room-1           World 1 of a  0/"), atari.dump());
        QVERIFY2(atari.shows("   room-2           World 2 of a  1/"), atari.dump());
        KZ_AWAIT_TEXT(atari, "World 2 of a  0/");

        atari.walk("u");
        KZ_AWAIT_TEXT(atari, "> room-10");
        QVERIFY(!atari.shows("room-8"));
        atari.runSeconds(0.3);
        atari.walk("u");
        atari.fire();
        QVERIFY2(place.playsIn(9), atari.dump());
        QCOMPARE(atari.machine.counters().overruns, 0);

        atari.machine.pressReset();
        KZ_AWAIT_TEXT(atari, "/room-9");
        QVERIFY(place.playsIn(9));
        atari.type("\x1b");
        place.fireAt("Join the game");
        place.fireAt("YOUR NAME?");
        KZ_AWAIT_TEXT(atari, "> room-1 ");
    }

    void aLoneRoomIsJoinedUnasked()
    {
        AtRoomsHost place(1);
        place.boot("", "");
        place.fireAt("Join the game");
        place.fireAt("YOUR NAME?");
        QVERIFY(place.playsIn(1));
    }

    void aFileThatNamesARoomJoinsItUnderTheLobbysName()
    {
        AtRoomsHost place(3);
        QVERIFY(lobbysName.write(place.card.path(), "ANDY"));
        place.boot("", "ROOM-3");
        QVERIFY(place.playsIn(3));
        KZ_AWAIT_TEXT(*place.atari, "ANDY");
    }

    void aRoomThatHasGoneLeadsToTheList()
    {
        AtRoomsHost place(2);
        place.boot("Fifteen letters", "sixteen-letters-");
        place.fireAt("TURNED AWAY");
        place.fireAt("> room-1");
        QVERIFY(place.playsIn(1));
    }

    void aHostFromBeforeRoomsIsSimplyJoined()
    {
        using namespace kz::stream;
        AtNameScreen player({});
        player.atari.fire();
        QCOMPARE(player.nextHello().role, ClientRole::Visitor);
        player.network.last().toAtari += kz::toFrame(encode(Greeting(Refusal::because(Refusal::BadHello))));
        const Hello hello = player.nextHello();
        QCOMPARE(hello.role, ClientRole::Player);
        QVERIFY(hello.limits.slotCount > 8);
    }
};

KZ_TEST_SUITE(JoiningTest)
#include "joining_test.moc"
