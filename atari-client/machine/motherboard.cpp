#include "atari-client/machine/motherboard.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

enum Page { GtiaPage = 0xD0, PokeyPage = 0xD2, PiaPage = 0xD3, AnticPage = 0xD4 };

[[noreturn]] void noSuchChip(Address address)
{
    throw Unmodelled{"the expansion hardware at " + hex(address)};
}

} // namespace

Motherboard::Motherboard(Network& network, const Settings& settings, std::vector<Segment> program)
    : m_gtia(settings.video)
    , m_antic(settings.video, m_memory, m_gtia)
    , m_pokey(settings.seed, m_counters)
    , m_port(network, settings, m_pokey, m_pia, m_counters)
    , m_cpu(*this)
    , m_services(std::move(program), m_memory, *this)
{
    reset();
}

/// The XL's RESET line reaches the processor, ANTIC and the PIA. The OS clears the other chips.
void Motherboard::reset()
{
    m_antic.reset();
    m_pia.reset();
    m_memory.romEnabled = true;
    m_port.linesChanged();
    m_cpu.reset();
}

void Motherboard::runFrame()
{
    m_port.poll();
    while (!m_antic.takeFinishedFrame()) {
        if (m_antic.takeNmi())
            m_cpu.takeNmi();
        else if (m_cpu.acceptsIrq() && (m_pokey.irq() || m_pia.irq()))
            takeIrq();
        else
            step();
    }
    ++m_counters.frames;
    m_pokey.refuseTimerInterrupts(m_counters.cycles);
}

void Motherboard::takeIrq()
{
    const bool swallowsNmi = m_antic.irqNowWouldSwallowNmi();
    m_cpu.takeIrq();
    if (swallowsNmi && m_antic.takeNmi())
        ++m_counters.lostNmis;
}

void Motherboard::step()
{
    const Address address = m_cpu.registers.pc;
    if (m_memory.isRom(address) && !m_memory.rom.has(address))
        throw Unmodelled{"the OS routine at " + hex(address)};
    m_instruction = address;
    switch (m_cpu.step()) {
    case Cpu::Step::Done: break;
    case Cpu::Step::JumpedBack: noticeLoop(); break;
    case Cpu::Step::Undocumented:
        if (!m_memory.isRom(address) || read(address) != OsServices::opcode)
            throw Unmodelled{"the undocumented opcode " + hex(read(address), 2)};
        m_services.serve(m_cpu.registers);
        break;
    }
}

void Motherboard::noticeLoop()
{
    if (!m_loop.changedMemory && m_loop.registers == m_cpu.registers)
        m_counters.idleCycles += m_counters.cpuCycles - m_loop.cpuCycles;
    m_loop = {m_cpu.registers, m_counters.cpuCycles, false};
}

Byte Motherboard::read(Address address)
{
    if (address < Rom::start)
        return m_memory.ram[address];
    return Memory::isChip(address) ? readChip(address) : m_memory.read(address);
}

void Motherboard::write(Address address, Byte value)
{
    if (Memory::isChip(address)) {
        writeChip(address, value);
    } else if (!m_memory.isRom(address)) {
        // Calls made from a waiting loop churn the stack without getting anything done.
        m_loop.changedMemory |= m_memory.ram[address] != value && address >> 8 != 1;
        m_memory.ram[address] = value;
    }
}

void Motherboard::spend(int cycles)
{
    m_counters.cpuCycles += cycles;
    pass(m_antic.run(cycles));
}

void Motherboard::pass(int cycles)
{
    m_counters.cycles += cycles;
    m_port.catchUp();
}

Byte Motherboard::readChip(Address address)
{
    switch (address >> 8) {
    case GtiaPage: return m_gtia.read(address);
    case PokeyPage: return m_pokey.read(address, m_counters.cycles);
    case PiaPage: return m_pia.read(address);
    case AnticPage: return m_antic.read(address);
    default: noSuchChip(address);
    }
}

void Motherboard::writeChip(Address address, Byte value)
{
    switch (address >> 8) {
    case GtiaPage: m_gtia.write(address, value); break;
    case PokeyPage:
        m_pokey.write(address, value, m_counters.cycles);
        m_port.linesChanged();
        break;
    case PiaPage:
        m_pia.write(address, value);
        m_memory.romEnabled = m_pia.romEnabled();
        m_port.linesChanged();
        break;
    case AnticPage: pass(m_antic.write(address, value)); break;
    default: noSuchChip(address);
    }
}

} // namespace kz::atari
