#pragma once

#include "engine/world/world.h"

namespace kz::test {

/// A world from the text of a .kzworld, less its `format` line. Ends the run if the text is wrong.
World worldFrom(const QByteArray& toml);
World bundledWorld(const QString& name);

inline SharedWorld shared(World world)
{
    return std::make_shared<const World>(std::move(world));
}

} // namespace kz::test
