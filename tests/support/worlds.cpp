#include "tests/support/worlds.h"

#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"

namespace kz::test {
namespace {

World required(LoadedWorld loaded)
{
    if (!loaded.world)
        qFatal("%s", qPrintable(loaded.problems.front().text("the test's world")));
    return std::move(*loaded.world);
}

} // namespace

World worldFrom(const QByteArray& toml)
{
    return required(readWorld("format = 2\n" + toml));
}

World bundledWorld(const QString& name)
{
    return required(loadWorld(name));
}

} // namespace kz::test
