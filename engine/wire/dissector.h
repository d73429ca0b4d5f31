#pragma once

#include "engine/wire/bytes.h"
#include "engine/wire/protocol.h"

namespace kz {

/// Names every byte of one frame or classic message by running the real decoder over it. The fields are in
/// order and cover the bytes exactly; what cannot be decoded is one field, "damaged" or "unknown".
Fields dissect(Protocol protocol, Flow flow, const QByteArray& bytes);

/// How many of the bytes carry each Cargo.
using CargoBytes = std::array<int, cargoNames.size()>;
CargoBytes cargoOf(const Fields& fields);

} // namespace kz
