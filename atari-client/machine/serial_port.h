#pragma once

#include "atari-client/machine/chips/pia.h"
#include "atari-client/machine/chips/pokey.h"
#include "atari-client/machine/fujinet/fujinet.h"

#include <random>

namespace kz::atari {

/// The SIO cable: it carries bytes and control lines between the Atari and the FujiNet, well or badly.
class SerialPort {
public:
    SerialPort(Network& network, const Settings& settings, Pokey& pokey, Pia& pia, Counters& counters);

    void setPlugged(bool plugged);
    void setFaults(const LineFaults& faults) { m_faults = faults; }
    void loseBytesToAtari(int count) { m_bytesToLose = count; }
    bool isStreaming() const { return m_plugged && m_fujiNet->isStreaming(); }

    /// Lets the FujiNet look at its sockets.
    void poll();
    /// Call after a write to POKEY or the PIA.
    void linesChanged();
    /// Delivers, in order, whatever is due by now.
    void catchUp()
    {
        while (m_nextEvent <= m_counters.cycles)
            deliverNextEvent();
    }

private:
    void deliverNextEvent();
    void followFujiNet(Cycle now);
    bool survives(SerialByte& byte, double loss, double noise);
    bool happens(double chance);

    FujiNetContext m_context;
    Pokey& m_pokey;
    Pia& m_pia;
    Counters& m_counters;
    std::optional<FujiNet> m_fujiNet;
    bool m_plugged = false;
    bool m_command = false;
    LineFaults m_faults;
    int m_bytesToLose = 0;
    std::mt19937 m_dice;
    Cycle m_nextEvent = never;
};

} // namespace kz::atari
