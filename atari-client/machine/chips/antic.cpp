#include "atari-client/machine/chips/antic.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

enum AnticRegister {
    Dmactl = 0x0,
    Chactl = 0x1,
    Dlistl = 0x2,
    Dlisth = 0x3,
    Hscrol = 0x4,
    Vscrol = 0x5,
    Pmbase = 0x7,
    Chbase = 0x9,
    Wsync = 0xA,
    Vcount = 0xB,
    Penh = 0xC,
    Penv = 0xD,
    Nmien = 0xE,
    Nmist = 0xF,
};

constexpr int firstLine = 8;
constexpr int blankLine = firstLine + Screen::height;
constexpr int wsyncCycle = 105;
constexpr int vcountCycle = 111;
constexpr Byte dliBit = 0x80;
constexpr Byte vbiBit = 0x40;
constexpr Byte hscrollBit = 0x10;
constexpr Byte vscrollBit = 0x20;
constexpr Byte missileDma = 0x04;
constexpr Byte playerDma = 0x08;
constexpr Byte singleLines = 0x10;
constexpr Byte listDma = 0x20;
constexpr int widePlayfield = 3;
constexpr int jump = 1;

} // namespace

Antic::Antic(Video video, const Memory& memory, Gtia& gtia) : m_video(video), m_memory(memory), m_gtia(gtia)
{
    for (Screen& each : m_screens)
        each.video = video;
}

void Antic::reset()
{
    m_dmactl = m_nmien = m_instruction = 0;
    m_nmi = false;
}

Byte Antic::read(Address address) const
{
    switch (address & 0x0F) {
    case Vcount: return Byte((m_y + (m_x >= vcountCycle)) % linesPerFrame(m_video) / 2);
    case Penh:
    case Penv: throw Unmodelled{"the light pen at " + hex(address)};
    case Nmist: return m_nmist | 0x1F;
    default: return 0xFF;
    }
}

int Antic::write(Address address, Byte value)
{
    int halted = 0;
    switch (address & 0x0F) {
    case Dmactl: m_dmactl = value; break;
    case Chactl: m_chactl = value; break;
    case Dlistl: m_list = (m_list & 0xFF00) | value; break;
    case Dlisth: m_list = (m_list & 0x00FF) | value << 8; break;
    case Hscrol: m_hscrol = value & 0x0F; break;
    case Vscrol: m_vscrol = value & 0x0F; break;
    case Pmbase: m_pmbase = value; break;
    case Chbase: m_chbase = value; break;
    case Nmien: m_nmien = value; break;
    case Nmist: m_nmist = 0; break;
    case Wsync:
        for (; m_x != wsyncCycle; ++halted)
            tick();
        break;
    default: break;
    }
    return halted;
}

void Antic::reachStop()
{
    if (m_x == nmiCycle) {
        m_nextStop = drawCycle;
        raiseInterrupts();
    } else if (m_x == drawCycle) {
        m_nextStop = cyclesPerLine;
        drawLine();
    } else {
        m_nextStop = nmiCycle;
        m_x = 0;
        m_y = (m_y + 1) % linesPerFrame(m_video);
        beginLine();
    }
}

bool Antic::isVisible() const
{
    return m_y >= firstLine && m_y < blankLine;
}

/// As DMACTL numbers them. A row that scrolls across fetches the next width up.
int Antic::fetchWidth() const
{
    const int width = m_dmactl & 3;
    return width > 0 && has(hscrollBit) ? std::min(width + 1, widePlayfield) : width;
}

int Antic::columns() const
{
    constexpr std::array widths{0, 32, 40, 48};
    return mode() <= jump ? 0 : widths[fetchWidth()] / (mode() >= 6 ? 2 : 1);
}

void Antic::beginLine()
{
    m_stolen.fill(false);
    if (m_y == blankLine) {
        m_waitsForBlank = false;
        m_lastRowLine = 0;
        m_instruction &= ~vscrollBit;
        m_drawing = 1 - m_drawing;
        m_frameFinished = true;
    }
    if (isVisible()) {
        if (++m_rowLine > m_lastRowLine) {
            const bool wasScrolling = has(vscrollBit);
            fetchInstruction();
            scrollVertically(wasScrolling);
        }
        stealPlayfieldCycles();
        fetchPlayers();
    }
    // The real chip drops most refresh cycles on a row's first line. Charging all nine errs on the safe side.
    for (int refresh = 0, x = 0; refresh < 9; ++refresh) {
        for (x = std::max(x, 25 + 4 * refresh); x < cyclesPerLine - 1 && m_stolen[x]; ++x) {
        }
        m_stolen[x] = true;
    }
}

Byte Antic::fetchFromList()
{
    const Byte value = m_memory.read(m_list);
    m_list = (m_list & 0xFC00) | ((m_list + 1) & 0x03FF);
    return value;
}

