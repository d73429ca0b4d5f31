#include "app/studio/atari/memory_use.h"

namespace kz {
namespace {

constexpr int pageSize = 256;
/// Below are page zero, the stack and the OS's variables; from `romPage` up, the OS and the chips.
constexpr int firstFreePage = 0x06;
constexpr int romPage = 0xC0;

} // namespace

MemorySurvey::MemorySurvey(const atari::Xex& program, const atari::Machine& machine)
    : m_atPowerOn(machine.peek(0, romPage * pageSize))
{
    for (const atari::Segment& segment : program.segments) {
        for (int page = segment.start / pageSize; page <= segment.last() / pageSize; ++page)
            m_use.at(page) = PageUse::Program;
    }
    std::fill_n(m_use.begin(), firstFreePage, PageUse::System);
    std::fill(m_use.begin() + romPage, m_use.end(), PageUse::System);
}

const MemoryUse& MemorySurvey::look(const atari::Machine& machine)
{
    for (int page = 0; page < romPage; ++page) {
        const auto start = static_cast<atari::Address>(page * pageSize);
        if (m_use.at(page) == PageUse::Untouched &&
            machine.peek(start, pageSize) != m_atPowerOn.mid(start, pageSize))
            m_use.at(page) = PageUse::Variables;
    }
    for (const atari::ScreenRow& row : machine.screen().rows())
        m_use.at(row.address / pageSize) = PageUse::Screen;
    return m_use;
}

} // namespace kz
