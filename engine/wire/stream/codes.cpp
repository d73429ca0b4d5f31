#include "engine/wire/stream/codes.h"

#include <QStringList>

namespace kz::stream {

const char* nameIn(std::span<const Named> table, int value)
{
    const auto found = std::ranges::find(table, value, &Named::value);
    return found != table.end() ? found->name : "unknown";
}

QString flagsIn(std::span<const Named> table, int flags)
{
    QStringList names;
    for (const Named& flag : table) {
        if ((flags & flag.value) != 0)
            names << flag.name;
    }
    return names.isEmpty() ? "none" : names.join(", ");
}

} // namespace kz::stream
