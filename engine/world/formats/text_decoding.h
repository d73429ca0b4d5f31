#pragma once

#include <QString>

#include <optional>

namespace kz {

/// Text as editors save it (UTF-8 or UTF-16, with or without a mark; Latin-1; ATASCII), with '\n' line ends.
QString decodeText(const QByteArray& bytes);

/// The first line, from 1, with bytes that are not UTF-8, in a file that otherwise plainly is: it has the
/// byte order mark, or as many sound characters beyond ASCII as faults. decodeText() would take it for
/// Latin-1.
std::optional<int> lineOfStrayByte(const QByteArray& bytes);

} // namespace kz
