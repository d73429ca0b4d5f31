#include "engine/record/recording.h"
#include "tests/studio/hosting/rig.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

namespace {

/// Flags, which waits for the host to start it.
World refereedFlags()
{
    World world = bundledWorld("flags");
    world.match->minPlayers = 8;
    world.match->countdownMs = 100;
    world.match->resultsMs = 100;
    return world;
}

} // namespace

class EveningPagesTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetProfile(); }

    void anotherWorldStartsItsOwnMatchButAnEditDoesNot()
    {
        World world = refereedFlags();
        world.match->minPlayers = 1;
        HostingRig rig(world);
        rig.bar->host();
        StockClient ann(rig.port());
        ann.join("ann");
        const GameView& view = rig.game.spectator().view();
        KZ_EVENTUALLY(view.match.phase == Phase::Playing);
        const auto first = view.match.number;
        rig.document.edit("Rename", [](World& edited) { edited.name = "Renamed"; });
        KZ_EVENTUALLY(view.world->name == "Renamed");
        QVERIFY(view.match.phase == Phase::Playing && view.match.number == first);
        rig.document.reset(world);
        KZ_EVENTUALLY(view.match.number > first);
        QVERIFY(rig.game.evening().table().rows.empty());
    }

    void aMatchIsStartedEndedRecordedAndAddedUp()
    {
        const QTemporaryDir folder;
        HostingRig rig(refereedFlags());
        const MatchState& match = rig.game.spectator().view().match;
        rig.bar->host();
        rig.open("host.matches");
        QCOMPARE(rig.find<QWidget>("matches.start")->toolTip(), "Nobody is there to play.");
        whenAskedForFile(folder.path());
        rig.click("matches.choose-folder");
        StockClient ann(rig.port());
        ann.join("=ann");
        QVERIFY(rig.clickOnceEnabled("matches.start"));
        KZ_EVENTUALLY(match.phase == Phase::Playing);
        rig.click("matches.restart");
        KZ_EVENTUALLY(match.phase == Phase::Waiting && rig.column("matches.rooms", 2).first() == "waiting");
        QCOMPARE(rig.game.evening().matchesSheet().size(), 1);
        rig.click("matches.start");
        QVERIFY(rig.clickOnceEnabled("matches.end"));

        rig.open("host.standings");
        KZ_EVENTUALLY(rig.column("standings.table", 1) == QStringList{"=ann"});
        QCOMPARE(rig.column("standings.matches", 2), QStringList{"Flags"});
        rig.game.stop();
        QVERIFY(rig.exported("standings.export").contains("1,'=ann,0,0,1"));
        QVERIFY(rig.exported("standings.export-matches").contains("main,Flags"));
        const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 2);
        QString error;
        const auto recording = record::Recording::open(files.last().filePath(), error);
        QVERIFY2(recording && recording->wasClosed(), qPrintable(error));

        // A restart, as for new rooms, must not cost the evening.
        rig.bar->host();
        rig.clickAndAnswer("standings.new-evening", "Cancel");
        QCOMPARE(rig.column("standings.table", 1), QStringList{"=ann"});
        rig.clickAndAnswer("standings.new-evening", "New Evening");
        QVERIFY(rig.column("standings.table").isEmpty() && rig.column("standings.matches").isEmpty());
    }

    void aPlayerIsMovedAndStaysSelected()
    {
        const HostingRig rig(refereedFlags());
        rig.bar->host();
        rig.open("host.matches");
        StockClient ann(rig.port());
        StockClient bob(rig.port());
        ann.join("ann");
        bob.join("zed");
        KZ_EVENTUALLY(rig.column("matches.players", 1) == QStringList({"Blue", "Red"}));
        rig.clickRow("matches.players", 0);
        KZ_EVENTUALLY(rig.find<QWidget>("matches.move")->isEnabled());
        rig.choose("matches.move", "Red");
        KZ_EVENTUALLY(rig.column("matches.players", 1) == QStringList({"Red", "Red"}));
        QCOMPARE(rig.column("matches.players"), QStringList({"ann", "zed"}));
        QCOMPARE(rig.find<QTableWidget>("matches.players")->selectedItems().first()->text(), "zed");

        rig.click("matches.even-out");
        rig.click("matches.start");
        KZ_EVENTUALLY(rig.column("matches.players", 1) == QStringList({"Blue", "Red"}));
    }

    void commandsGoToTheSelectedRoom()
    {
        storeRooms({{"main", {":/worlds/worms.kzworld"}},
                    {"cup", {":/worlds/flags.kzworld", ":/worlds/worms.kzworld"}}});
        const HostingRig rig(refereedFlags());
        const QSignalSpy watched(rig.bar, &HostingBar::watchWanted);
        rig.open("host.matches");
        QVERIFY(!rig.find<QWidget>("matches.skip")->isEnabled());
        rig.bar->host();
        KZ_EVENTUALLY(rig.column("matches.rooms").size() == 2 && rig.game.isPlayingDocument());
        rig.clickRow("matches.rooms", 1);
        rig.click("matches.skip");
        KZ_EVENTUALLY(rig.column("matches.rooms", 1) == QStringList({"Flags (1 of 2)", "Worms (2 of 2)"}));
        rig.click("matches.watch");
        QCOMPARE(watched.first().first().value<Address>().text(), rig.game.address().text() + "/cup");
        rig.open("host.pause");
        KZ_EVENTUALLY(rig.column("matches.rooms", 2) == QStringList({"paused", "paused"}));
        rig.open("host.pause");

        rig.clickRow("matches.rooms", 0);
        rig.click("matches.skip");
        KZ_EVENTUALLY(!rig.game.isPlayingDocument());
    }
};

KZ_TEST_SUITE(EveningPagesTest)
#include "evening_test.moc"
