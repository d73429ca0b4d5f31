#pragma once

#include "engine/host/host_options.h"
#include "engine/wire/classic/messages.h"
#include "engine/wire/dissector.h"
#include "engine/wire/stream/picture.h"

#include <deque>
#include <map>

namespace kz {

/// The bytes of one connection in one direction, from `from` up to but not including `to`. Offsets count from
/// the start of the connection, as ClientInfo's totals do, so they match whatever frames a spectator missed.
struct ByteSpan {
    ClientId client = 0;
    Flow flow = Flow::ToClient;
    int64_t from = 0;
    int64_t to = 0;
};

/// The latest raw traffic of the hosted game, within a fixed amount of memory. Nothing is decoded until it is
/// asked for.
class WireTap {
public:
    struct Message {
        Protocol protocol = Protocol::Unknown;
        int64_t end = 0; ///< The offset just past it.
        QByteArray bytes;
        mutable std::optional<CargoBytes> cargo; ///< Worked out when first asked for.

        int64_t start() const { return end - bytes.size(); }
    };

    explicit WireTap(qsizetype mostBytes = 24 << 20) : m_mostBytes(mostBytes) {}

    void take(const TappedBeat& beat);
    /// Lets go of connections that have ended and whose traffic has all been dropped.
    void prune(const std::vector<ClientInfo>& connected);

    /// The messages still held that have a byte in the span.
    std::vector<Message> messagesIn(const ByteSpan& span) const;
    /// Adds up to less than the span if some of it is no longer held.
    CargoBytes cargoIn(const ByteSpan& span) const;
    /// What a stream player has been told; otherwise null.
    const stream::Picture* pictureOf(ClientId client) const;
    /// The last state that a classic client was sent.
    std::optional<classic::StateReply> classicStateOf(ClientId client) const;
    /// The size of a recent tick's lockstep frame.
    std::optional<int> lockstepBytes(Tick tick) const;
    qsizetype heldBytes() const { return m_heldBytes; }

private:
    using Line = std::array<std::deque<Message>, 2>; ///< By Flow.

    std::vector<const Message*> overlapping(const ByteSpan& span) const;

    qsizetype m_mostBytes;
    qsizetype m_heldBytes = 0;
    std::map<ClientId, Line> m_lines;
    std::deque<std::pair<ClientId, Flow>> m_arrivals; ///< One for each message held, oldest first.
    std::deque<std::pair<Tick, int>> m_lockstep;
    ToldPictures m_pictures;
};

} // namespace kz
