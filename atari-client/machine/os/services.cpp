#include "atari-client/machine/os/services.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

// As numbered in os.s.
enum class Service : Byte {
    ClearMemory,
    LoadSegments,
    ProgramEnded,
    ReachedBrk,
    UnknownCioCall,
    UnknownControl
};

constexpr Address iocbCommand = 0x342;
constexpr Address lastCharacter = 0x2FB;

bool setsVector(const Segment& segment, Address vector)
{
    return segment.covers(vector) || segment.covers(vector + 1);
}

} // namespace

OsServices::OsServices(std::vector<Segment> program, Memory& memory, Bus& bus)
    : m_program(std::move(program))
    , m_memory(memory)
    , m_bus(bus)
{}

void OsServices::serve(Registers& registers)
{
    const auto stackWord = [&](int depth) { return m_memory.ramWord(0x100 + Byte(registers.s + depth)); };
    switch (Service(m_memory.read(registers.pc + 1))) {
    case Service::ClearMemory:
        std::fill_n(m_memory.ram.begin(), Rom::start, 0);
        m_nextSegment = 0;
        break;
    case Service::LoadSegments:
        registers.p = (registers.p & ~Registers::Carry) | (loadSegments() ? Registers::Carry : 0);
        break;
    case Service::ProgramEnded: throw Halt{"The program has ended."};
    case Service::ReachedBrk:
        // The stack holds A, the flags, and an address two past the opcode.
        throw Halt{
            QString("The program crashed: it ran into a BRK at %1.").arg(hex(Address(stackWord(3) - 2)))};
    case Service::UnknownCioCall:
        throw Halt{QString("Stopped at %1: CIO command %2 on channel %3, through $E456, is not modelled.")
                       .arg(hex(Address(stackWord(1) - 2)))
                       .arg(m_memory.ram[iocbCommand + registers.x])
                       .arg(registers.x / 16)};
    case Service::UnknownControl:
        throw Unmodelled{"the screen editor's control character " + hex(m_memory.ram[lastCharacter], 2)};
    }
    registers.pc += 2;
    m_bus.spend(2);
}

bool OsServices::loadSegments()
{
    if (m_nextSegment == 0) {
        // A file that names no entry point starts at its first byte.
        m_bus.write(Xex::runVector, Byte(m_program.front().start));
        m_bus.write(Xex::runVector + 1, m_program.front().start >> 8);
    }
    while (m_nextSegment < m_program.size()) {
        const Segment& segment = m_program[m_nextSegment++];
        Address address = segment.start;
        for (const char byte : segment.bytes) {
            if (m_memory.isRom(address) && !Memory::isChip(address)) {
                throw Halt{QString("Segment %1 cannot be loaded: %2 is in the OS ROM.")
                               .arg(m_nextSegment)
                               .arg(hex(address))};
            }
            m_bus.write(address++, Byte(byte));
        }
        if (setsVector(segment, Xex::initVector))
            return true;
    }
    return false;
}

} // namespace kz::atari
