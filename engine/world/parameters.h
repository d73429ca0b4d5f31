#pragma once

#include "engine/world/world.h"

#include <span>
#include <variant>

namespace kz {

enum class ParameterGroup : uint8_t { Rules, Player, Mob };

/// The one description of a number in a world. Files, checks, forms and the wire are all driven from these.
struct Parameter {
    ParameterGroup group;
    const char* key;
    const char* label;
    const char* unit;
    const char* help;
    int minimum; ///< In stored units, as is the maximum.
    int maximum;
    std::variant<int Rules::*, int PlayerType::*, int MobType::*> field;
    int scale = 1;                  ///< Stored units in one written unit: 1, or `milli`.
    bool odd = false;               ///< Only odd values are allowed.
    std::optional<int> element;     ///< Its place in the key's list, when the key holds a pair.
    uint8_t behaviours = UINT8_MAX; ///< A bit for each Behaviour that uses it.

    /// `mob` indexes World::mobs, and is ignored outside the Mob group.
    int get(const World& world, int mob = 0) const;
    void set(World& world, int mob, int value) const;
    bool appliesTo(Behaviour behaviour) const { return (behaviours >> static_cast<int>(behaviour) & 1) != 0; }
    bool allows(int64_t value) const
    {
        return value >= minimum && value <= maximum && (!odd || value % 2 != 0);
    }
    /// A stored value as a file writes it: "20", "-7.25".
    QString text(int value) const;
};

std::span<const Parameter> allParameters();
std::span<const Parameter> parametersOf(ParameterGroup group);
const Parameter* findParameter(ParameterGroup group, QStringView key, int element = 0);

/// One line on what differs, for the combat log: "Hunter bonus 0 -> 12.5".
QString describeChange(const World& before, const World& after);

} // namespace kz
