#pragma once

#include "engine/host/host_options.h"
#include "engine/host/public_address.h"

class QWidget;

namespace kz {

/// The ports that the user has chosen, or the usual ones.
HostOptions withStoredPorts(HostOptions options);

/// Moves each port that cannot be opened to the next one that can.
HostOptions withFreePorts(HostOptions options);

/// Takes the ports that the listeners got, which differ where any free one would do.
HostOptions withPortsOf(const std::vector<Listener>& listeners, HostOptions options);
/// The port of a kind of listener, unless it is off.
std::optional<quint16> portOf(const HostOptions& options, const QString& kind);

/// Where these listeners are reached by somebody who dials `host`, with no router between.
PublicAddress addressOf(const std::vector<Listener>& listeners, const QString& host);

/// Lets the user choose the ports, and stores them. False if cancelled.
bool choosePorts(QWidget* parent);

} // namespace kz