void Antic::fetchInstruction()
{
    m_rowHeight = 1;
    if (m_waitsForBlank)
        return;
    if (!(m_dmactl & listDma)) {
        m_instruction = 0;
        return;
    }
    const Address address = m_list;
    const Byte instruction = fetchFromList();
    const int newMode = instruction & 0x0F;
    if (newMode > 7 || (newMode > jump && (instruction & hscrollBit) && (m_dmactl & 3) == widePlayfield)) {
        m_instruction = 0;
        const QString what =
            newMode > 7 ? "bitmap mode " + hex(newMode, 1) : QString("scrolling a wide playfield");
        throw Unmodelled{QString("%1, in the display list at %2,").arg(what, hex(address))};
    }
    m_instruction = instruction;
    m_stolen[1] = true;

    if (mode() == jump || (mode() > jump && (instruction & 0x40))) {
        const Byte low = fetchFromList();
        const Address operand = low | fetchFromList() << 8;
        (mode() == jump ? m_list : m_scan) = operand;
        m_waitsForBlank = mode() == jump && (instruction & 0x40);
        m_stolen[6] = m_stolen[7] = true;
    }
    constexpr std::array heights{0, 1, 8, 10, 8, 16, 8, 16};
    m_rowHeight = mode() == 0 ? (instruction >> 4 & 7) + 1 : heights[mode()];
}

void Antic::scrollVertically(bool wasScrolling)
{
    const bool isScrolling = has(vscrollBit);
    m_rowLine = m_firstRowLine = isScrolling && !wasScrolling ? m_vscrol : 0;
    m_lastRowLine = wasScrolling && !isScrolling ? m_vscrol : m_rowHeight - 1;
    if (isScrolling != wasScrolling && m_vscrol >= m_rowHeight)
        throw Unmodelled{"scrolling down by more than a row, before " + hex(m_list) +
                         " in the display list,"};
}

void Antic::fetchPlayers()
{
    const auto fetch = [this](int object, int place) {
        const int address = m_dmactl & singleLines ? (m_pmbase & 0xF8) << 8 | place << 8 | m_y
                                                   : (m_pmbase & 0xFC) << 8 | place << 7 | m_y / 2;
        m_gtia.offerGraphics(object, m_memory.read(Address(address)));
    };
    if (m_dmactl & (missileDma | playerDma)) {
        m_stolen[0] = true;
        fetch(PlayerMissiles::missiles, 3);
    }
    for (int player = 0; player < 4 && (m_dmactl & playerDma); ++player) {
        m_stolen[2 + player] = true;
        fetch(player, 4 + player);
    }
}

void Antic::stealPlayfieldCycles()
{
    const int count = columns();
    const int stride = mode() >= 6 ? 4 : 2;
    // Fine scrolling also delays the fetches, by up to seven cycles, but takes no more of them.
    const int first = 34 - 8 * fetchWidth();
    for (int column = 0; column < count; ++column) {
        m_stolen[first + column * stride] = m_rowLine == m_firstRowLine;
        m_stolen[first + column * stride + 3] = true;
    }
}

void Antic::raiseInterrupts()
{
    Byte cause = 0;
    if (m_y == blankLine)
        cause = vbiBit;
    else if (isVisible() && (m_instruction & dliBit) && m_rowLine == m_lastRowLine)
        cause = dliBit;
    if (cause) {
        m_nmist = cause;
        m_nmi = m_nmien & cause;
    }
}

void Antic::drawLine()
{
    if (!isVisible())
        return;
    ScanLine& line = m_screens[m_drawing].lines[m_y - firstLine];
    line.colours = m_gtia.colours();
    line.columns = Byte(columns());
    line.mode = line.columns ? Byte(mode()) : 0;
    line.startsRow = line.columns && m_rowLine == m_firstRowLine;
    line.fineScroll = line.columns && has(hscrollBit) ? std::optional(m_hscrol) : std::nullopt;
    line.objects = m_gtia.objects();
    if (line.startsRow) {
        m_rowAddress = m_scan;
        for (int column = 0; column < line.columns; ++column) {
            m_codes[column] = m_memory.read(m_scan);
            m_scan = (m_scan & 0xF000) | ((m_scan + 1) & 0x0FFF);
        }
    }
    line.address = m_rowAddress;
    line.font = (m_chbase & (mode() >= 6 ? 0xFE : 0xFC)) << 8;
    line.codes = m_codes;
    for (int column = 0; column < line.columns; ++column)
        line.patterns[column] = pattern(m_codes[column], line.font);
}

Byte Antic::pattern(Byte code, Address font) const
{
    const int glyph = code & (mode() >= 6 ? 0x3F : 0x7F);
    const int row = (m_rowHeight == 16 ? m_rowLine / 2 : m_rowLine) & 7;
    Byte bits = m_memory.read(font + glyph * 8 + (m_chactl & 0x04 ? 7 - row : row));
    // Mode 3 moves the first two rows of the last 32 characters to the bottom, to make descenders.
    if (mode() == 3 && (glyph >= 0x60 ? m_rowLine < 2 : m_rowLine >= 8))
        bits = 0;
    if (mode() <= 3 && (code & 0x80))
        bits = (m_chactl & 0x01 ? 0 : bits) ^ (m_chactl & 0x02 ? 0xFF : 0);
    return bits;
}

} // namespace kz::atari
