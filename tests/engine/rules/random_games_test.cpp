#include "engine/record/history.h"
#include "engine/record/playhead.h"
#include "engine/sim/state_fields.h"
#include "engine/view/follower.h"
#include "engine/wire/spectator/view_codec.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <set>

using namespace kz;

#define VERIFY_FOR_SEED(condition) QVERIFY2(condition, qPrintable(QString("seed %1").arg(seed)))

namespace {

/// A random world under random inputs, with edits to its own numbers, to other worlds and to format 1.
class WildGame {
public:
    explicit WildGame(uint64_t seed) : game(test::shared(test::randomWorld(seed)), seed), m_random(seed) {}

    Game game;

    spectator::Beat play()
    {
        spectator::Beat beat{{}, true};
        const auto give = [&](const Input& input) {
            if (game.apply(input).accepted)
                beat.inputs.push_back(input);
        };
        if (game.board().playerCount() < 4)
            give(input::Join{QString("Юля%1").arg(game.state().tick)});
        for (const EntityId id : std::vector(game.board().playerIds())) {
            if (!game.entity(id).alive)
                give(input::Respawn{id});
            give(input::Move{id, allDirections[m_random.below(4)], m_random.below(5)});
            if (m_random.below(4) == 0)
                give(input::Fire{id});
            if (m_random.below(300) == 0)
                give(input::Leave{id});
        }
        if (m_random.below(80) == 0)
            give(input::Edit{test::shared(edited(game.world()))});
        game.tick();
        return beat;
    }

    GameView view()
    {
        GameView shown;
        shown.show(game.state());
        shown.events = game.takeEvents();
        return shown;
    }

private:
    World edited(World world)
    {
        switch (m_random.below(8)) {
        case 0: return test::bundledWorld("original");
        case 1: std::ranges::reverse(world.items); break;
        case 2: std::ranges::reverse(world.levels); break;
        case 3: world.teams.resize(world.teams.size() / 2); break;
        case 4: world.setTiles({}, std::vector<std::optional<int>>(world.tiles.size())); break;
        case 5:
            world.match = world.match ? std::nullopt : std::optional(MatchRules{1, 100, 100, 0, 2});
            break;
        default: return test::randomWorld(m_random.next());
        }
        return world;
    }

    Random m_random;
};

bool showsTheSame(const GameView& a, const GameView& b)
{
    return *a.world == *b.world && a.tick == b.tick && a.bodies == b.bodies && a.events == b.events &&
           static_cast<const PublicState&>(a) == static_cast<const PublicState&>(b);
}

constexpr int beatsInAGame = 200;

} // namespace

class RandomGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aFollowerFromAnyMomentHasEveryChecksum()
    {
        std::set<EventType> seen;
        for (uint64_t seed = 0; seed < 40; ++seed) {
            WildGame source(seed);
            spectator::Follower follower;
            GameView followed;
            for (int count = 0; count < beatsInAGame; ++count) {
                const spectator::Beat beat = source.play();
                const GameState& state = source.game.state();
                const bool afresh = count % 37 == 0;
                VERIFY_FOR_SEED(state.isSound());
                VERIFY_FOR_SEED(follower.apply(followed, afresh ? spectator::encodeSnapshot(state, false, {})
                                                                : encodeBeat(beat, state, false, {}, {})) ==
                                spectator::Follower::Result::InStep);
                const GameView real = source.view();
                VERIFY_FOR_SEED(afresh || showsTheSame(followed, real));
                VERIFY_FOR_SEED(follower.state()->entities == state.entities);
                // Released followers know nothing of the later fields.
                VERIFY_FOR_SEED(state.world->format() > 1 || !differs({}, GameState(), state));
                for (const Event& event : real.events)
                    seen.insert(event.type);
            }
        }
        for (size_t type = static_cast<size_t>(EventType::Pickup); type < eventTypeNames.size(); ++type)
            QVERIFY2(seen.contains(static_cast<EventType>(type)), eventTypeNames[type]);
    }

    void aSeekEqualsPlaying()
    {
        for (uint64_t seed = 100; seed < 120; ++seed) {
            WildGame source(seed);
            record::History history;
            std::vector<GameView> moments;
            for (int count = 0; count < beatsInAGame; ++count) {
                source.play();
                history.add(moments.emplace_back(source.view()), count % 70 == 0);
            }
            record::Playhead head(history);
            Random random(seed);
            for (int count = 0; count < 5; ++count) {
                const int position = random.below(beatsInAGame);
                VERIFY_FOR_SEED(head.seek(position));
                VERIFY_FOR_SEED(showsTheSame(head.view(), moments[position]));
            }
            record::Playhead story(history, record::Detail::NoBodies);
            VERIFY_FOR_SEED(story.seek(beatsInAGame - 1));
            VERIFY_FOR_SEED(story.view().events == moments.back().events);
        }
    }

    void aDamagedStateIsRefusedOrSafeToPlayOn()
    {
        int played = 0;
        for (uint64_t seed = 0; seed < 20; ++seed) {
            WildGame source(seed);
            for (int count = 0; count < 60; ++count)
                source.play();
            const QByteArray snapshot = spectator::encodeSnapshot(source.game.state(), false, {});
            Random random(seed);
            for (int round = 0; round < 50; ++round) {
                QByteArray damaged = snapshot;
                damaged[random.between(static_cast<int>(damaged.size() / 2),
                                       static_cast<int>(damaged.size() - 1))] =
                    static_cast<char>(random.below(8));
                std::vector<ClientInfo> clients;
                spectator::LockstepFrame frame = spectator::decodeLockstep(damaged, clients);
                if (!frame.isWellFormed || !frame.state.world || !frame.state.isSound())
                    continue;
                WildGame resumed = source;
                resumed.game = Game(std::move(frame.state));
                for (int count = 0; count < 10; ++count)
                    resumed.play();
                ++played;
            }
        }
        QVERIFY(played > 100 && played < 950);
    }
};

KZ_TEST_SUITE(RandomGamesTest)
#include "random_games_test.moc"
