#pragma once

#include "engine/world/world.h"

#include <cstring>
#include <span>
#include <variant>

namespace kz {

/// The kinds of part that a world has. The values are those of the spectator protocol.
enum class ParameterGroup : uint8_t { Rules, Player, Mob, World, Match, Team, Tile, Item, Weapon, Spawn };

struct GroupInfo {
    ParameterGroup group;
    const char* key; ///< Of its table in a file.
    int most;
    bool named; ///< Its parts are a list, and each has a `name`.
    int format; ///< The first that has it.
};

/// In the order of ParameterGroup.
inline constexpr std::array<GroupInfo, 10> allGroups{{
    {ParameterGroup::Rules, "rules", 1, false, 1},
    {ParameterGroup::Player, "player", 1, false, 1},
    {ParameterGroup::Mob, "mob", maxMobTypes, true, 1},
    {ParameterGroup::World, "", 1, false, 1},
    {ParameterGroup::Match, "match", 1, false, 2},
    {ParameterGroup::Team, "team", maxTeams, true, 2},
    {ParameterGroup::Tile, "tile", maxTileTypes, true, 2},
    {ParameterGroup::Item, "item", maxItemTypes, true, 2},
    {ParameterGroup::Weapon, "weapon", maxWeaponTypes, true, 2},
    {ParameterGroup::Spawn, "spawn", maxLevels* maxSpawnsPerLevel, false, 1},
}};

constexpr const GroupInfo& infoOf(ParameterGroup group)
{
    return allGroups[static_cast<size_t>(group)];
}

/// A part is known by its group and an index below this. Spawns are counted on from level to level.
int countOf(const World& world, ParameterGroup group);
/// Empty if the group's parts have no names.
QString nameOf(const World& world, ParameterGroup group, int index);
std::optional<int> findPart(const World& world, ParameterGroup group, const QString& name);
/// Adds a mob, a team, a tile, an item, a weapon or the match, with default values, and returns its index.
int addPart(World& world, ParameterGroup group, const QString& name = {});
/// The index of a level's spawn in the Spawn group.
int spawnIndex(const World& world, int level, int spawn);
/// The reverse: the level, and the index among its spawns.
std::pair<int, int> spawnPlace(const World& world, int index);
/// Where a key lies, as in SourceLines: "tile[2].takes", "level[0].spawn[1].team".
QString pathOf(const World& world, ParameterGroup group, int index, const QString& key);

enum class ParameterKind : uint8_t { Number, Flag, Choice, Colour, Mark, Text, Name, Drops };

/// What a name can refer to. A tile's name may also be a terrain's.
enum class Referent : uint8_t { Tile, Item, Weapon, Team, Mob, Drawing };

/// Texts and names are strings, and a colour that is not set is `monostate`. Flags, choices, colours and
/// marks are numbers.
using ParameterValue = std::variant<std::monostate, int, QString, std::vector<Drop>>;

inline constexpr int maxTextLength = 200;

/// The one description of a value in a world. Files, checks, forms and the wire are all driven from these.
struct Parameter {
    struct Field {
        ParameterKind kind;
        std::span<const char* const> choices;
        ParameterValue (*get)(const World&, int);
        void (*set)(World&, int, const ParameterValue&);
    };

    ParameterGroup group;
    const char* key; ///< "trail.length" is `length` in the table `trail`.
    const char* label;
    const char* unit;
    const char* help;
    int minimum; ///< In stored units, as is the maximum.
    int maximum; ///< Of a text, a name or drops, the greatest length.
    Field field;
    int scale = 1;                  ///< Stored units in one written unit: 1, or `milli`.
    bool odd = false;               ///< Only odd values are allowed.
    std::optional<int> element;     ///< Its place in the key's list, when the key holds a pair.
    uint8_t behaviours = UINT8_MAX; ///< A bit for each Behaviour that uses it.
    std::optional<Referent> referent;
    bool (*condition)(const World&, int) = nullptr;
    const char* needs = ""; ///< The condition in words: "`speed = 0`".

    /// "trail" for "trail.length"; any other key as it is.
    QByteArray outerKey() const { return {key, static_cast<qsizetype>(std::strcspn(key, "."))}; }
    ParameterKind kind() const { return field.kind; }
    /// `index` is the part's, and is ignored in a group that has one part.
    ParameterValue value(const World& world, int index = 0) const { return field.get(world, index); }
    void setValue(World& world, int index, const ParameterValue& value) const
    {
        field.set(world, index, value);
    }
    /// For the kinds that are numbers.
    int get(const World& world, int index = 0) const { return std::get<int>(value(world, index)); }
    void set(World& world, int index, int value) const { setValue(world, index, value); }
    ParameterValue defaultValue() const;
    bool isDefault(const World& world, int index = 0) const { return value(world, index) == defaultValue(); }

    bool appliesTo(Behaviour behaviour) const { return (behaviours >> static_cast<int>(behaviour) & 1) != 0; }
    /// Whether it can make any difference, given the world's other values.
    bool applies(const World& world, int index = 0) const;
    bool allows(int64_t value) const
    {
        return value >= minimum && value <= maximum && (!odd || value % 2 != 0);
    }
    /// A stored value as a file writes it, less any quotes: "20", "-7.25", "true", "#6cc24a". Empty for none.
    QString text(const ParameterValue& value) const;
};

/// Those that a format brought in. Format 1's are all numbers.
std::span<const Parameter> allParameters(int format = 1);
std::span<const Parameter> parametersOf(ParameterGroup group, int format = 1);
/// The same, with those together that share an outerKey().
std::vector<std::span<const Parameter>> parametersByKey(ParameterGroup group, int format);
/// Of any format.
const Parameter* findParameter(ParameterGroup group, QStringView key, int element = 0);

/// One line on what differs, for the combat log: "Hunter bonus 0 -> 12.5".
QString describeChange(const World& before, const World& after);

} // namespace kz
