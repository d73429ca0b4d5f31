#pragma once

#include "engine/world/formats/toml_section.h"
#include "engine/world/parameters.h"

namespace kz {

/// Reads the keys that the table of parameters has for one part of `world`. `format` is the file's.
void readParameters(TomlSection& section, int format, World& world, ParameterGroup group, int index = 0);

std::optional<uint32_t> readColour(TomlSection& section, const char* key);

/// Reports the key if it is there, and the file's format is older than the one that brought it in.
void requireFormat(TomlSection& section, const char* key, int format, int since);

} // namespace kz
