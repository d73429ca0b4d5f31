#pragma once

#include "app/studio/hosting/wire_tap.h"

namespace kz {

/// Each client's bytes in each of the latest frames. They are differences between the host's totals, so for
/// as long as a client's first frame is held, they add up to exactly what crossed its socket.
class TrafficHistory {
public:
    struct Sample {
        ClientId client = 0;
        std::array<int64_t, 2> bytes{};  ///< By Flow.
        std::array<int64_t, 2> totals{}; ///< With this frame's.

        int64_t of(Flow flow) const { return bytes[static_cast<size_t>(flow)]; }
        ByteSpan span(Flow flow) const;
    };

    struct Frame {
        int64_t number = 0; ///< Counts up by one. Ticks do not: a paused game still sends frames.
        Tick tick = 0;
        bool catchUp = false;        ///< It also holds the bytes of frames that were not seen.
        std::vector<Sample> samples; ///< By client.
        size_t cost = 0;

        const Sample* find(ClientId client) const;
    };

    struct Client {
        ClientInfo info;
        int64_t firstFrame = 0;
        int64_t lastFrame = 0;
    };

    static constexpr size_t mostFrames = 12'000;
    static constexpr size_t mostSamples = 400'000;

    void add(Tick tick, const std::vector<ClientInfo>& connected, bool catchUp);
    /// Drops the frames of this tick and later.
    void dropFrom(Tick tick);
    void clear();

    const std::deque<Frame>& frames() const { return m_frames; }
    /// Null if it is not held.
    const Frame* frame(int64_t number) const;
    /// Everyone who is in a frame that is held, as last seen.
    const std::map<ClientId, Client>& clients() const { return m_clients; }

private:
    std::deque<Frame> m_frames;
    std::map<ClientId, Client> m_clients;
    size_t m_cost = 0;
};

} // namespace kz
