#include "engine/world/checks/survey.h"
#include "engine/world/words.h"

namespace kz::checks {
namespace {

void checkLimits(const World& world, Problems& problems)
{
    for (const GroupInfo& info : allGroups) {
        if (const int count = countOf(world, info.group); info.named && count > info.most)
            problems.push_back(problemOf(
                world, Severity::Error, {info.group, info.most, "name"},
                QString("the world has %1; the limit is %2").arg(countText(count, info.key)).arg(info.most)));
    }
    for (int index = 0; index < std::ssize(world.mobs); ++index) {
        if (world.mobs[index].stepMinMs > world.mobs[index].stepMaxMs)
            problems.push_back(problemOf(world, Severity::Error, {ParameterGroup::Mob, index, "step_ms"},
                                         "the first `step_ms` is longer than the second"));
    }
}

void checkIdleKeys(const World& world, Problems& problems)
{
    for (const Parameter& row : allParameters(2)) {
        const int count = row.condition != nullptr ? countOf(world, row.group) : 0;
        for (int index = 0, listed = 0; index < count && listed < mostOfAKind; ++index) {
            if (row.isDefault(world, index) || row.applies(world, index))
                continue;
            problems.push_back(problemOf(world, Severity::Warning, {row.group, index, row.key},
                                         QString("`%1` does nothing without %2").arg(row.key, row.needs)));
            ++listed;
        }
    }
}

void checkPlayer(const World& world, Problems& problems)
{
    const auto report = [&](const char* key, const QString& cause, Severity severity = Severity::Warning) {
        problems.push_back(problemOf(world, severity, {ParameterGroup::Player, 0, key}, cause));
    };
    const PlayerType& player = world.player;
    if (player.keepsMoving && world.rules.stepsPerSecond == 0)
        report("keeps_moving", "`keeps_moving` needs a speed: set `steps_per_second` in [rules]",
               Severity::Error);
    if (player.killPoints > 0 && !hasRivals(world))
        report("kill_points", "`kill_points` does nothing, since all players are on one side");
    if (!player.trail.tile.isEmpty() && player.trail.length == 0 && player.trail.growsWith.isEmpty())
        report("trail", "the `trail` does nothing without a `length` or `grows_with`");
    if (const auto food = world.findItem(player.trail.growsWith); food && world.items[*food].carry == 0)
        report("trail.grows_with",
               "the trail never grows: " + player.trail.growsWith + " has no `carry`, so nobody holds it");
    if (world.rules.stepsPerSecond == 0 && !player.keepsMoving)
        problems.push_back(problemOf(
            world, Severity::Note, {ParameterGroup::Rules, 0, "steps_per_second"},
            "there is no speed limit, so a script can outrun every person; `steps_per_second` sets one"));
}

void checkMatch(const World& world, const MatchRules& match, Problems& problems)
{
    const auto warn = [&](const char* key, const QString& cause) {
        problems.push_back(problemOf(world, Severity::Warning, {ParameterGroup::Match, 0, key}, cause));
    };
    if (match.minPlayers > world.rules.maxPlayers)
        warn("min_players", "a match never starts: `min_players` is more than `max_players`");
    if (match.lastStanding && !hasRivals(world))
        warn("last_standing",
             "a match never starts: `last_standing` waits for two sides, and there can be only one");
    else if (match.lastStanding && world.player.lives == 0)
        warn("last_standing",
             "`last_standing` does nothing while lives are unlimited; set `lives` in [player]");
    else if (match.points == 0 && match.seconds == 0 && world.player.lives == 0)
        warn("points", "a match cannot end: give it `points` or `seconds`, or give players `lives`");
    else if (match.points == 0 && match.seconds == 0 && !match.lastStanding)
        warn("points", "nobody can win: a match ends only when all lives are lost. Give it `points`, "
                       "`seconds` or `last_standing`");
}

void checkParts(const World& world, Problems& problems)
{
    const auto warn = [&](const PartKey& where, const QString& cause) {
        problems.push_back(problemOf(world, Severity::Warning, where, cause));
    };
    const bool anyWeaponHurts = std::ranges::any_of(world.weapons, &WeaponType::damage);
    for (int index = 0; index < std::ssize(world.tiles); ++index) {
        const TileType& tile = world.tiles[index];
        if (tile.health > 0 && !anyWeaponHurts)
            warn({ParameterGroup::Tile, index, "health"},
                 "`health` does nothing without a [[weapon]] to wear it down");
        if (tile.damage >= world.player.health &&
            (tile.points > 0 || tile.checkpoint || !tile.opens.isEmpty()))
            warn({ParameterGroup::Tile, index, "damage"},
                 "its `damage` kills whoever touches it, before the touch does anything else");
    }
    for (int index = 0; index < std::ssize(world.items); ++index) {
        if (!world.items[index].team.isEmpty() && world.items[index].carry == 0)
            warn({ParameterGroup::Item, index, "team"}, "this flag cannot be carried off without `carry`");
    }
    for (int index = 0; index < std::ssize(world.weapons); ++index) {
        if (world.weapons[index].damage == 0)
            warn({ParameterGroup::Weapon, index, "damage"}, "with no `damage` it does nothing");
    }
    for (int index = 0; index < std::ssize(world.mobs); ++index) {
        if (const Breeding& breeds = world.mobs[index].breeds; !breeds.what.isEmpty() && breeds.most == 0)
            warn({ParameterGroup::Mob, index, "breeds.most"}, "`breeds` does nothing while its `most` is 0");
    }
    const bool anyStart = std::ranges::any_of(world.levels[world.startLevel()].spawns, &Spawn::isForPlayers);
    for (int index = 0; anyStart && index < std::ssize(world.teams); ++index) {
        if (startOf(world, world.teams[index].name).areas.empty())
            warn({ParameterGroup::Team, index, "name"},
                 "this team has no spawn, so its players start anywhere in " +
                     world.levels[world.startLevel()].name);
    }
}

/// Reports the first cell of plain terrain of that kind, if the world has one.
void reportTerrain(std::vector<Survey>& surveys, Terrain terrain, Severity severity, const QString& cause)
{
    for (Survey& survey : surveys) {
        const std::vector<TileId>& tiles = survey.terrain().tiles();
        const auto at = static_cast<int>(std::ranges::find(tiles, Tile(terrain).id) - tiles.begin());
        if (at < std::ssize(tiles))
            return survey.report(infoOf(terrain).name, severity, cause,
                                 {at % survey.terrain().width(), at / survey.terrain().width()}, "map");
    }
}

} // namespace

void checkSettings(const World& world, Problems& problems)
{
    checkLimits(world, problems);
    checkPlayer(world, problems);
    if (world.match)
        checkMatch(world, *world.match, problems);
    checkIdleKeys(world, problems);
    checkParts(world, problems);
}

void checkShelter(std::vector<Survey>& surveys)
{
    const World& world = surveys.front().world();
    const bool anyMob = std::ranges::any_of(surveys, [](const Survey& survey) {
        return std::ranges::any_of(survey.level().spawns,
                                   [&](const Spawn& spawn) { return survey.mobOf(spawn) != nullptr; });
    });
    const bool fights =
        anyMob || hasRivals(world) || (world.rules.friendlyFire && world.rules.maxPlayers > 1);
    const bool injuries = (fights && world.rules.wound > 0) ||
                          std::ranges::any_of(world.tiles, &TileType::damage) ||
                          std::ranges::any_of(world.weapons, &WeaponType::damage);
    if (!fights)
        reportTerrain(surveys, Terrain::Cover, Severity::Warning,
                      "cover does nothing, since there is nobody to fight");
    else if (world.rules.coverBonus == 0)
        reportTerrain(surveys, Terrain::Cover, Severity::Warning,
                      "cover does nothing while `cover_bonus` in [rules] is 0");
    if (!fights && !injuries)
        reportTerrain(surveys, Terrain::Sanctuary, Severity::Warning,
                      "sanctuary does nothing, since nothing can hurt a player");
    else if (!injuries)
        reportTerrain(surveys, Terrain::Sanctuary, Severity::Note,
                      "sanctuary protects, but has nothing to heal while `wound` in [rules] is 0");
}

} // namespace kz::checks
