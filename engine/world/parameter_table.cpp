#include "engine/world/parameter_fields.h"

namespace kz {
namespace {

using fields::field;
using Group = ParameterGroup;

constexpr int maxHealth = 10'000;
constexpr int maxBonus = 100'000 * milli;
constexpr int maxDelayMs = 3'600'000;
constexpr int dayMs = 86'400'000;

constexpr uint8_t bit(Behaviour behaviour)
{
    return static_cast<uint8_t>(1U << static_cast<unsigned>(behaviour));
}

constexpr uint8_t chasers = bit(Behaviour::Hunt) | bit(Behaviour::Guard);
constexpr uint8_t watchers = chasers | bit(Behaviour::Flee);
constexpr uint8_t movers = watchers | bit(Behaviour::Wander) | bit(Behaviour::Patrol);

struct Condition {
    bool (*holds)(const World&, int) = nullptr;
    const char* words = "";
};

struct Wording {
    const char* key;
    const char* label;
    const char* help;
};

Parameter number(Group group, Wording words, Parameter::Field where, int minimum, int maximum,
                 const char* unit = "", Condition when = {})
{
    Parameter made{group, words.key, words.label, unit, words.help, minimum, maximum, where};
    made.condition = when.holds;
    made.needs = when.words;
    return made;
}

Parameter duration(Group group, Wording words, Parameter::Field where, Condition when = {})
{
    return number(group, words, where, 0, dayMs, "ms", when);
}

Parameter inThousandths(Parameter parameter)
{
    parameter.scale = milli;
    return parameter;
}

/// One whose range follows from its kind.
Parameter plain(Group group, Wording words, Parameter::Field where, Condition when = {})
{
    int maximum = 1;
    switch (where.kind) {
    case ParameterKind::Choice: maximum = static_cast<int>(where.choices.size()) - 1; break;
    case ParameterKind::Colour: maximum = 0xffffff; break;
    case ParameterKind::Mark: maximum = QChar::LastValidCodePoint; break;
    case ParameterKind::Text: maximum = maxTextLength; break;
    case ParameterKind::Name: maximum = maxNameLength; break;
    case ParameterKind::Drops: maximum = maxDrops; break;
    default: break;
    }
    Parameter made = number(group, words, where, 0, maximum, "", when);
    if (where.kind == ParameterKind::Drops)
        made.referent = Referent::Item;
    return made;
}

Parameter nameOfA(Referent referent, Group group, Wording words, Parameter::Field where, Condition when = {})
{
    where.kind = ParameterKind::Name;
    Parameter made = plain(group, words, where, when);
    made.referent = referent;
    return made;
}

Parameter artOf(Group group, Parameter::Field where)
{
    return nameOfA(Referent::Drawing, group, {"art", "Art", "The drawing that shows it."}, where);
}

Parameter colourOf(Group group, Parameter::Field where)
{
    return plain(group, {"colour", "Colour", "The colour that it is shown in."}, where);
}

bool actsOnTouch(const World& world, int index)
{
    const TileType& tile = world.tiles.at(index);
    return tile.points > 0 || tile.checkpoint || !tile.opens.isEmpty();
}

bool canChange(const World& world, int index)
{
    const TileType& tile = world.tiles.at(index);
    return tile.health > 0 || std::ranges::count(world.tiles, tile.name, &TileType::opens) > 0;
}

// clang-format off
constexpr Condition withTeams{[](const World& world, int) { return !world.teams.empty(); }, "a [[team]]"};
constexpr Condition inAMatch{[](const World& world, int) { return world.match.has_value(); }, "a [match]"};
constexpr Condition withTrail{[](const World& world, int) { return !world.player.trail.tile.isEmpty(); }, "a `tile` for the trail"};
constexpr Condition breeding{[](const World& world, int mob) { return !world.mobs.at(mob).breeds.what.isEmpty(); }, "a `what` to breed"};
constexpr Condition acting{actsOnTouch, "`points`, `checkpoint` or `opens`"};
constexpr Condition changing{canChange, "`health`, or a tile that `opens` this one"};
constexpr Condition breakable{[](const World& world, int tile) { return world.tiles.at(tile).health > 0; }, "`health`"};
constexpr Condition carried{[](const World& world, int item) { return world.items.at(item).carry > 0; }, "`carry`"};
constexpr Condition laid{[](const World& world, int weapon) { return world.weapons.at(weapon).isLaid(); }, "`speed = 0`"};
constexpr Condition flying{[](const World& world, int weapon) { return !world.weapons.at(weapon).isLaid(); }, "a `speed` above 0"};
constexpr Condition forPlayers{[](const World& world, int spawn) { return fields::partOf<Spawn>(world, spawn).isForPlayers(); }, "`what = \"player\"`"};
constexpr Condition notForPlayers{[](const World& world, int spawn) { return !forPlayers.holds(world, spawn); }, "a mob or an item as its `what`"};

// Grouped, and within a group in the order that files and forms show them. The wire knows a row by its place
// in its group, so a new one goes last.
const Parameter formatOne[] = {
    {ParameterGroup::Rules, "tick_rate", "Tick rate", "/s", "How many times a second the game advances.",
     1, 240, field<&Rules::tickRate>()},
    {ParameterGroup::Rules, "rounds", "Rounds", "", "Rounds rolled in a fight. The majority wins, so more rounds favour the stronger side.",
     1, 63, field<&Rules::rounds>(), 1, true},
    {ParameterGroup::Rules, "wound", "Wound", "", "Health that the winner loses for each round that it lost, down to 1.",
     0, maxHealth, field<&Rules::wound>()},
    {ParameterGroup::Rules, "cover_bonus", "Cover bonus", "", "Weight added to a defender who stands on cover.",
     -maxBonus, maxBonus, field<&Rules::coverBonus>(), milli},
    {ParameterGroup::Rules, "max_players", "Most players", "", "How many may play at once.",
     1, maxPlayersLimit, field<&Rules::maxPlayers>()},
    {ParameterGroup::Rules, "steps_per_second", "Player steps", "/s", "The fastest that a player may walk; 0 is no limit. An early step waits its turn.",
     0, 255, field<&Rules::stepsPerSecond>()},

    {ParameterGroup::Player, "health", "Health", "", "A player's full health. Present health counts towards weight in a fight.",
     1, maxHealth, field<&PlayerType::health>()},
    {ParameterGroup::Player, "bonus", "Bonus", "", "Weight added to a player in every fight.",
     -maxBonus, maxBonus, field<&PlayerType::bonus>(), milli},
    {ParameterGroup::Player, "bonus_vs_mobs", "Bonus against mobs", "", "Further weight for a player who faces a mob.",
     -maxBonus, maxBonus, field<&PlayerType::bonusVsMobs>(), milli},

    {ParameterGroup::Mob, "health", "Health", "", "The mob's full health. Present health counts towards weight in a fight.",
     1, maxHealth, field<&MobType::health>()},
    {ParameterGroup::Mob, "bonus", "Bonus", "", "Weight added to the mob in every fight.",
     -maxBonus, maxBonus, field<&MobType::bonus>(), milli},
    {ParameterGroup::Mob, "step_ms", "Shortest pause", "ms", "The least time between steps while it has no player in mind.",
     1, maxDelayMs, field<&MobType::stepMinMs>(), 1, false, 0, movers},
    {ParameterGroup::Mob, "step_ms", "Longest pause", "ms", "The most time between steps while it has no player in mind.",
     1, maxDelayMs, field<&MobType::stepMaxMs>(), 1, false, 1, movers},
    {ParameterGroup::Mob, "sight", "Sight", "cells", "How far off it notices a player, counted in steps.",
     0, 2 * maxLevelSide, field<&MobType::sight>(), 1, false, {}, watchers},
    {ParameterGroup::Mob, "chase_ms", "Reaction", "ms", "How often it looks for players, and steps when chasing or fleeing.",
     1, maxDelayMs, field<&MobType::chaseMs>(), 1, false, {}, watchers | bit(Behaviour::Patrol)},
    {ParameterGroup::Mob, "close_range", "Close range", "cells", "Within this distance of its prey it changes to the close pace.",
     0, 2 * maxLevelSide, field<&MobType::closeRange>(), 1, false, {}, chasers},
    {ParameterGroup::Mob, "close_ms", "Close pace", "ms", "The time between steps at close range.",
     1, maxDelayMs, field<&MobType::closeMs>(), 1, false, {}, chasers},
};

const Parameter formatTwo[] = {
    plain(Group::Rules, {"friendly_fire", "Friendly fire", "Teammates hurt and block each other."}, field<&Rules::friendlyFire>(), withTeams),

    nameOfA(Referent::Weapon, Group::Player, {"weapon", "Weapon", "What Fire uses while the player holds no other."}, field<&PlayerType::weapon>()),
    number(Group::Player, {"kill_points", "Kill points", "Points for killing a player of another side."}, field<&PlayerType::killPoints>(), 0, maxPoints),
    number(Group::Player, {"lives", "Lives", "Lives in one match; 0 is no limit."}, field<&PlayerType::lives>(), 0, maxLives, "", inAMatch),
    duration(Group::Player, {"respawn_ms", "Respawn wait", "The least time between a death and the next life."}, field<&PlayerType::respawnMs>()),
    duration(Group::Player, {"protected_ms", "Protection", "How long a new life cannot be hurt. Attacking ends it."}, field<&PlayerType::protectedMs>()),
    plain(Group::Player, {"keeps_moving", "Keeps moving", "Players step on by themselves, and a move only turns them."}, field<&PlayerType::keepsMoving>()),
    nameOfA(Referent::Tile, Group::Player, {"trail.tile", "Trail", "The tile that a player leaves behind."}, field<&PlayerType::trail, &Trail::tile>()),
    number(Group::Player, {"trail.length", "Trail length", "How many of the cells last left are trail."}, field<&PlayerType::trail, &Trail::length>(), 0, maxTrailLength, "cells", withTrail),
    nameOfA(Referent::Item, Group::Player, {"trail.grows_with", "Trail grows with", "Each of these that is held makes the trail a cell longer."}, field<&PlayerType::trail, &Trail::growsWith>(), withTrail),
    artOf(Group::Player, field<&PlayerType::art>()),

    nameOfA(Referent::Weapon, Group::Mob, {"weapon", "Weapon", "What it fires at an enemy player along a clear row or column."}, field<&MobType::weapon>()),
    nameOfA(Referent::Team, Group::Mob, {"team", "Team", "The team whose players it leaves alone."}, field<&MobType::team>()),
    number(Group::Mob, {"points", "Points", "Points for killing it."}, field<&MobType::points>(), 0, maxPoints),
    plain(Group::Mob, {"drops", "Drops", "Items that it may leave when it dies."}, field<&MobType::drops>()),
    nameOfA(Referent::Mob, Group::Mob, {"breeds.what", "Breeds", "The mob that it brings forth."}, field<&MobType::breeds, &Breeding::what>()),
    number(Group::Mob, {"breeds.every_ms", "Breeds every", "The time between its young."}, field<&MobType::breeds, &Breeding::everyMs>(), 1, dayMs, "ms", breeding),
    number(Group::Mob, {"breeds.most", "Most young", "How many of its young may be alive at a time."}, field<&MobType::breeds, &Breeding::most>(), 0, maxBredMobs, "", breeding),
    inThousandths(number(Group::Mob, {"target", "Target", "The share of fights with it that a player should win; 0 is none set."}, field<&MobType::target>(), 0, milli)),
    artOf(Group::Mob, field<&MobType::art>()),

    plain(Group::World, {"about", "About", "One line that tells players what to do."}, field<&World::about>()),

    number(Group::Match, {"points", "Points to win", "A side with this many wins; 0 if points do not end a match."}, field<&MatchRules::points>(), 0, maxPoints),
    number(Group::Match, {"seconds", "Time limit", "After this long the leader wins; 0 is no limit."}, field<&MatchRules::seconds>(), 0, dayMs / 1000, "s"),
    plain(Group::Match, {"last_standing", "Last standing", "The one side that has lives left wins."}, field<&MatchRules::lastStanding>()),
    number(Group::Match, {"min_players", "Fewest players", "A match waits until there are this many."}, field<&MatchRules::minPlayers>(), 1, maxPlayersLimit),
    duration(Group::Match, {"countdown_ms", "Countdown", "How long players stand still before a match."}, field<&MatchRules::countdownMs>()),
    duration(Group::Match, {"results_ms", "Results", "How long the results are shown."}, field<&MatchRules::resultsMs>()),

    colourOf(Group::Team, field<&Team::colour>()),

    plain(Group::Tile, {"mark", "Mark", "Its character in a map."}, field<&TileType::mark>()),
    plain(Group::Tile, {"like", "Like", "The terrain that it behaves as, and that older clients are shown."}, field<&TileType::like>()),
    plain(Group::Tile, {"says", "Says", "A line shown to whoever touches it."}, field<&TileType::says>()),
    number(Group::Tile, {"damage", "Damage", "Health lost on a touch, and again each second spent on it."}, field<&TileType::damage>(), 0, maxHealth),
    nameOfA(Referent::Team, Group::Tile, {"team", "Team", "Only this team's touch scores, opens or sets a checkpoint."}, field<&TileType::team>(), acting),
    nameOfA(Referent::Item, Group::Tile, {"takes", "Takes", "The item that a touch needs, and spends one of."}, field<&TileType::takes>(), acting),
    number(Group::Tile, {"points", "Points", "Points for a touch: once a match for each player, unless it takes an item."}, field<&TileType::points>(), 0, maxPoints),
    plain(Group::Tile, {"checkpoint", "Checkpoint", "Whoever touches it respawns here."}, field<&TileType::checkpoint>()),
    nameOfA(Referent::Tile, Group::Tile, {"opens", "Opens", "The tile that a touch changes on this level. A door opens itself."}, field<&TileType::opens>()),
    number(Group::Tile, {"health", "Health", "What shots and blasts must wear down; 0 if they cannot."}, field<&TileType::health>(), 0, maxHealth),
    plain(Group::Tile, {"drops", "Drops", "Items that it may leave when it breaks."}, field<&TileType::drops>(), breakable),
    nameOfA(Referent::Tile, Group::Tile, {"becomes", "Becomes", "What it turns into when opened or broken; floor if none is named. A figure is drawn standing on it."}, field<&TileType::becomes>()),
    duration(Group::Tile, {"returns_ms", "Returns after", "How long until it turns back; 0 is never."}, field<&TileType::returnsMs>(), changing),
    artOf(Group::Tile, field<&TileType::art>()),
    colourOf(Group::Tile, field<&TileType::colour>()),

    number(Group::Item, {"heal", "Heals", "Health given on picking it up."}, field<&ItemType::heal>(), 0, maxHealth),
    number(Group::Item, {"points", "Points", "Points for picking it up."}, field<&ItemType::points>(), 0, maxPoints),
    number(Group::Item, {"carry", "Carry", "The most that a player holds; at 0 it is used at once."}, field<&ItemType::carry>(), 0, maxCarry),
    number(Group::Item, {"amount", "Amount", "How many one pickup gives."}, field<&ItemType::amount>(), 1, maxCarry, "", carried),
    inThousandths(number(Group::Item, {"bonus", "Bonus", "Weight in fights for each one held."}, field<&ItemType::bonus>(), -maxBonus, maxBonus, "", carried)),
    nameOfA(Referent::Weapon, Group::Item, {"weapon", "Weapon", "What Fire uses while it is held."}, field<&ItemType::weapon>(), carried),
    duration(Group::Item, {"lasts_ms", "Lasts", "How long it is held; 0 is for ever."}, field<&ItemType::lastsMs>(), carried),
    plain(Group::Item, {"on_death", "On death", "What becomes of it when its holder dies or leaves."}, field<&ItemType::onDeath>(), carried),
    nameOfA(Referent::Team, Group::Item, {"team", "Flag of", "Makes it this team's flag, which they send home by stepping on it."}, field<&ItemType::team>()),
    artOf(Group::Item, field<&ItemType::art>()),
    colourOf(Group::Item, field<&ItemType::colour>()),

    number(Group::Weapon, {"damage", "Damage", "Health that a hit takes."}, field<&WeaponType::damage>(), 0, maxHealth),
    number(Group::Weapon, {"range", "Range", "How far a shot flies."}, field<&WeaponType::range>(), 0, maxLevelSide, "cells", flying),
    duration(Group::Weapon, {"reload_ms", "Reload", "The least time between shots."}, field<&WeaponType::reloadMs>()),
    number(Group::Weapon, {"speed", "Speed", "How fast a shot flies. At 0 it is laid on the spot."}, field<&WeaponType::speed>(), 0, maxShotSpeed, "cells/s"),
    duration(Group::Weapon, {"fuse_ms", "Fuse", "How long it lies before it goes off."}, field<&WeaponType::fuseMs>(), laid),
    number(Group::Weapon, {"blast", "Blast", "How far it reaches in four directions when it goes off."}, field<&WeaponType::blast>(), 0, maxBlast, "cells"),
    nameOfA(Referent::Item, Group::Weapon, {"ammo", "Ammunition", "The item of which each shot spends one."}, field<&WeaponType::ammo>()),
    artOf(Group::Weapon, field<&WeaponType::art>()),
    colourOf(Group::Weapon, field<&WeaponType::colour>()),

    nameOfA(Referent::Team, Group::Spawn, {"team", "Team", "The team whose players start here; any, if none is named."}, field<&Spawn::team>(), forPlayers),
    plain(Group::Spawn, {"respawn", "Respawns", "What is killed or taken is replaced."}, field<&Spawn::respawns>(), notForPlayers),
};
// clang-format on

} // namespace

std::span<const Parameter> allParameters(int format)
{
    return format == 1 ? std::span<const Parameter>(formatOne) : formatTwo;
}

} // namespace kz
