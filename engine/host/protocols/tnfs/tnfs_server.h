#pragma once

#include "engine/host/host_options.h"

class QObject;

namespace kz {
class Admission;
class Rooms;
} // namespace kz

namespace kz::tnfs {

/// With no room, the file lets the player choose one.
QString fileNameFor(const QString& room);

/// Serves `options.atariClient` over UDP for as long as `owner` lives, addressed to the first of `listeners`
/// and to each room, and adds itself to them. It does nothing if TNFS is off or there is no game to join.
std::optional<ListenError> listen(const HostOptions& options, const Admission& admission, const Rooms& rooms,
                                  std::vector<Listener>& listeners, QObject* owner);

} // namespace kz::tnfs
