#include "engine/wire/dissector.h"
#include "tests/support/suite.h"
#include "tests/web/support/web_host.h"

using namespace kz;
using namespace kz::test;

namespace {

QString keysOf(const QJsonValue& object)
{
    return object.toObject().keys().join(' ');
}

QPoint pointOf(const QJsonValue& object)
{
    return {object["x"].toInt(-1), object["y"].toInt(-1)};
}

} // namespace

class HttpRoutesTest : public QObject {
    Q_OBJECT

private slots:
    void theGuideSaysHowLongAnItemLasts()
    {
        WebHost host(arena({"@.."}, {},
                           "[[item]]\nname = 'Spark'\ncarry = 1\nlasts_ms = 1000\n"
                           "[[item]]\nname = 'Torch'\ncarry = 1\nlasts_ms = 2500\n"));
        const QByteArray guide = HttpClient(host).get("/api/guide").body;
        QVERIFY2(guide.contains("Lasts a second.") && guide.contains("Lasts 2.5 seconds."), guide);
    }

    void theGuideListsOnlyGroundThatCanBeMet()
    {
        WebHost host(
            arena({"@.D"}, {},
                  "[[tile]]\nname = 'Dam'\nmark = 'D'\nlike = 'wall'\nhealth = 5\nbecomes = 'water'\n"));
        QStringList tiles;
        for (const QJsonValue entry : HttpClient(host).get("/api/guide")["legend"].toArray()) {
            if (entry["kind"] == "tile")
                tiles << entry["name"].toString();
        }
        QCOMPARE(tiles, (QStringList{"Floor", "Water", "Dam"}));
    }

    void repliesHaveTheOriginalsFields()
    {
        WebHost host(arena({"@.M", "..."}, feeble + still));
        HttpClient client(host);
        const auto joined = client.join("ann");
        const QByteArray id = joined["id"].toString().toLatin1();
        QCOMPARE(joined.status, 201);
        QVERIFY(joined.head.toLower().contains("access-control-allow-origin: *"));
        QCOMPARE(id.size(), 30);
        QCOMPARE(keysOf(QJsonDocument::fromJson(joined.body).object()),
                 "health id name reconnect status success world x y");
        QCOMPARE(keysOf(joined["world"]),
                 "height lastCombatLog lastCombatLoser lastCombatMessages lastCombatScore "
                 "lastCombatTimestamp lastCombatWinner lastKillMessage lastKillTimestamp "
                 "players ticks timestamp width");
        QCOMPARE(keysOf(joined["world"]["players"][0]), "health id status type x y");
        QCOMPARE(keysOf(joined["world"]["players"][1]), "health id isHunter status type x y");
        QCOMPARE(joined["world"]["lastKillMessage"], "ann joined the game!");
        QCOMPARE(keysOf(client.get("/api/player/" + id + "/status")["player"]),
                 "health id joinedAt name status x y");
        QCOMPARE(client.get("/api/health")["playerCount"], 1);
        QCOMPARE(keysOf(client.get("/api/scores")["players"][0]),
                 "bestStreak deaths kills name rank rating wins");

        QCOMPARE(pointOf(client.move(id, "up")["newPos"]), QPoint(0, 0));
        const auto walked = client.move(id, "right");
        QCOMPARE(pointOf(walked["newPos"]), QPoint(1, 0));
        QVERIFY(walked["collision"] == false && walked["combatResult"].isNull());
        const auto fought = client.move(id, "right");
        const QJsonValue combat = fought["combatResult"];
        QCOMPARE(keysOf(combat), "attackerId defenderId finalLoserId finalLoserName finalScore finalWinnerId "
                                 "finalWinnerName messages rounds timestamp type");
        QCOMPARE(combat["finalWinnerId"], joined["id"]);
        QCOMPARE(combat["finalLoserId"], joined["world"]["players"][1]["id"]);
        QCOMPARE(combat["rounds"][2]["message"], "Round 3: ann hits Mob");
        QCOMPARE(fought["worldState"]["lastCombatMessages"][3], "ann defeats Mob (3-0)");

        QCOMPARE(client.leave(id).status, 200);
        QCOMPARE(host.players(), 0);
        QCOMPARE(client.move(id, "up").status, 404);
        QCOMPARE(client.join("ann")["reconnect"], true);
        QCOMPARE(client.join("ann")["reconnect"], false);
        QCOMPARE(host.players(), 2);
    }

