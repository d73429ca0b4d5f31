#pragma once

#include "engine/wire/protocol.h"
#include "engine/wire/stream/picture.h"

#include <deque>

namespace kz {

/// Rebuilds what a stream player is being told from the frames that cross its socket. A Receiver will not do:
/// after a loss that a tap never sees, the host builds on an older picture than the last one sent.
class Eavesdropper {
public:
    void hear(Flow flow, const QByteArray& frame);
    /// Null before the first update.
    const stream::Picture* picture() const;

private:
    /// By sequence number, from the one that the client last reported.
    std::deque<std::pair<uint8_t, stream::Picture>> m_pictures;
};

} // namespace kz
