#pragma once

#include "atari-client/machine/chips/gtia.h"
#include "atari-client/machine/chips/memory.h"
#include "atari-client/machine/screen.h"

#include <utility>

namespace kz::atari {

/// The beam, the display list, and the cycles that they take from the processor.
class Antic {
public:
    Antic(Video video, const Memory& memory, Gtia& gtia);

    void reset();
    Byte read(Address address) const;
    /// Returns the cycles for which the write halted the processor.
    int write(Address address, Byte value);

    /// Moves the beam until the processor has had its cycles, and returns how many passed in all.
    int run(int cpuCycles)
    {
        int elapsed = 0;
        for (; cpuCycles > 0; ++elapsed) {
            cpuCycles -= !m_stolen[m_x];
            tick();
        }
        return elapsed;
    }

    bool takeNmi() { return m_nmi && std::exchange(m_nmi, false); }
    bool takeFinishedFrame() { return m_frameFinished && std::exchange(m_frameFinished, false); }
    /// ANTIC's pulse is so short that the 6502 misses it if it begins an IRQ on just this cycle.
    bool irqNowWouldSwallowNmi() const { return m_x == nmiCycle - 4; }
    const Screen& screen() const { return m_screens[1 - m_drawing]; }

private:
    static constexpr int nmiCycle = 8;
    /// The playfield's left edge. Colours and the font are sampled here, once for the line.
    static constexpr int drawCycle = 20;

    void tick()
    {
        if (++m_x == m_nextStop)
            reachStop();
    }

    void reachStop();
    void beginLine();
    void fetchInstruction();
    Byte fetchFromList();
    void scrollVertically(bool wasScrolling);
    void fetchPlayers();
    void stealPlayfieldCycles();
    void raiseInterrupts();
    void drawLine();
    Byte pattern(Byte code, Address font) const;
    bool isVisible() const;
    int mode() const { return m_instruction & 0x0F; }
    bool has(Byte modeBit) const { return mode() > 1 && (m_instruction & modeBit); }
    int fetchWidth() const;
    int columns() const;

    Video m_video;
    const Memory& m_memory;
    Gtia& m_gtia;

    Byte m_dmactl = 0;
    Byte m_chactl = 0;
    Byte m_chbase = 0;
    Byte m_hscrol = 0;
    Byte m_vscrol = 0;
    Byte m_pmbase = 0;
    Byte m_nmien = 0;
    Byte m_nmist = 0;
    Address m_list = 0;
    Address m_scan = 0;

    int m_x = 0;
    int m_y = 0;
    int m_nextStop = nmiCycle;
    std::array<bool, cyclesPerLine> m_stolen{};
    Byte m_instruction = 0;
    int m_rowLine = 0;
    int m_rowHeight = 0;
    /// Vertical scrolling makes a row start after its line 0, or end before its height.
    int m_firstRowLine = 0;
    int m_lastRowLine = 0;
    Address m_rowAddress = 0;
    std::array<Byte, ScanLine::mostColumns> m_codes{};
    bool m_waitsForBlank = false;
    bool m_nmi = false;
    bool m_frameFinished = false;

    std::array<Screen, 2> m_screens;
    int m_drawing = 0;
};

} // namespace kz::atari