    void aPlayerFiresAndTheKilledWaitsToPlayAgain()
    {
        WebHost host(
            arena({"@.@"}, {},
                  "[player]\nweapon = 'Gun'\nrespawn_ms = 1000\n[[weapon]]\nname = 'Gun'\ndamage = 100"));
        HttpClient client(host);
        const QByteArray ann = client.joinAs("ann");
        const QByteArray bob = client.joinAs("bob");
        const auto fired = client.post("/api/player/" + ann + "/fire", {});
        QCOMPARE(keysOf(QJsonDocument::fromJson(fired.body).object()),
                 "collision combatResult newPos playerId success worldState");
        host.runSeconds(0.2);
        QCOMPARE(client.get("/api/world/state")["lastKillMessage"], "ann killed bob!");
        QCOMPARE(client.post("/api/player/" + bob + "/fire", {}).status, 404);

        const QByteArray again = client.joinAs("bob");
        const auto status = [&] {
            return client.get("/api/player/" + again + "/status")["player"]["status"];
        };
        QCOMPARE(status(), "dead");
        QCOMPARE(client.move(again, "up").status, 200);
        host.runSeconds(1);
        QCOMPARE(status(), "alive");
    }

    void aTeammateCannotBeAttacked()
    {
        WebHost host(arena({"@."}, {}, "[[team]]\nname = 'Party'"));
        HttpClient client(host);
        const QByteArray ann = client.joinAs("ann");
        client.move(ann, "right");
        client.joinAs("bob");
        QCOMPARE(client.post("/api/player/" + ann + "/attack", R"({"targetX":0,"targetY":0})").status, 400);
        QCOMPARE(host.player("ann").cell, (Cell{1, 0}));
    }

