#include "engine/view/follower.h"
#include "engine/wire/dissector.h"
#include "engine/wire/framing.h"
#include "engine/wire/spectator/lockstep.h"
#include "engine/wire/spectator/view_codec.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <rapidcheck.h>

using namespace kz;
using namespace kz::spectator;

namespace {

World editedAtRandom(World world, Random& random)
{
    Level& level = world.levels[random.below(std::ssize(world.levels))];
    switch (random.below(7)) {
    case 0:
        level.terrain =
            TerrainGrid(random.between(2, 50), random.between(1, 30), allTerrains[random.below(5)].terrain);
        break;
    case 1:
        level.spawns.push_back(
            {world.mobs[random.below(std::ssize(world.mobs))].name, {}, random.below(9), 100});
        break;
    case 2: std::ranges::reverse(level.spawns); break;
    case 3: std::ranges::reverse(world.levels); break;
    case 4: world.mobs.erase(world.mobs.begin(), world.mobs.begin() + (world.mobs.size() > 1 ? 1 : 0)); break;
    case 5: world.levels.resize(std::max<size_t>(1, world.levels.size() - 1)); break;
    default: world.rules.tickRate = random.between(5, 60);
    }
    return world;
}

/// A game of `keep` under every kind of input, wild edits included.
struct RandomGame {
    Random random;
    Game game;
    std::vector<ClientInfo> clients;
    ClientId lastClient = 0;

    explicit RandomGame(uint64_t seed) : random(seed), game(test::shared(test::bundledWorld("keep")), seed) {}

    Beat play()
    {
        Beat beat{{input::Reseed{static_cast<uint32_t>(random.next())}}, random.below(10) != 0};
        const auto anyone = [this] {
            return static_cast<EntityId>(game.state().entities.size() - random.below(8));
        };
        for (int count = 0; count < 6; ++count)
            beat.inputs.emplace_back(input::Move{anyone(), allDirections[random.below(4)], random.below(9)});
        const int kind = random.below(30);
        if (kind < 3)
            beat.inputs.emplace_back(input::Join{"Юля"});
        else if (kind < 8)
            beat.inputs.emplace_back(input::Respawn{anyone()});
        else if (kind == 8)
            beat.inputs.emplace_back(input::Leave{anyone()});
        else if (kind == 9)
            beat.inputs.emplace_back(input::Edit{test::shared(editedAtRandom(game.world(), random))});
        else if (kind == 10)
            beat.inputs.emplace_back(input::Announce{"Closing at ten"});
        for (const Input& input : beat.inputs)
            game.apply(input);
        if (beat.ticked)
            game.tick();

        std::erase_if(clients, [this](const ClientInfo&) { return random.below(20) == 0; });
        clients.push_back({++lastClient, "ann", Protocol::Stream, anyone(), 128});
        clients[random.below(std::ssize(clients))].bytesOut += random.below(500);
        return beat;
    }

    GameView view()
    {
        GameView shown;
        shown.events = game.takeEvents();
        shown.clients = clients;
        shown.show(game.state());
        return shown;
    }
};

bool same(const GameView& a, const GameView& b)
{
    return *a.world == *b.world && a.tick == b.tick && a.bodies == b.bodies && a.notice == b.notice &&
           a.events == b.events && a.clients == b.clients;
}

QByteArray damaged(QByteArray bytes, Random& random)
{
    for (int count = random.between(1, 3); count > 0; --count)
        bytes[random.below(bytes.size())] = static_cast<char>(random.next());
    return bytes;
}

} // namespace

