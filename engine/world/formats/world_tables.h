#pragma once

#include "engine/world/parameters.h"

namespace kz {

/// Those that have tables at the top of a file, in the order that a new file has them. Levels, then
/// art, follow.
inline constexpr std::array groupsInFiles{
    ParameterGroup::Rules, ParameterGroup::Player, ParameterGroup::Match,  ParameterGroup::Team,
    ParameterGroup::Tile,  ParameterGroup::Item,   ParameterGroup::Weapon, ParameterGroup::Mob};

/// A world as the tables and keys of its file, with every value already in TOML.
struct WorldTable {
    struct Entry {
        QString key;
        QString value;
        bool needed = true; ///< False for a default that means nothing here; a new file leaves it out.
    };

    QString path; ///< "level.spawn"; empty for the whole file.
    bool inList = false;
    std::vector<Entry> entries; ///< Of a table in a list, the first is the one that best identifies it.
    std::vector<WorldTable> children;

    const Entry* find(const QString& key) const;
    /// The table and its children as a new file has them.
    QString text() const;
};

QString tomlString(QString text);

/// `format` is at least the world's.
WorldTable tablesOf(const World& world, int format);

} // namespace kz
