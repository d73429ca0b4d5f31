#include "engine/view/stream/receiver.h"
#include "engine/wire/framing.h"
#include "engine/wire/spectator/view_codec.h"
#include "engine/wire/stream/update.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::stream;

namespace {

/// The rows of a page's example tables, in order: a name and two columns.
QList<QStringList> examplesIn(const QString& page)
{
    QList<QStringList> rows;
    bool inExamples = false;
    for (const QString& line :
         QString::fromUtf8(test::readAll(test::sourcePath("docs/" + page))).split('\n')) {
        inExamples = line.startsWith("| Example |") || (inExamples && line.startsWith('|'));
        if (inExamples && line.startsWith("| `"))
            rows << QString(line).remove('`').mid(2).chopped(2).split(" | ");
    }
    return rows;
}

QByteArray bytesOf(const QString& hex)
{
    return QByteArray::fromHex(hex.toLatin1());
}

/// A pattern for hex digits, from hex, "quoted text" and ??xN.
QString patternOf(const QString& reply)
{
    QString pattern;
    for (const auto& match :
         QRegularExpression("\"([^\"]*)\"|[?][?]x([0-9]+)|[0-9A-F]{2}").globalMatch(reply)) {
        pattern += match.hasCaptured(1)   ? QString(match.captured(1).toLatin1().toHex())
                   : match.hasCaptured(2) ? QString(2 * match.captured(2).toInt(), '.')
                                          : match.captured().toLower();
    }
    return pattern;
}

} // namespace

class ProtocolDocsTest : public QObject {
    Q_OBJECT

private slots:
    void streamExamples()
    {
        QMap<QString, QByteArray> example;
        for (const QStringList& row : examplesIn("stream-protocol.md")) {
            example[row[0]] = bytesOf(row[1]);
            if (row[0] == "frame")
                QCOMPARE(toFrame(bytesOf(row[1])), bytesOf(row[2]));
        }
        QCOMPARE(example.keys(), (QStringList{"armed", "door", "first", "flight", "frame", "hello", "repair",
                                              "report", "screen", "scroll", "shot", "steps", "welcome"}));
        QCOMPARE(encode(Hello{
                     .nonce = 7, .limits = {.slotCount = 64}, .name = "ann", .rules = 1, .extras = {Sounds}}),
                 example["hello"]);
        const Welcome welcome{.nonce = 7, .token = 0x0807060504030201, .client = 9};
        QCOMPARE(encode(welcome), example["welcome"]);

        Receiver client;
        client.welcome(welcome);
        QVERIFY(client.take(example["first"]));
        const uint8_t hunter = lookOf(Threat::Attacker, Glyph::Hunter);
        QCOMPARE(client.picture().figures,
                 (std::vector<Figure>{{true, 5, 3, 0, 100}, {true, 9, 3, hunter, 100}}));
        QCOMPARE(client.picture().tiles, QByteArray(40, 0) + QByteArray(8, 1) + QByteArray(752, 0));
        client.act(Action::Right);
        QCOMPARE(encode(client.report()), example["report"]);
        QVERIFY(client.take(example["steps"]));
        QCOMPARE(client.pendingInputs(), 0U);
        QVERIFY(client.take(example["repair"]));
        QCOMPARE(client.picture().figures,
                 (std::vector<Figure>{{true, 6, 3, 0, 100}, {true, 6, 4, hunter, 100}}));

        const Picture& picture = client.picture();
        QVERIFY(client.take(example["door"]));
        QCOMPARE(picture.tileClassAt({7, 5}), TileClass::Door);
        QCOMPARE(picture.terrainAt({7, 5}), Terrain::Wall);
        QCOMPARE(client.predictedFacing(), Direction::Right);
        QVERIFY(client.take(example["armed"]));
        QCOMPARE(picture.weapon, (Weapon{lookOf(LookClass::OwnShot, 0), 0, 15, 8, 500}));
        QCOMPARE(picture.match, (MatchStatus{Phase::Playing, MatchResult::None, 180}));
        QVERIFY(client.take(example["shot"]));
        QCOMPARE(picture.figures[2], (Figure{true, 7, 3, lookOf(LookClass::OwnShot, Direction::Right), 100}));
        QCOMPARE(static_cast<Sound>(picture.sound & soundMask), Sound::Hit);
        QVERIFY(client.take(example["flight"]));
        QCOMPARE(picture.figures[2].cell(), (Cell{8, 3}));
        QVERIFY(client.take(example["scroll"]));
        QCOMPARE(picture.figures[0].cell(), (Cell{2, 3}));
        QCOMPARE(picture.tileClassAt({3, 5}), TileClass::Door);
        QVERIFY(client.take(example["screen"]));
        QCOMPARE(picture.piecesOf({Record::Screen}).text.size(), 15);
        QCOMPARE(picture.piecesOf({Record::Drawing, uint8_t(Terrain::Wall)}).text,
                 QByteArray(1, char(firstCharacterDrawing)));
    }

    void spectatorExample()
    {
        GameView before;
        before.bodies.resize(3);
        GameView after = before;
        after.tick = 42;
        after.bodies[0].cell.x = 1;
        after.bodies[2].health = 70;
        QCOMPARE(spectator::encodeDelta(before, after),
                 bytesOf(examplesIn("spectator-protocol.md").value(0).value(1)));
    }

    void classicExamples()
    {
        World world = test::arena({".@M"}, test::feeble);
        world.mobs[0].name = world.levels[0].spawns[1].what = "Goblin";
        const test::SteppedHost host(world);
        test::RawClient client(host.port());
        const QList<QStringList> rows = examplesIn("classic-protocol.md");
        QCOMPARE(rows.size(), 5);
        for (const QStringList& row : rows) {
            client.send(bytesOf(row[1]));
            const QString pattern = patternOf(row[2]);
            const QString reply = client.read(pattern.size() / 2).toHex();
            QVERIFY2(QRegularExpression(pattern).match(reply).hasMatch(), qPrintable(row[0] + ": " + reply));
        }
    }
};

KZ_TEST_SUITE(ProtocolDocsTest)
#include "protocol_docs_test.moc"