class SpectatorTest : public QObject {
    Q_OBJECT

private slots:
    void deltasRebuildEveryMoment()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            RandomGame source(seed);
            GameView before = source.view();
            GameView decoded;
            RC_ASSERT(applyFrame(decoded, encodeKeyframe(before)));
            for (int beat = 0; beat < 120; ++beat) {
                source.play();
                const GameView after = source.view();
                RC_ASSERT(applyFrame(decoded, encodeDelta(before, after)));
                RC_ASSERT(same(decoded, after));
                before = after;
            }
        }));
    }

    void aFollowerFromAnyMomentStaysInStep()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            RandomGame source(seed);
            for (int beat = source.random.below(100); beat > 0; --beat)
                source.play();
            source.view();
            Follower follower;
            GameView followed;
            RC_ASSERT(follower.apply(followed, encodeSnapshot(source.game.state(), false, source.clients)) ==
                      Follower::Result::InStep);
            bool isAnnounced = false;
            for (int count = 0; count < 100; ++count) {
                const auto clientsBefore = source.clients;
                const Beat beat = source.play();
                RC_ASSERT(source.game.state().isSound());
                const QByteArray frame =
                    encodeBeat(beat, source.game.state(), false, clientsBefore, source.clients);
                RC_ASSERT(follower.apply(followed, frame) == Follower::Result::InStep);
                GameView expected = source.view();
                // A follower holds an announcement on show, as a host does for its other spectators.
                isAnnounced |= std::ranges::count(expected.events, EventType::Announcement, &Event::type) > 0;
                if (isAnnounced && followed.notice.startsWith("Host: "))
                    expected.notice = "Host: Closing at ten";
                RC_ASSERT(same(followed, expected));
            }
        }));
    }

    void aFollowerNoticesAMissingInputAndWaitsForASnapshot()
    {
        RandomGame source(1);
        Follower follower;
        GameView view;
        follower.apply(view, encodeSnapshot(source.game.state(), false, {}));
        Beat beat = source.play();
        beat.inputs.erase(beat.inputs.begin());
        QCOMPARE(follower.apply(view, encodeBeat(beat, source.game.state(), false, {}, {})),
                 Follower::Result::Diverged);
        QCOMPARE(view.tick, 0);
        beat = source.play();
        QCOMPARE(follower.apply(view, encodeBeat(beat, source.game.state(), false, {}, {})),
                 Follower::Result::Waiting);
        QCOMPARE(follower.apply(view, encodeSnapshot(source.game.state(), false, {})),
                 Follower::Result::InStep);
    }

    void lockstepTrafficIgnoresTheNumberOfMobs()
    {
        const auto beatSize = [](const char* name) {
            Game game(test::shared(test::bundledWorld(name)), 1);
            game.tick();
            return encodeBeat({{input::Reseed{}}, true}, game.state(), false, {}, {}).size();
        };
        QCOMPARE(beatSize("wilds"), beatSize("classic"));
    }

    void damagedFramesAreRefusedOrSafeToUse()
    {
        RandomGame source(2);
        for (int beat = 0; beat < 30; ++beat)
            source.play();
        const QByteArray keyframe = encodeKeyframe(source.view());
        const QByteArray snapshot = encodeSnapshot(source.game.state(), false, source.clients);
        const Beat beat = source.play();
        const QByteArray inputs = encodeBeat(beat, source.game.state(), false, {}, {});
        int refused = 0;
        for (int round = 0; round < 1500; ++round) {
            GameView view;
            refused += applyFrame(view, damaged(keyframe, source.random)) ? 0 : 1;
            for (const Body& body : view.bodies)
                QVERIFY(!body.alive || view.world->levels.at(body.level).terrain.contains(body.cell));
            Follower follower;
            follower.apply(view, damaged(snapshot, source.random));
            follower.apply(view, round % 2 == 0 ? inputs : damaged(inputs, source.random));
        }
        QVERIFY(refused > 100);
    }

    void theDissectorNamesEveryByteOfALongFrame()
    {
        RandomGame source(3);
        source.play();
        for (const QByteArray& payload :
             {encodeKeyframe(source.view()), encodeSnapshot(source.game.state(), false, source.clients)}) {
            const QByteArray frame = toFrame(payload);
            const Fields fields = dissect(Protocol::Spectator, Flow::ToClient, frame);
            qsizetype position = 0;
            for (const Field& field : fields) {
                QCOMPARE(field.offset, position);
                QVERIFY(field.name != "unknown");
                position += field.length;
            }
            QCOMPARE(position, frame.size());
            QCOMPARE(fields.back().length, 1);
            QVERIFY(cargoOf(fields)[static_cast<size_t>(Cargo::Terrain)] > 1000);
        }
    }
};

KZ_TEST_SUITE(SpectatorTest)
#include "spectator_test.moc"
