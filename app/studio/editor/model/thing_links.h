#pragma once

#include "app/studio/editor/model/things.h"

namespace kz {

/// What the map shows of the things that one thing works with: key to door, lever to gate, flag to base.
struct ThingLinks {
    struct Arrow {
        Cell from;
        Cell to;

        auto operator<=>(const Arrow&) const = default;
    };
    /// Of a partner that is not on this level: "Key: in Cellar".
    struct Note {
        Cell cell;
        QString text;

        bool operator==(const Note&) const = default;
    };

    std::vector<Arrow> arrows;
    std::vector<Note> notes;
};

ThingLinks linksOf(const World& world, int level, ThingRef thing);

} // namespace kz
