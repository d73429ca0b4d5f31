#pragma once

#include <QString>

namespace kz {

/// Such a name can stand in an address, a URL and a file's name, and on an Atari's screen.
bool isRoomName(const QString& name);

inline constexpr const char* roomNameRule = "up to 16 English letters, digits, - and _";

} // namespace kz
