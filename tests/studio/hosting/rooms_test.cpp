#include "tests/studio/hosting/rig.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace kz;
using namespace kz::test;

namespace {

/// Each room as "name world players".
QStringList servedRooms(const HostingRig& rig)
{
    QStringList rooms;
    for (const auto& room :
         QJsonDocument::fromJson(rig.get("/api/rooms")).object().value("rooms").toArray()) {
        const QJsonObject keys = room.toObject();
        rooms << keys["name"].toString() + ' ' + keys["world"].toString() + ' ' +
                     QString::number(keys["players"].toInt());
    }
    return rooms;
}

World hall()
{
    World world = arena({"@...", "...."});
    world.name = "Hall";
    return world;
}

} // namespace

class RoomsPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { forgetProfile(); }

    void roomsAreSetUpFilledAndRemembered()
    {
        {
            const HostingRig rig(hall());
            rig.open("host.rooms");
            QVERIFY(!rig.find<QWidget>("rooms.remove")->isEnabled());
            QVERIFY(!rig.find<QWidget>("rooms.remove-world")->isEnabled());
            for (const char* world : {"worms", "worms", "arena"})
                rig.choose("rooms.add", world);
            QCOMPARE(rig.column("rooms.list"), QStringList({"main", "worms", "worms-2", "arena"}));
            rig.choose("rooms.add-world", "flags");
            rig.click("rooms.earlier");
            rig.type("rooms.name", "Cup");
            rig.clickRow("rooms.list", 1);
            rig.click("rooms.remove");
            rig.type("rooms.fill", "2");
            QTest::keyClick(rig.find<QWidget>("rooms.skill"), Qt::Key_Down);
            QVERIFY(rig.find<QAction>("host.expert-bots")->isChecked());
        }
        HostingRig rig(hall());
        QCOMPARE(rig.game.botSkill(), std::optional(Skill::Expert));
        rig.bar->host();
        QCOMPARE(servedRooms(rig), QStringList({"main Hall 2", "worms-2 Worms 2", "Cup Flags 2"}));
        rig.document.edit("Rename", [](World& world) { world.name = "Lobby"; });
        KZ_EVENTUALLY(servedRooms(rig).first() == "main Lobby 2");
        KZ_EVENTUALLY(rig.text("hosting.players").contains(" in main · 3 rooms"));
    }

    void aWrongNameIsNotTaken()
    {
        const HostingRig rig;
        rig.open("host.rooms");
        rig.choose("rooms.add", "worms");
        rig.type("rooms.name", "MAIN");
        QVERIFY(rig.text("rooms.complaint").contains("Another room"));
        rig.type("rooms.name", "a b");
        QVERIFY(rig.text("rooms.complaint").contains("letters"));
        QCOMPARE(storedRooms().back().name, "a");
    }

    void aRunningGameKeepsItsRoomsUntilItRestarts()
    {
        const HostingRig rig(hall());
        rig.bar->host();
        rig.open("host.rooms");
        rig.choose("rooms.add", "worms");
        QCOMPARE(servedRooms(rig).size(), 1);
        const auto* offer = rig.find<QDialog>("manage.dialog")->findChild<Banner*>();
        QTest::mouseClick(offer->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(servedRooms(rig).size(), 2);
        QVERIFY(offer->isHidden());
    }

    void aFileThatCannotBePlayedNeverStopsTheGame()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("my, world.kzworld");
        const HostingRig rig(hall());
        rig.open("host.rooms");
        writeAll(path, "format = 1\nname = ");
        whenAskedForFile(path);
        rig.choose("rooms.add", "From a &File…");
        QVERIFY2(rig.text("rooms.complaint").contains("world.kzworld:2"),
                 qPrintable(rig.text("rooms.complaint")));
        QCOMPARE(rig.column("rooms.list").size(), 1);

        writeAll(path, readAll(":/worlds/worms.kzworld"));
        whenAskedForFile(path);
        rig.choose("rooms.add", "From a &File…");
        const HostingRig later(hall());
        later.bar->host();
        QCOMPARE(servedRooms(later), QStringList({"main Hall 0", "my-world Worms 0"}));

        QVERIFY(QFile::remove(path));
        later.bar->host();
        QCOMPARE(servedRooms(later), QStringList{"main Hall 0"});
        QVERIFY(later.banner->text().contains("my, world.kzworld"));
        QTest::mouseClick(later.banner->findChild<QPushButton*>(), Qt::LeftButton);
        later.clickRow("rooms.list", 1);
        QVERIFY(later.text("rooms.complaint").contains("my, world.kzworld"));
    }
};

KZ_TEST_SUITE(RoomsPageTest)
#include "rooms_test.moc"
