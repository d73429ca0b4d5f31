#include "engine/balance/solver.h"
#include "engine/sim/game.h"
#include "engine/sim/rules_version.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <rapidcheck.h>

#include <numeric>

using namespace kz;
using namespace kz::test;

namespace {

int anyBetween(int low, int high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

World anyRules(int mostRounds)
{
    const auto bonus = [] { return anyBetween(-120 * milli, 200 * milli); };
    World world;
    world.rules = {
        .rounds = anyBetween(0, mostRounds / 2) * 2 + 1, .wound = anyBetween(0, 60), .coverBonus = bonus()};
    world.player = {anyBetween(1, 300), bonus(), bonus()};
    world.mobs = {
        {.name = "Mob", .behaviour = Behaviour::Idle, .health = anyBetween(1, 300), .bonus = bonus()}};
    return world;
}

Pairing anyPairing()
{
    const auto type = [] { return anyBetween(0, 1) == 0 ? FighterType() : FighterType(0); };
    return {type(), type(), anyBetween(0, 1) == 0, anyBetween(0, 1) == 0};
}

/// The format's definition of a weight, written out again so that a slip in the game's own would show.
double weightByTheBook(const World& world, FighterType type, FighterType other, int health, bool covered)
{
    const int bonus =
        type ? world.mobs[*type].bonus : world.player.bonus + (other ? world.player.bonusVsMobs : 0);
    return std::max(1.0, health + (bonus + (covered ? world.rules.coverBonus : 0)) / 1000.0);
}

/// Calls `visit(won, chance)` for every order in which the rounds can fall.
void enumerate(const World& world, const Pairing& pairing, int health,
               const std::function<void(int, double)>& visit)
{
    const double own = weightByTheBook(world, pairing.subject, pairing.opponent, health,
                                       pairing.inCover && !pairing.attacking);
    const double other =
        weightByTheBook(world, pairing.opponent, pairing.subject,
                        Fighter::fresh(world, pairing.opponent).health, pairing.inCover && pairing.attacking);
    for (unsigned order = 0; order < 1U << world.rules.rounds; ++order) {
        double chance = 1;
        for (int round = 0; round < world.rules.rounds; ++round)
            chance *= ((order >> round & 1) != 0 ? own : other) / (own + other);
        visit(std::popcount(order), chance);
    }
}

double enumeratedSurvival(const World& world, const Pairing& pairing, int health, int fights)
{
    if (fights == 0)
        return 1;
    double alive = 0;
    enumerate(world, pairing, health, [&](int won, double chance) {
        const int lost = world.rules.rounds - won;
        if (won > lost)
            alive += chance * enumeratedSurvival(world, pairing,
                                                 std::max(1, health - lost * world.rules.wound), fights - 1);
    });
    return alive;
}

bool isNear(double value, double wanted, double margin = 1e-12)
{
    return std::abs(value - wanted) <= margin;
}

/// Five standard deviations, and room for the odd upset where almost none is expected.
bool isLikely(int wins, int fights, double chance)
{
    return isNear(wins, fights * chance, 5 * std::sqrt(fights * chance * (1 - chance)) + 3);
}

/// A player walks east over a sword, two charms and embers, to a mob that stands in cover.
World anyGauntlet()
{
    static const World gauntlet =
        worldFrom("[player]\nweapon = 'Bow'\n[[mob]]\nname = 'Mob'\n[[weapon]]\nname = 'Bow'\nreload_ms = 0\n"
                  "speed = 120\n[[item]]\nname = 'Sword'\n[[item]]\nname = 'Charm'\n[[tile]]\nname = "
                  "'Embers'\nmark = 'e'\n"
                  "[[level]]\nmap = '....e.%'\n[[level.spawn]]\nwhat = 'player'\narea = [0, 0, 1, 1]\n"
                  "[[level.spawn]]\nwhat = 'Sword'\narea = [1, 0, 1, 1]\n"
                  "[[level.spawn]]\nwhat = 'Charm'\narea = [2, 0, 2, 1]\ncount = 2\n"
                  "[[level.spawn]]\nwhat = 'Mob'\narea = [6, 0, 1, 1]\n");
    const World rules = anyRules(9);
    World world = gauntlet;
    world.rules = rules.rules;
    world.mobs = rules.mobs;
    world.player = rules.player;
    world.player.weapon = "Bow";
    world.weapons[0].damage = anyBetween(1, 120);
    world.tiles[0].damage = anyBetween(0, world.player.health - 1);
    for (ItemType& item : world.items) {
        item.carry = anyBetween(0, 5);
        item.amount = anyBetween(1, 3);
        item.bonus = anyBetween(-40 * milli, 80 * milli);
    }
    return world;
}

Pairing endOfGauntlet(const World& world)
{
    return {{},
            0,
            true,
            true,
            {{{"Sword", world.items[0].amount}, {"Charm", 2 * world.items[1].amount}},
             1 - static_cast<double>(world.tiles[0].damage) / world.player.health}};
}

/// Leaves the player beside the mob, having hit it `hits` times.
Game runGauntlet(const World& world, int hits)
{
    Game game(shared(world), 1);
    const EntityId player = game.apply(input::Join{"Ann"}).player;
    for (int step = 0; step < 5; ++step)
        game.apply(input::Move{player, Direction::Right});
    for (int hit = 0; hit < hits; ++hit) {
        game.apply(input::Fire{player});
        game.tick();
    }
    return game;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void theBundledWorldsKeepTheirPromises()
    {
        for (const int mob : {0, 1}) {
            QCOMPARE(winChance(bundledWorld("original"), {{}, mob}), 1156.0 / 1331);
            QCOMPARE(percentText(winChance(bundledWorld("original"), {{}, mob})), "86.85%");
            QCOMPARE(percentText(winChance(bundledWorld("classic"), {{}, mob}), 3), "70.000%");
        }
        QCOMPARE(winChance(bundledWorld("original"), {}), 0.5);
    }

    void agreesWithEnumeration()
    {
        QVERIFY(rc::check([] {
            const World world = anyRules(9);
            const Pairing pairing = anyPairing();
            const int full = Fighter::fresh(world, pairing.subject).health;
            std::vector<double> scores(world.rules.rounds + 1);
            std::map<int, double> healths;
            enumerate(world, pairing, full, [&](int won, double chance) {
                const int lost = world.rules.rounds - won;
                scores[won] += chance;
                healths[won > lost ? std::max(1, full - lost * world.rules.wound) : 0] += chance;
            });
            RC_ASSERT(isNear(winChance(world, pairing), 1 - healths[0]));
            RC_ASSERT(std::ranges::equal(scoreChances(world, pairing), scores,
                                         [](double a, double b) { return isNear(a, b); }));
            RC_ASSERT(std::ranges::equal(healthChances(world, pairing), healths, [](auto a, auto b) {
                return a.first == b.first && isNear(a.second, b.second);
            }));
        }));
    }

    void survivalAgreesWithEnumeration()
    {
        QVERIFY(rc::check([] {
            const World world = anyRules(5);
            const Pairing pairing = anyPairing();
            const int full = Fighter::fresh(world, pairing.subject).health;
            const std::vector<double> chances = survivalChances(world, pairing, 3);
            for (int fights = 1; fights <= 3; ++fights)
                RC_ASSERT(isNear(chances[fights - 1], enumeratedSurvival(world, pairing, full, fights)));
        }));
    }

    void agreesWithTheRolls()
    {
        QVERIFY(rc::check([] {
            const World world = anyRules(63);
            const Pairing pairing = anyPairing();
            const auto [own, other] = pairing.weights(world);
            Random random(anyBetween(0, 1'000'000));
            constexpr int fights = 5000;
            int wins = 0;
            for (int fight = 0; fight < fights; ++fight)
                wins += rollFight({own, other}, world.rules.rounds, random).attackerWon() ? 1 : 0;
            RC_ASSERT(isLikely(wins, fights, winChance(world, pairing)));
        }));
    }

    void agreesWithWholeGames()
    {
        const World duel = worldFrom("[[mob]]\nname = 'Mob'\n[[level]]\nmap = '.%'\n"
                                     "[[level.spawn]]\nwhat = 'player'\narea = [0, 0, 1, 1]\n"
                                     "[[level.spawn]]\nwhat = 'Mob'\narea = [1, 0, 1, 1]\n");
        QVERIFY(rc::check([&] {
            World rules = anyRules(9);
            rules.levels = duel.levels;
            const SharedWorld world = shared(rules);
            constexpr int fights = 300;
            int wins = 0;
            for (int seed = 0; seed < fights; ++seed) {
                Game game(world, seed + rules.player.bonus);
                const EntityId player = game.apply(input::Join{"Ann"}).player;
                game.apply(input::Move{player, Direction::Right});
                wins += game.entity(player).score.kills;
            }
            RC_ASSERT(isLikely(wins, fights, winChance(rules, {{}, 0, true, true})));
        }));
    }

    void withItemsWoundsAndHitsItAgreesWithWholeGames()
    {
        QVERIFY(rc::check([] {
            const World world = anyGauntlet();
            const int hits =
                anyBetween(0, std::min(3, *shotsToKill(world.weapons[0], world.mobs[0].health) - 1));
            const double chance =
                winChanceAfterDealing(world, endOfGauntlet(world), hits * world.weapons[0].damage);
            const Game ready = runGauntlet(world, hits);
            constexpr int fights = 200;
            int wins = 0;
            for (int seed = 0; seed < fights; ++seed) {
                Game game(ready.state());
                game.apply(input::Reseed{static_cast<uint32_t>(seed) + world.player.bonus});
                game.apply(input::Move{game.board().playerIds().front(), Direction::Right});
                const auto events = game.events();
                const auto fight = std::ranges::find(events, EventType::Fight, &Event::type);
                RC_ASSERT(fight != events.end());
                RC_ASSERT(winChance(fight->attackerWeight, fight->defenderWeight, world.rules.rounds) ==
                          chance);
                wins += fight->result.attackerWon() ? 1 : 0;
            }
            RC_ASSERT(isLikely(wins, fights, chance));
        }));
    }

    void theLastOfTheShotsToKillIsTheOneThatKills()
    {
        QVERIFY(rc::check([] {
            const World world = anyGauntlet();
            const WeaponType& bow = world.weapons[0];
            const int shots = *shotsToKill(bow, world.mobs[0].health);
            for (const int hits : {shots - 1, shots}) {
                Game game = runGauntlet(world, hits);
                RC_ASSERT(std::ranges::any_of(game.events(), &Event::isDeath) == (hits == shots));
            }
            RC_ASSERT(winChanceAfterDealing(world, {{}, 0}, shots * bow.damage) == 1.0);
            RC_ASSERT(winChanceAfterTaking(world, {{}, 0}, world.player.health) == 0.0);
        }));
        QVERIFY(!shotsToKill({.damage = 0}, 10));
    }

    void aSetupBelongsToThePlayerFromEitherSide()
    {
        const World world = bundledWorld("dungeon");
        const FightSetup hurt{{{"Sword", 1}, {"No such item", 2}}, 0.4, 0.7};
        QCOMPARE(winChance(world, {{}, 1, true, false, hurt}) + winChance(world, {1, {}, false, false, hurt}),
                 1.0);

        const World arena = bundledWorld("arena");
        const auto [own, other] = Pairing{.setup = {{{"Shield", 5}}, 0.5, 0.001}}.weights(arena);
        QCOMPARE(own.total(), (50 + 20 + 400) * milli);
        QCOMPARE(other.total(), (1 + 20) * milli);
        QCOMPARE(weaponOfType(arena, {}, {}), arena.findWeapon("Blaster"));
        QCOMPARE(weaponOfType(arena, {}, {{{"Railgun", 1}}}), arena.findWeapon("Railgun"));
    }

    void eachMobIsSolvedToItsOwnTarget()
    {
        World world = bundledWorld("keep");
        const World before = world;
        world.mobs[0].target = 950;
        world.mobs[1].target = 250;
        world.mobs[2].target = milli;
        const FightSetup hurt{.playerHealth = 0.5};
        const SolvedTargets solved = solveTargets(world, hurt);
        QCOMPARE(solved.met, 2);
        QCOMPARE(solved.obstacles.size(), 1);
        QVERIFY(isNear(winChance(world, {.opponent = 0, .setup = hurt}), 0.95, solverTolerance));
        QVERIFY(isNear(winChance(world, {.opponent = 1, .setup = hurt}), 0.25, solverTolerance));
        QCOMPARE(world.mobs[2].bonus, before.mobs[2].bonus);
        QVERIFY(world.mobs[3] == before.mobs[3]);
        solveTargets(world, {}, 0.6);
        QVERIFY(isNear(winChance(world, {{}, 3}), 0.6, solverTolerance));
    }

    void aTargetIsSavedButChangesNothingInPlay()
    {
        const World plain = bundledWorld("keep");
        World noted = plain;
        noted.mobs[1].target = 250;
        QCOMPARE(rulesFor(noted), firstRules);
        const auto played = [](const World& world) {
            Game game(shared(world), 7);
            const EntityId player = game.apply(input::Join{"Ann"}).player;
            for (int tick = 0; tick < 100; ++tick) {
                game.apply(input::Move{player, tick % 20 < 10 ? Direction::Right : Direction::Down});
                game.tick();
            }
            return game.state().checksum();
        };
        QCOMPARE(played(noted), played(plain));

        const QByteArray original = writeWorld(plain);
        const QByteArray saved = rewriteWorld(original, noted);
        QVERIFY(saved.contains("format = 2") && readWorld(saved).world == noted);
        QCOMPARE(rewriteWorld(saved, plain), original);
    }

    void theExtremesOfWeightStillAddUp()
    {
        for (const auto& [own, other] :
             {std::pair(milli, 310'000 * milli), std::pair(310'000 * milli, milli)}) {
            const std::vector<double> scores = scoreChances(own, other, 63);
            QCOMPARE(std::accumulate(scores.begin(), scores.end(), 0.0), 1.0);
            QCOMPARE(winChance(own, other, 63) + winChance(other, own, 63), 1.0);
        }
        QCOMPARE(percentText(0.999989), "99.999%");
        QCOMPARE(percentText(0.00002, 1), "0.002%");
        QCOMPARE(percentText(1), "100.00%");
    }

    void theSolverMeetsAnyRateWithinReach()
    {
        QVERIFY(rc::check([] {
            World world = anyRules(15);
            const Pairing pairing{{}, 0, anyBetween(0, 1) == 0, anyBetween(0, 1) == 0};
            const double target = anyBetween(100, 9900) / 10'000.0;
            const Solution solution = solveBonus(world, pairing, target);
            world.mobs[0].bonus = solution.bonus;
            RC_ASSERT(winChance(world, pairing) == solution.chance);
            if (solution.isMet()) {
                RC_ASSERT(isNear(solution.chance, target, 0.0005));
            } else {
                RC_ASSERT(solution.chance < target);
                RC_ASSERT(pairing.weights(world).second.total() == milli);
            }
        }));
        QCOMPARE(solveBonus(bundledWorld("original"), {{}, 1}, 0.7).bonus,
                 bundledWorld("classic").mobs[1].bonus);
    }

    void anImpossibleTargetNamesTheLimit()
    {
        World world = bundledWorld("original");
        QVERIFY(
            solveBonus(world, {{}, 0}, 1).obstacle.contains("at most 99.99% of the time, at a bonus of -49"));
        QVERIFY(solveBonus(world, {{}, 0}, 0).obstacle.contains("at least 0.001%"));
        world.player = {1, 0, 0};
        QVERIFY(solveBonus(world, {{}, 0}, 0.7).obstacle.contains("at most 50.00%"));
        world.rules.rounds = 63;
        QVERIFY(solveBonus(world, {{}, 0}, 0.4992).obstacle.contains("The nearest for Goblin"));
    }
};

KZ_TEST_SUITE(OddsTest)
#include "odds_test.moc"
