#pragma once

#include <QString>

namespace kz {

/// Text as editors save it (UTF-8 or UTF-16, with or without a mark; Latin-1; ATASCII), with '\n' line ends.
QString decodeText(const QByteArray& bytes);

} // namespace kz
