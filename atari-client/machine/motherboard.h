#pragma once

#include "atari-client/machine/chips/antic.h"
#include "atari-client/machine/chips/cpu.h"
#include "atari-client/machine/os/services.h"
#include "atari-client/machine/serial_port.h"

namespace kz::atari {

/// The chips, wired together and kept in step. This is the inside of `Machine`.
class Motherboard final : public Bus {
public:
    Motherboard(Network& network, const Settings& settings, std::vector<Segment> program);
    Q_DISABLE_COPY_MOVE(Motherboard)

    void reset();
    /// Throws `Unmodelled` or `Halt`.
    void runFrame();

    Byte read(Address address) override;
    void write(Address address, Byte value) override;
    void spend(int cycles) override;

    Memory& memory() { return m_memory; }
    Gtia& gtia() { return m_gtia; }
    Pokey& pokey() { return m_pokey; }
    Pia& pia() { return m_pia; }
    SerialPort& port() { return m_port; }
    const Screen& screen() const { return m_antic.screen(); }
    const Counters& counters() const { return m_counters; }
    /// The instruction being run. After a jump into a part of the OS that is missing, the jump.
    Address instructionAddress() const { return m_instruction; }

private:
    void step();
    void takeIrq();
    void noticeLoop();
    Byte readChip(Address address);
    void writeChip(Address address, Byte value);
    void pass(int cycles);

    Counters m_counters;
    Memory m_memory;
    Gtia m_gtia;
    Antic m_antic;
    Pokey m_pokey;
    Pia m_pia;
    SerialPort m_port;
    Cpu m_cpu;
    OsServices m_services;
    Address m_instruction = 0;

    /// How things stood when the processor last jumped back. If a pass changes nothing, it was only waiting.
    struct LoopStart {
        Registers registers;
        Cycle cpuCycles = 0;
        bool changedMemory = true;
    } m_loop;
};

} // namespace kz::atari
