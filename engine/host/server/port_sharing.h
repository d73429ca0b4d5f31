#pragma once

#include <QAbstractSocket>
#include <QHostAddress>

namespace kz {

/// Whether another program has this port on an address that overlaps `address`. Linux refuses to open such a
/// port. Windows and macOS would open it, and give each caller to one program or the other.
bool wouldSharePort(QAbstractSocket::SocketType type, const QHostAddress& address, quint16 port);

} // namespace kz
