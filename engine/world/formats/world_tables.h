#pragma once

#include "engine/world/world.h"

namespace kz {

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

WorldTable tablesOf(const World& world);

} // namespace kz
