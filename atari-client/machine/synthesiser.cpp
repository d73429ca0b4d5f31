#include "atari-client/machine/synthesiser.h"

#include <algorithm>

namespace kz::atari {
namespace {

enum VoiceControl : Byte { VolumeOnly = 0x10, PureTone = 0x20, ShortNoise = 0x40, Ungated = 0x80 };
enum AudioControl : Byte {
    SlowClock = 0x01,
    Join3And4 = 0x08,
    Join1And2 = 0x10,
    Fast3 = 0x20,
    Fast1 = 0x40,
    NineBitNoise = 0x80
};

/// Four voices at a volume of 15 cannot clip.
constexpr double volumeStep = 500;
/// How quickly a steady level leaks away, as it does on the way to a loudspeaker.
constexpr double leakPerSample = 0.005;

/// One whole round of a shift register's output.
std::vector<bool> noiseOf(int bits, int tap)
{
    std::vector<bool> round((1U << bits) - 1);
    unsigned state = 1;
    for (auto&& bit : round) {
        bit = state & 1;
        state = state >> 1 | ((state ^ state >> tap) & 1) << (bits - 1);
    }
    return round;
}

bool noiseAt(int bits, Cycle now)
{
    static const std::array rounds{noiseOf(4, 1), noiseOf(5, 2), noiseOf(9, 4), noiseOf(17, 3)};
    const std::vector<bool>& round = rounds[bits == 17 ? 3 : bits == 9 ? 2 : bits - 4];
    return round[now % std::ssize(round)];
}

/// Cycles between the pulses of a channel, counted from 0.
int periodOf(const Sound& sound, int channel)
{
    const int base = sound.audctl & SlowClock ? cyclesPerLine : 28;
    const bool isFast = sound.audctl & (channel < 2 ? Fast1 : Fast3);
    const int count = sound.frequency[channel];
    if (channel % 2 == 0)
        return isFast ? count + 4 : (count + 1) * base;
    if (!(sound.audctl & (channel < 2 ? Join1And2 : Join3And4)))
        return (count + 1) * base;
    const int both = count << 8 | sound.frequency[channel - 1];
    return isFast ? both + 7 : (both + 1) * base;
}

} // namespace

double Synthesiser::run(Voice& voice, const Sound& sound, int channel, Cycle end) const
{
    const Byte control = sound.control[channel];
    if (control & VolumeOnly)
        return 1;
    const int period = periodOf(sound, channel);
    const int noiseBits = control & ShortNoise ? 4 : sound.audctl & NineBitNoise ? 9 : 17;
    Cycle from = m_now;
    Cycle high = 0;
    for (voice.nextPulse = std::max(voice.nextPulse, m_now); voice.nextPulse < end;
         voice.nextPulse += period) {
        high += voice.isHigh ? voice.nextPulse - from : 0;
        from = voice.nextPulse;
        if (control & Ungated || noiseAt(5, from))
            voice.isHigh = control & PureTone ? !voice.isHigh : noiseAt(noiseBits, from);
    }
    return double(high + (voice.isHigh ? end - from : 0)) / double(end - m_now);
}

std::vector<std::int16_t> Synthesiser::play(const Sound& sound, Video video)
{
    std::vector<std::int16_t> samples;
    for (m_frameEnd += linesPerFrame(video) * cyclesPerLine; m_now < m_frameEnd;) {
        m_spareCycles += cyclesPerSecond(video);
        const Cycle end = m_now + m_spareCycles / sampleRate;
        m_spareCycles %= sampleRate;
        double level = 0;
        for (int channel = 0; channel < std::ssize(m_voices); ++channel) {
            if (const int volume = sound.volume(channel + 1))
                level += volume * run(m_voices[channel], sound, channel, end);
        }
        m_steadyLevel += (level - m_steadyLevel) * leakPerSample;
        samples.push_back(std::int16_t((level - m_steadyLevel) * volumeStep));
        m_now = end;
    }
    return samples;
}

} // namespace kz::atari
