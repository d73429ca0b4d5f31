#include "engine/view/stream/receiver.h"
#include "engine/view/stream/update_planner.h"
#include "tests/atari/support/labels.h"
#include "tests/atari/support/scripted_host.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <random>

using namespace kz;
using namespace kz::atari;
using namespace kz::stream;
using namespace kz::test;

namespace {

/// A scene that changes at random, in every way that an update can express.
class RandomScene {
public:
    explicit RandomScene(unsigned seed) : m_random(seed)
    {
        for (int tile = 0; tile < worldTiles; ++tile)
            scene.kinds += char(below(15) * kindsPerClass + below(5));
        changeView();
    }

    Scene scene;

    void change()
    {
        if (below(25) == 0)
            changeView();
        else if (below(5) == 0)
            scroll();
        for (int count = below(6); count > 0; --count)
            scene.tiles[below(int(scene.tiles.size()))] = anyTile();
        scene.mending = Scene::Mending(below(3));
        std::erase_if(m_others, [this](const auto&) { return below(30) == 0; });
        for (int count = below(8); count > 0; --count)
            m_others.push_back({++m_lastId, anyFigure()});
        for (Actor& actor : m_others)
            move(actor.figure);
        scene.actors = ActorSet(m_others);
        move(scene.self);
        scene.lines[FightLine] = QByteArray(1 + below(stream::maxLineLength), char('a' + below(26)));
    }

    int below(int limit) { return int(m_random() % limit); }

private:
    static constexpr int worldTiles = 30;

    char anyTile() { return char(below(2) ? below(6) : firstWorldTile + below(worldTiles)); }

    /// A view that is narrower than the client's is as wide as its level, and so never moves across.
    void scroll()
    {
        Area& area = scene.view.area;
        area.x = area.width < 40 ? 0 : std::clamp(area.x + below(41) - 20, 0, 215);
        area.y = std::clamp(area.y + below(21) - 10, 0, 235);
        scene.scrolls = true;
    }

    void changeView()
    {
        const bool isWhole = below(2);
        scene.view = {below(3),
                      {isWhole ? below(216) : 0, below(236), isWhole ? 40 : 1 + below(40),
                       isWhole ? 20 : 1 + below(20)}};
        scene.tiles = QByteArray(qsizetype(scene.view.area.width) * scene.view.area.height, anyTile());
        m_others.clear();
        scene.self = anyFigure();
        scene.status = {.alive = true, .health = 100};
    }

    Figure anyFigure()
    {
        return {true,
                uint8_t(below(scene.view.area.width)),
                uint8_t(below(scene.view.area.height)),
                uint8_t(lookClassNames[below(lookClassNames.size())].value | below(14)),
                uint8_t(1 + below(100)),
                uint8_t(below(2) * firstFigureDrawing),
                below(2) ? std::optional(Direction(below(4))) : std::nullopt};
    }

    void move(Figure& figure)
    {
        const int reach = std::array{0, 1, 1, 9}[below(4)];
        figure.x = uint8_t(std::clamp(figure.x + below(2 * reach + 1) - reach, 0, scene.view.area.width - 1));
        figure.y =
            uint8_t(std::clamp(figure.y + below(2 * reach + 1) - reach, 0, scene.view.area.height - 1));
    }

    std::mt19937 m_random;
    std::vector<Actor> m_others;
    EntityId m_lastId = 0;
};

/// The plain glyph, as docs/atari-client.md lists them.
QChar characterOf(const Figure& figure)
{
    const int shape = figure.look & shapeMask;
    const QChar creature = QString("pghkstrbxwmn").at(shape < 12 ? shape : 0);
    switch (classOf(figure.look)) {
    case LookClass::Rival:
    case LookClass::Attacker: return creature.toUpper();
    case LookClass::Item:
    case LookClass::Carried: return '"';
    case LookClass::Bomb:
    case LookClass::Shot:
    case LookClass::OwnShot: return '-';
    default: return creature;
    }
}

/// Of the figures on a cell, one of the highest is drawn.
int rankOf(const Figure& figure)
{
    return figure.stopsSteps() || classOf(figure.look) < LookClass::Harmless ? 2 : 1;
}

QChar characterOfTile(const Picture& picture, Cell cell)
{
    const TileClass tileClass = picture.tileClassAt(cell);
    if (tileClass == TileClass::Hazard || tileClass == TileClass::Flame)
        return '*';
    const bool isPortal = picture.tiles[cell.y * picture.view.area.width + cell.x] == portalTile;
    return isPortal ? 'O' : QString(".#~%_").at(int(picture.terrainAt(cell)));
}

bool showsPicture(const QStringList& field, const Picture& picture)
{
    const Area& area = picture.view.area;
    std::vector<std::pair<int, QString>> allowed(picture.tiles.size());
    for (const Figure& figure :
         std::span(picture.figures).subspan(std::min<size_t>(1, picture.figures.size()))) {
        if (!figure.present)
            continue;
        auto& [rank, characters] = allowed[figure.y * area.width + figure.x];
        if (rankOf(figure) > rank)
            characters.clear();
        rank = std::max(rank, rankOf(figure));
        if (rankOf(figure) == rank)
            characters += characterOf(figure);
    }
    if (const auto self = picture.self())
        allowed[self->y * area.width + self->x].second = "@";
    const QString cells = field.join("");
    if (field.size() != area.height || cells.size() != picture.tiles.size())
        return false;
    for (int cell = 0; cell < cells.size(); ++cell) {
        const QString& figures = allowed[cell].second;
        const QChar tile = characterOfTile(picture, {cell % area.width, cell / area.width});
        if (figures.isEmpty() ? cells[cell] != tile : !figures.contains(cells[cell]))
            return false;
    }
    return true;
}

} // namespace