    void badRequestsSayWhy_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("status");
        const auto row = [](const char* line, const QString& body, int status) {
            QTest::addRow("%s %s", line, qPrintable(body.left(40))) << line << body << status;
        };
        for (const char* body :
             {"", "{}", "[]", R"({"name":" "})", R"({"name":7})", "{\"name\":", "name=ann"})
            row("POST /api/player/join", body, 400);
        row("POST /api/player/join", QString(20'000, '['), 400);
        row("POST /api/player/ID/move", R"({"direction":"north"})", 400);
        row("POST /api/player/nobody/move", R"({"direction":"north"})", 404);
        row("POST /api/player/ID/attack", R"({"targetX":1})", 400);
        row("POST /api/player/ID/attack", R"({"targetX":2,"targetY":0})", 400);
        row("POST /api/player/ID/attack", R"({"targetX":1,"targetY":0})", 404);
        row("POST /api/player/ID/attack", R"({"targetX":0,"targetY":0})", 404);
        row("POST /api/player/ID/attack", R"({"targetX":1e99,"targetY":-4})", 404);
        row("POST /api/player/leave", "{}", 400);
        row("POST /api/player/leave", R"({"id":"nobody"})", 404);
        for (const char* line :
             {"GET /api/player/nobody/status", "GET /api/player/join", "DELETE /api/health", "GET /api/",
              "POST /", "GET /../worlds/keep.kzworld", "GET /%0a"})
            row(line, "", 404);
    }

    void badRequestsSayWhy()
    {
        QFETCH(QString, line);
        QFETCH(QString, body);
        WebHost host(arena({"@.M"}, still));
        HttpClient client(host);
        const QByteArray id = client.joinAs("ann");
        const auto reply =
            client.ask(HttpClient::request(line.toLatin1().replace("ID", id), body.toLatin1()));
        QTEST(reply.status, "status");
        QCOMPARE(reply["success"], false);
        QVERIFY(!reply["error"].toString().isEmpty());
        QCOMPARE(client.get("/api/health")["playerCount"], 1);
    }

    void readingNeverAdvancesTheWorld()
    {
        WebHost host(bundledWorld("original"));
        HttpClient client(host);
        const QByteArray id = client.joinAs("ann");
        const uint32_t before = host.game().state().checksum();
        for (int read = 0; read < 20; ++read)
            QCOMPARE(client.get("/api/world/state?playerId=" + id)["ticks"], 0);
        QCOMPARE(host.game().state().checksum(), before);
    }

    void listedIdsControlNobody()
    {
        WebHost host(arena({"@..@"}));
        HttpClient client(host);
        const QByteArray ann = client.joinAs("ann");
        QVERIFY(!client.join("bob").body.contains(ann));
        QVERIFY(!client.join("ann").body.contains(ann));
        QVERIFY(client.get("/api/world/state?playerId=" + ann).body.contains(ann));
        const QJsonArray listed = client.get("/api/world/state")["players"].toArray();
        QCOMPARE(listed.size(), 3);
        for (const QJsonValue entity : listed) {
            const QByteArray id = entity["id"].toString().toLatin1();
            QCOMPARE(client.move(id, "left").status, 404);
            QCOMPARE(client.leave(id).status, 404);
            QVERIFY(!client.get("/api/world/state?playerId=" + id).body.contains(ann));
        }
        QCOMPARE(host.players(), 3);
    }

    void theDeadAreUnknownUntilTheyJoinAgain()
    {
        WebHost host(arena({"@M"}, mighty + still));
        HttpClient client(host);
        const QByteArray id = client.joinAs("ann");
        const auto attacked = client.post("/api/player/" + id + "/attack", R"({"targetX":1,"targetY":0})");
        QCOMPARE(attacked.status, 200);
        QCOMPARE(attacked["combatResult"]["finalLoserId"], QString(id));
        QCOMPARE(attacked["combatResult"]["finalScore"], "0-3");
        QCOMPARE(client.get("/api/player/" + id + "/status").status, 404);
        QCOMPARE(client.join("ann")["reconnect"], true);
        QCOMPARE(host.players(), 1);
        QVERIFY(host.player("ann").alive);
        QCOMPARE(host.player("ann").score.deaths, 1);
        QCOMPARE(client.move(id, "up").status, 404);
    }

    void earlyStepsWaitAndPausedOnesGoNowhere()
    {
        WebHost host(arena({"@......."}, {}, "[rules]\nsteps_per_second = 2"));
        HttpClient client(host);
        const QByteArray id = client.joinAs("ann");
        client.send(
            HttpClient::request("POST /api/player/" + id + "/move", R"({"direction":"right"})").repeated(4));
        host.clock.start(2);
        for (int x = 1; x <= 4; ++x)
            QCOMPARE(pointOf(client.reply()["newPos"]), QPoint(x, 0));
        QVERIFY(host.game().state().tick >= 20);
        host.setPaused(true);
        QCOMPARE(pointOf(client.move(id, "right")["newPos"]), QPoint(4, 0));
    }

    void everyChangeIsALoggedInput()
    {
        WebHost host(arena({"@.M"}, feeble + still));
        Game follower(host.game().state());
        connect(&host, &Host::published, [&](const Broadcast& broadcast) {
            for (const Input& input : broadcast.beat().inputs)
                follower.apply(input);
            follower.tick();
        });
        HttpClient client(host);
        const QByteArray id = client.joinAs("ann");
        client.move(id, "right");
        client.move(id, "right");
        client.leave(client.joinAs("bob"));
        host.runSeconds(0.1);
        QCOMPARE(host.player("ann").score.kills, 1);
        QCOMPARE(follower.state().checksum(), host.game().state().checksum());
    }

    void everyByteIsCountedTappedAndNamed()
    {
        WebHost host(arena({"@.."}));
        HttpClient first(host);
        HttpClient second(host);
        second.move(first.joinAs("ann"), "right");
        host.runSeconds(0.1);
        const auto ann =
            std::ranges::find_if(host.clients, [](const auto& it) { return it.second.name == "ann"; });
        QVERIFY(ann != host.clients.end());
        QCOMPARE(ann->second.protocol, Protocol::Http);
        QCOMPARE(qint64{ann->second.bytesIn}, first.sent + second.sent);
        QCOMPARE(qint64{ann->second.bytesOut}, first.received + second.received);

        qint64 named = 0;
        QStringList names;
        for (const TappedFrame& frame : host.frames) {
            QCOMPARE(frame.client, ann->first);
            for (const Field& field : dissect(frame.protocol, frame.flow, frame.bytes)) {
                named += field.length;
                names << field.name;
            }
        }
        names.removeDuplicates();
        QCOMPARE(names, (QStringList{"request line", "header", "end of headers", "body", "status line"}));
        QCOMPARE(named, first.sent + second.sent + first.received + second.received);
    }

    void namesStayText()
    {
        WebHost host(arena({"@.."}));
        HttpClient client(host);
        QCOMPARE(client.join("a\"\r\nb\\ %1 Ж")["name"], "a\" b\\ %1 Ж");
        QCOMPARE(client.join(QString(5000, u'Ж'))["name"], QString(15, u'Ж'));
    }
};

KZ_TEST_SUITE(HttpRoutesTest)
#include "http_routes_test.moc"
