#pragma once

#include "atari-client/machine/machine.h"

namespace kz::atari {

/// Turns POKEY's sound registers into samples, a video frame at a time. It has the dividers, their clocks and
/// the noise counters, but not the high-pass filters.
class Synthesiser {
public:
    static constexpr int sampleRate = 44100;

    /// One frame of mono samples, during which the registers stood so.
    std::vector<std::int16_t> play(const Sound& sound, Video video);

private:
    struct Voice {
        Cycle nextPulse = 0;
        bool isHigh = false;
    };

    /// The share of the cycles from `m_now` to `end` for which the voice is high.
    double run(Voice& voice, const Sound& sound, int channel, Cycle end) const;

    std::array<Voice, 4> m_voices{};
    Cycle m_now = 0;
    Cycle m_frameEnd = 0;
    Cycle m_spareCycles = 0; ///< In parts of a cycle, `sampleRate` to the whole.
    double m_steadyLevel = 0;
};

} // namespace kz::atari
