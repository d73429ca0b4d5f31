#pragma once

#include "engine/world/world.h"

#include <QByteArrayList>

namespace kz::fuzz {

/// Each program defines these two. The seeds are good inputs from the real encoders, to start mutating from.
QByteArrayList seeds();
void tryInput(const QByteArray& input);

/// Ends the run as a finding, unless the promise holds.
void require(bool holds, const char* promise);

/// Several messages in one input, parted by a mark so that a mutation may change the length of any. Each
/// comes back in an allocation of its own size, so that reading past its end is seen.
QByteArray joined(const QByteArrayList& messages);
std::vector<std::vector<char>> messagesIn(const QByteArray& input);

/// The text of a world that has one of everything and yet is quick to read, and that world.
QByteArray smallWorldText();
SharedWorld smallWorld();

} // namespace kz::fuzz