/// How the client reads updates.
class StreamTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheProtocolsExamples()
    {
        for (const Firmware firmware : {Firmware::V16, Firmware::V15}) {
            ScriptedHost host(firmware);
            AtariPlayer& atari = host.atari;
            QCOMPARE(host.hellos.back().name, "ann");
            QVERIFY(host.hellos.back().limits.isValid());
            host.begin();
            QVERIFY(atari.field()[1].startsWith("########."));
            QCOMPARE(atari.find('@'), QPoint(5, 3));
            QCOMPARE(atari.find('H'), QPoint(9, 3));

            atari.walk("r");
            QCOMPARE(atari.find('@'), QPoint(6, 3));
            KZ_AWAIT(atari, encode(host.report) == QByteArray::fromHex("49 01 01 01 03 2A"));
            host.sendHex("82 2B 01 03 02");
            QCOMPARE(atari.find('@'), QPoint(6, 3));
            QCOMPARE(atari.find('H'), QPoint(8, 3));

            host.sendHex("84 2D 01 07");
            QCOMPARE(atari.find('H'), QPoint(8, 3));
            QCOMPARE(encode(host.report), QByteArray::fromHex("49 02 04 02"));
            host.sendHex("85 2E 01 81 01 02 C1 69");
            QCOMPARE(atari.find('H'), QPoint(6, 4));
            QCOMPARE(atari.state().updates, 3U);
        }
    }

    void drawsWhatTheReferenceReceiverHolds()
    {
        for (const unsigned seed : {1U, 2U}) {
            ScriptedHost host;
            host.welcome();
            RandomScene random(seed);
            UpdatePlanner planner;
            Mirror mirror;
            Receiver reference;
            for (int number = 1; number <= 140; ++number) {
                random.change();
                const UpdateHeader header{uint8_t(number & sequenceMask), 0, 0,
                                          uint8_t((number - 1) & sequenceMask)};
                const QByteArray update =
                    planner.plan(mirror, random.scene, header, 64, 28 + random.below(97));
                QVERIFY(reference.take(update));
                host.send(update);
                QVERIFY2(showsPicture(host.atari.field(), reference.picture()),
                         update.toHex(' ') + host.atari.dump());
                if (const TextLine& line = reference.picture().lines[FightLine];
                    line.complete && !line.text.isEmpty())
                    QCOMPARE(host.atari.row(AtariPlayer::fightRow).trimmed(), line.text);
            }
        }
    }

    void survivesNonsenseWithAGoodChecksum()
    {
        ScriptedHost host;
        host.begin();
        const Labels labels(programPath("killzone.lbl"));
        const auto code = [&] {
            return host.atari.machine.peek(labels["__CODE_RUN__"],
                                           labels["__DATA_RUN__"] - labels["__CODE_RUN__"]);
        };
        const QByteArray before = code();
        RandomScene random(3);
        for (int number = 2; number < 128; ++number) {
            QByteArray update = char(0x80 + number) + QByteArray(3, 0);
            for (int records = random.below(20); records > 0; --records) {
                const int size = random.below(12);
                if (random.below(2))
                    update += QByteArray(1, char(0x82 + random.below(16))) + char(size);
                for (int byte = 0; byte < size; ++byte)
                    update += char(random.below(random.below(3) ? 42 : 256));
            }
            host.send(update);
        }
        host.network.last().toAtari += QByteArray(700, 'x') + '\0';
        host.atari.runSeconds(0.5);
        QVERIFY(code() == before);

        host.greet(Who());
        host.begin();
        QCOMPARE(host.atari.find('H'), QPoint(9, 3));
        QVERIFY(host.atari.row(AtariPlayer::statusRow).startsWith(" ann             ======== 100  KILLS 0"));
    }

    void playsWithAHostOfVersionOne()
    {
        ScriptedHost host;
        QCOMPARE(host.hellos.back().version, uint8_t(2));
        // The released host's Welcome, which ends at the client's number.
        host.send("W\x01" + QByteArray(1, char(host.hellos.back().nonce)) + QByteArray(14, '\0'));
        host.sendHex("81 2A 00 82 05 00 00 00 28 14 E7 00 05 03 00 64 84 0A 01 64 00 00 00 00 00 00 0A 14");
        host.atari.fire();
        host.atari.walk("r");
        host.atari.runSeconds(0.5);
        QCOMPARE(encode(host.report), QByteArray::fromHex("49 01 01 01 03 2A"));
        // It sends no sounds, so a wound must make its own.
        QCOMPARE(host.atari.machine.sound().volume(2), 0);
        host.sendHex("82 2B 01 84 0A 01 32 00 00 00 00 00 00 0A 14");
        QVERIFY(host.atari.machine.sound().volume(2) > 0);
    }

    void showsABannerBelowThePlayfield()
    {
        ScriptedHost host;
        host.begin();
        const QStringList field = host.atari.field();
        host.send(QByteArray::fromHex("82 2B 00 85 09 0D 80") + "Waiting");
        QCOMPARE(host.atari.row(AtariPlayer::fightRow).trimmed(), "WAITING");
        QCOMPARE(host.atari.field(), field);
    }
};

KZ_TEST_SUITE(StreamTest)
#include "stream_test.moc"
