#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "engine/balance/solver.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/parameters.h"

#include <QFileInfo>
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
    std::vector<Target> targets;
    QString output;
    bool json = false;
};

QString parseTarget(const QString& text, std::vector<Target>& targets)
{
    const qsizetype equals = text.lastIndexOf('=');
    QString number = text.mid(equals + 1).trimmed().replace(',', '.');
    const bool isPercent = number.endsWith('%');
    number.chop(isPercent ? 1 : 0);
    bool valid = false;
    const double value = number.toDouble(&valid);
    if (equals < 1 || !valid || !qIsFinite(value))
        return QString("must be MOB=RATE, such as Hunter=0.7 or Hunter=70%, not \"") + text + '"';
    targets.push_back({text.left(equals), isPercent ? value / 100 : value});
    return {};
}

QString noSuchMob(const World& world, const QString& name)
{
    QStringList names;
    for (const MobType& mob : world.mobs)
        names << mob.name;
    return "there is no mob named \"" + name + "\". " +
           (names.isEmpty() ? "This world has no mobs" : "The mobs are " + names.join(", "));
}

Status solveAndSave(const OddsOptions& options, World& world)
{
    const QStringList mapSuffixes{"tmx", "tmj", "json", "map", "txt", "csv", "png"};
    if (mapSuffixes.contains(QFileInfo(options.output).suffix().toLower()))
        return fail(options.output +
                    ": --output writes a .kzworld. Use `killzone convert` on that for a map");
    const World before = withoutLevels(world);
    for (const Target& target : options.targets) {
        const auto mob =
            world.findMob(target.mob) ? world.findMob(target.mob) : world.findMob(target.mob.trimmed());
        if (!mob)
            return fail(noSuchMob(world, target.mob));
        const Solution solution = solveBonus(world, *mob, target.rate);
        if (!solution.isMet()) {
            return fail(QString("cannot reach %1%. ").arg(100 * target.rate, 0, 'g', 10) + solution.obstacle +
                        (target.rate > 1 ? " Write a rate as 0.7 or 70%." : ""));
        }
        world.mobs[*mob].bonus = solution.bonus;
    }
    QFile source(resolveWorldPath(options.world));
    if (!source.open(QIODevice::ReadOnly))
        return fail(options.world + " cannot be read: " + source.errorString());
    const QByteArray original = source.read(maxWorldFileBytes);
    source.close();
    if (const auto cause = saveAtomically(options.output, rewriteWorld(original, world)))
        return fail(options.output + " cannot be written: " + *cause);
    printMessage(
        "Wrote " + options.output + ": " +
        (world.mobs == before.mobs ? "no change was needed" : describeChange(before, withoutLevels(world))));
    return Status::Done;
}

QJsonObject toJson(const World& world)
{
    QJsonArray fights;
    for (const FighterType attacker : fighterTypes(world)) {
        for (const FighterType defender : fighterTypes(world)) {
            fights << QJsonObject{
                {"attacker", typeName(world, attacker)},
                {"defender", typeName(world, defender)},
                {"attacker_wins", winChance(world, {attacker, defender})},
                {"attacker_wins_against_cover", winChance(world, {attacker, defender, true, true})}};
        }
    }
    return {{"rounds", world.rules.rounds}, {"fights", fights}};
}

void printOdds(const World& world)
{
    constexpr int inARow = 5;
    const auto number = [](const Weight& weight) {
        return QString::number(1.0 * weight.total() / milli, 'g', 12);
    };
    QList<QStringList> rows{{"A player beats", "Weights", "On floor", "In its cover", "In own cover",
                             QString("%1 in a row").arg(inARow)}};
    for (const FighterType opponent : fighterTypes(world)) {
        const Pairing pairing{{}, opponent};
        const auto [own, other] = pairing.weights(world);
        rows << QStringList{typeName(world, opponent),
                            number(own) + " to " + number(other),
                            percentText(winChance(world, pairing)),
                            percentText(winChance(world, {{}, opponent, true, true})),
                            percentText(winChance(world, {{}, opponent, false, true})),
                            percentText(survivalChances(world, pairing, inARow).back())};
    }
    printTable(rows);
}

Status odds(const OddsOptions& options)
{
    if (options.targets.empty() != options.output.isEmpty()) {
        fail(options.output.isEmpty() ? "--set needs --output FILE" : "--output needs --set MOB=RATE");
        return Status::WrongUsage;
    }
    // The odds do not depend on the maps, so a world whose levels are unfinished will do.
    LoadedWorld loaded = loadWorldOrMap(options.world);
    for (const Problem& problem : loaded.world ? Problems() : loaded.problems)
        printMessage(problem.text(options.world));
    std::optional<World>& world = loaded.world;
    if (!world || (!options.targets.empty() && solveAndSave(options, *world) != Status::Done))
        return Status::Failed;
    if (options.json)
        printJson(toJson(*world));
    else
        printOdds(*world);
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
        "--set", "MOB=RATE", [options](const QString& text) { return parseTarget(text, options->targets); },
        "Solve the mob's bonus so that an attacking player wins at RATE (0.7 or 70%); may be repeated");
    command.text("--output", "FILE", options->output,
                 "Where --set writes the world, comments and all; it may be WORLD itself");
    command.flag("--json", options->json, "Print one JSON object, with every pairing");
    command.action([options] { return odds(*options); });
}

} // namespace kz::cli
