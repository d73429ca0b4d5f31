#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/numbers.h"
#include "app/cli/world_output.h"
#include "engine/balance/solver.h"
#include "engine/import/world_or_map.h"
#include "engine/world/parameters.h"

#include <QJsonArray>
#include <QJsonObject>

namespace kz::cli {
namespace {

struct Target {
    QString mob;
    double rate = 0;
};

struct OddsOptions {
    QString world;
    std::vector<Target> rates;   ///< To solve for now.
    std::vector<Target> targets; ///< To keep in the world.
    bool solve = false;
    std::optional<double> usualTarget;
    FightSetup setup;
    QString output;
    bool json = false;

    bool edits() const { return !rates.empty() || !targets.empty() || solve; }
};

QString parseTarget(const QString& text, std::vector<Target>& targets)
{
    const qsizetype equals = text.lastIndexOf('=');
    const auto rate = parseShare(text.mid(equals + 1));
    if (equals < 1 || !rate)
        return QString("must be MOB=RATE, such as Hunter=0.7 or Hunter=70%, not \"") + text + '"';
    targets.push_back({text.left(equals), *rate});
    return {};
}

QString takeShare(const QString& text, double& share)
{
    share = parseShare(text).value_or(0);
    return share > 0 && share <= 1
               ? QString()
               : "must be above 0 and at most 100%, such as 0.4 or 40%, not \"" + text + '"';
}

QString parseHolding(const QString& text, FightSetup& setup)
{
    const qsizetype equals = text.lastIndexOf('=');
    const int count = equals < 0 ? 1 : text.mid(equals + 1).toInt();
    if (count < 1 || count > maxCarry)
        return "must be ITEM or ITEM=COUNT, such as Sword or Arrows=5, not \"" + text + '"';
    setup.holds[text.left(equals).trimmed()] += count;
    return {};
}

/// The index of a mob or an item. If there is none, says which there are.
std::optional<int> findOrExplain(const World& world, ParameterGroup group, const QString& name)
{
    for (const QString& spelling : {name, name.trimmed()}) {
        if (const auto index = findPart(world, group, spelling))
            return index;
    }
    QStringList names;
    for (int index = 0; index < countOf(world, group); ++index)
        names << nameOf(world, group, index);
    const QString kind = infoOf(group).key;
    fail("there is no " + kind + " named \"" + name + "\". " +
         (names.isEmpty() ? "This world has no " + kind + 's' : "The " + kind + "s are " + names.join(", ")));
    return std::nullopt;
}

Status checkHoldings(const World& world, const FightSetup& setup)
{
    for (const auto& [name, count] : setup.holds) {
        const auto item = findOrExplain(world, ParameterGroup::Item, name);
        if (!item)
            return Status::Failed;
        const int most = world.items[*item].carry;
        if (count > most)
            return fail(most == 0 ? name + " is used at once, so nobody holds it"
                                  : QString("a player carries at most %1 of ").arg(most) + name);
    }
    return Status::Done;
}

Status solveAsAsked(const OddsOptions& options, World& world)
{
    for (const Target& target : options.targets) {
        const auto mob = findOrExplain(world, ParameterGroup::Mob, target.mob);
        if (!mob)
            return Status::Failed;
        if (target.rate < 0 || target.rate >= 1)
            return fail("a target lies between 0 and 100%. Write it as 0.7 or 70%, or as 0 for none");
        world.mobs[*mob].target = target.rate > 0 ? storedTarget(target.rate) : 0;
    }
    if (options.solve) {
        const SolvedTargets solved = solveTargets(world, options.setup, options.usualTarget);
        if (!solved.obstacles.isEmpty())
            return fail("cannot reach every target. " + solved.obstacles.join(' '));
        if (solved.met == 0)
            return fail(
                "no mob has a target. Give one with --target MOB=RATE, or all with --usual-target RATE");
    }
    for (const Target& target : options.rates) {
        const auto mob = findOrExplain(world, ParameterGroup::Mob, target.mob);
        if (!mob)
            return Status::Failed;
        const Solution solution = solveBonus(world, {.opponent = mob, .setup = options.setup}, target.rate);
        if (!solution.isMet()) {
            return fail(QString("cannot reach %1%. ").arg(100 * target.rate, 0, 'g', 10) + solution.obstacle +
                        (target.rate > 1 ? " Write a rate as 0.7 or 70%." : ""));
        }
        world.mobs[*mob].bonus = solution.bonus;
    }
    return Status::Done;
}

Status solveAndSave(const OddsOptions& options, World& world)
{
    const World before = withoutLevels(world);
    if (checkWorldOutput(options.output) != Status::Done || solveAsAsked(options, world) != Status::Done ||
        saveChangedWorld(options.world, world, options.output) != Status::Done)
        return Status::Failed;
    printMessage(
        "Wrote " + options.output + ": " +
        (world.mobs == before.mobs ? "no change was needed" : describeChange(before, withoutLevels(world))));
    return Status::Done;
}

/// One side shooting the other before a fight.
struct Volley {
    FighterType shooter;
    FighterType victim;
    int weapon = 0;
    std::optional<int> shots;    ///< To kill.
    std::vector<double> chances; ///< The player's in the fight, after 0, 1, ... hits.
};

std::vector<Volley> volleysOf(const World& world, const FightSetup& setup)
{
    constexpr int mostHits = 100;
    std::vector<Volley> volleys;
    for (const FighterType opponent : fighterTypes(world)) {
        const Pairing pairing{.opponent = opponent, .setup = setup};
        const auto add = [&](int weapon, bool atPlayer) {
            const auto [own, other] = pairing.fighters(world);
            Volley volley{atPlayer ? opponent : FighterType(), atPlayer ? FighterType() : opponent, weapon,
                          shotsToKill(world.weapons[weapon], (atPlayer ? own : other).health)};
            for (int hits = 0; hits <= std::min(volley.shots.value_or(0), mostHits); ++hits)
                volley.chances.push_back((atPlayer ? winChanceAfterTaking : winChanceAfterDealing)(
                    world, pairing, hits * world.weapons[weapon].damage));
            volleys.push_back(volley);
        };
        for (const int weapon : playersWeapons(world))
            add(weapon, false);
        if (const auto weapon = opponent ? weaponOfType(world, opponent, setup) : std::nullopt)
            add(*weapon, true);
    }
    return volleys;
}

QJsonObject toJson(const World& world, const FightSetup& setup)
{
    QJsonArray fights;
    for (const FighterType attacker : fighterTypes(world)) {
        for (const FighterType defender : fighterTypes(world)) {
            fights << QJsonObject{
                {"attacker", typeName(world, attacker)},
                {"defender", typeName(world, defender)},
                {"attacker_wins", winChance(world, {attacker, defender, true, false, setup})},
                {"attacker_wins_against_cover", winChance(world, {attacker, defender, true, true, setup})}};
        }
    }
    QJsonObject targets;
    for (const MobType& mob : world.mobs) {
        if (const auto target = targetOf(mob))
            targets[mob.name] = *target;
    }
    QJsonArray shots;
    for (const Volley& volley : volleysOf(world, setup)) {
        QJsonArray chances;
        std::ranges::copy(volley.chances, std::back_inserter(chances));
        shots << QJsonObject{{"shooter", typeName(world, volley.shooter)},
                             {"victim", typeName(world, volley.victim)},
                             {"weapon", world.weapons[volley.weapon].name},
                             {"to_kill", volley.shots ? QJsonValue(*volley.shots) : QJsonValue()},
                             {"player_wins_after", chances}};
    }
    return {{"rounds", world.rules.rounds}, {"fights", fights}, {"targets", targets}, {"shots", shots}};
}

void printOdds(const World& world, const FightSetup& setup)
{
    constexpr int inARow = 5;
    const auto number = [](const Weight& weight) {
        return QString::number(1.0 * weight.total() / milli, 'g', 12);
    };
    const bool hasTargets = std::ranges::any_of(world.mobs, &MobType::target);
    QList<QStringList> rows{{"A player beats", "Weights", "On floor", "In its cover", "In own cover",
                             QString("%1 in a row").arg(inARow)}};
    if (hasTargets)
        rows.last() << "Target";
    for (const FighterType opponent : fighterTypes(world)) {
        const Pairing pairing{.opponent = opponent, .setup = setup};
        const auto [own, other] = pairing.weights(world);
        rows << QStringList{typeName(world, opponent),
                            number(own) + " to " + number(other),
                            percentText(winChance(world, pairing)),
                            percentText(winChance(world, {{}, opponent, true, true, setup})),
                            percentText(winChance(world, {{}, opponent, false, true, setup})),
                            percentText(survivalChances(world, pairing, inARow).back())};
        const auto target = opponent ? targetOf(world.mobs[*opponent]) : std::nullopt;
        if (hasTargets)
            rows.last() << (target ? percentText(*target, 1) : "-");
    }
    printTable(rows);
}

void printVolleys(const World& world, const FightSetup& setup)
{
    constexpr int shownHits = 4;
    QList<QStringList> rows{{"Shots", "To kill", "A player wins after 1 hit", "2 hits", "3 hits", "4 hits"}};
    for (const Volley& volley : volleysOf(world, setup)) {
        rows << QStringList{typeName(world, volley.shooter) + "'s " + world.weapons[volley.weapon].name +
                                " at " + typeName(world, volley.victim),
                            volley.shots ? QString::number(*volley.shots) : "never"};
        for (int hits = 1; hits <= shownHits; ++hits)
            rows.last() << (hits == volley.shots                ? "kills"
                            : hits < std::ssize(volley.chances) ? percentText(volley.chances[hits])
                                                                : "-");
    }
    if (rows.size() > 1) {
        printResult({});
        printTable(rows);
    }
}

Status odds(const OddsOptions& options)
{
    if (options.edits() == options.output.isEmpty())
        return fail(options.edits() ? "--set, --target and --solve need --output FILE"
                                    : "--output needs --set MOB=RATE, --target MOB=RATE or --solve",
                    Status::WrongUsage);
    if (options.usualTarget && !options.solve)
        return fail("--usual-target needs --solve", Status::WrongUsage);
    // The odds do not depend on the maps, so a world whose levels are unfinished will do.
    LoadedWorld loaded = loadWorldOrMap(options.world);
    for (const Problem& problem : loaded.world ? Problems() : loaded.problems)
        printMessage(problem.text(options.world));
    std::optional<World>& world = loaded.world;
    if (!world || checkHoldings(*world, options.setup) != Status::Done ||
        (options.edits() && solveAndSave(options, *world) != Status::Done))
        return Status::Failed;
    if (options.json) {
        printJson(toJson(*world, options.setup));
    } else {
        printOdds(*world, options.setup);
        printVolleys(*world, options.setup);
    }
    return Status::Done;
}

} // namespace

void addOddsCommand(Command& root)
{
    auto options = std::make_shared<OddsOptions>();
    Command command =
        root.subcommand("odds", "Show exact win rates, or solve a mob's bonus for the rate that you want",
                        "killzone odds original --set Hunter=70% --output fairer.kzworld");
    command.world(options->world);
    command.repeated(
        "--holds", "ITEM[=COUNT]",
        [options](const QString& text) { return parseHolding(text, options->setup); },
        "The player holds this in every fight; may be repeated");
    command.custom(
        "--health", "SHARE",
        [options](const QString& text) { return takeShare(text, options->setup.playerHealth); },
        "The player has this share of full health (0.4 or 40%)");
    command.custom(
        "--opponent-health", "SHARE",
        [options](const QString& text) { return takeShare(text, options->setup.opponentHealth); },
        "The same for its opponent");
    command.repeated(
        "--set", "MOB=RATE", [options](const QString& text) { return parseTarget(text, options->rates); },
        "Solve the mob's bonus so that an attacking player wins at RATE (0.7 or 70%); may be repeated");
    command.repeated(
        "--target", "MOB=RATE",
        [options](const QString& text) { return parseTarget(text, options->targets); },
        "Keep RATE in the world as the mob's target, or 0 for none; may be repeated");
    command.flag("--solve", options->solve, "Solve every mob's bonus for its target");
    command.custom(
        "--usual-target", "RATE",
        [options](const QString& text) { return takeShare(text, options->usualTarget.emplace()); },
        "What --solve gives the mobs that have no target; without it they are left alone");
    command.text("--output", "FILE", options->output,
                 "Where the changed world is written, comments and all; it may be WORLD itself");
    command.flag("--json", options->json, "Print one JSON object, with every pairing");
    command.action([options] { return odds(*options); });
}

} // namespace kz::cli
