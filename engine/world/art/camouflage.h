#pragma once

#include "engine/world/art/depictions.h"

namespace kz {

/// What a figure could be taken for on one level. The Atari is judged in the world's view.
class Camouflage {
public:
    /// The world must outlive it.
    Camouflage(const World& world, int level);

    /// The first common ground, or thing of another kind, that the figure cannot be told from, and the cure,
    /// as in "cannot be told from floor; draw more of it".
    std::optional<QString> of(const Depiction& figure) const;

private:
    struct Shown {
        Depiction thing;
        AtariPicture picture;
    };

    Shown shown(const Depiction& thing) const;

    const World& m_world;
    AtariPalette m_palette;
    std::vector<Shown> m_grounds;
    std::vector<Shown> m_things;
};

} // namespace kz
