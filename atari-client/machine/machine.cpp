#include "atari-client/machine/machine.h"

#include "atari-client/machine/motherboard.h"
#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

/// The rest of a keystroke's frames let the OS's debounce run out, so that a doubled letter counts twice.
constexpr int framesKeyIsDown = 2;

} // namespace

Machine::Machine(Network& network, const Settings& settings) : m_network(network), m_settings(settings)
{
    load({});
}

Machine::~Machine() = default;

bool Machine::load(const Xex& program)
{
    m_board = std::make_unique<Motherboard>(m_network, m_settings, program.segments);
    m_board->port().setPlugged(m_plugged);
    m_board->port().setFaults(m_faults);
    m_keystrokes.clear();
    m_keystrokeAge = 0;
    m_stopReason =
        program.error.isEmpty() && program.segments.empty() ? "No program is loaded." : program.error;
    m_hasProgram = !isStopped();
    return m_hasProgram;
}

void Machine::pressReset()
{
    if (!m_hasProgram)
        return;
    m_stopReason.clear();
    m_board->reset();
}

bool Machine::runFrame()
{
    if (isStopped())
        return false;
    typeForOneFrame();
    try {
        m_board->runFrame();
    } catch (const Unmodelled& unmodelled) {
        m_stopReason =
            QString("Stopped at %1: %2 is not modelled.").arg(hex(programCounter()), unmodelled.what);
    } catch (const Halt& halt) {
        m_stopReason = halt.reason;
    }
    return !isStopped();
}

bool Machine::runFrames(int count)
{
    for (int frame = 0; frame < count && runFrame(); ++frame) {
    }
    return !isStopped();
}

bool Machine::runUntil(const std::function<bool()>& done, int mostFrames)
{
    for (int frame = 0; !done(); ++frame) {
        if (frame >= mostFrames || isStopped())
            return false;
        runFrame();
    }
    return true;
}

void Machine::pressKey(Key key)
{
    m_board->pokey().pressKey(Byte(key));
}

void Machine::releaseKey()
{
    m_board->pokey().releaseKey();
}

void Machine::type(const QString& text)
{
    for (const QChar character : text) {
        if (const std::optional<Key> key = keyFor(character))
            tap(*key);
    }
}

void Machine::tap(Key key)
{
    m_keystrokes.push_back(key);
}

void Machine::typeForOneFrame()
{
    if (m_keystrokes.empty())
        return;
    if (m_keystrokeAge == 0)
        pressKey(m_keystrokes.front());
    else if (m_keystrokeAge == framesKeyIsDown)
        releaseKey();
    if (++m_keystrokeAge == framesPerKeystroke) {
        m_keystrokes.pop_front();
        m_keystrokeAge = 0;
    }
}

void Machine::setJoystick(const Joystick& joystick)
{
    m_board->pia().setJoystick(joystick);
    m_board->gtia().setTrigger(joystick.fire);
}

void Machine::setConsoleKeys(const ConsoleKeys& keys)
{
    m_board->gtia().setConsoleKeys(keys);
}

void Machine::setPlugged(bool plugged)
{
    m_plugged = plugged;
    m_board->port().setPlugged(plugged);
}

void Machine::setLineFaults(const LineFaults& faults)
{
    m_faults = faults;
    m_board->port().setFaults(faults);
}

void Machine::loseBytesToAtari(int count)
{
    m_board->port().loseBytesToAtari(count);
}

bool Machine::isStreaming() const
{
    return m_board->port().isStreaming();
}

const Screen& Machine::screen() const
{
    return m_board->screen();
}

Sound Machine::sound() const
{
    const Pokey& pokey = m_board->pokey();
    return {pokey.frequencies(), pokey.controls(), pokey.audctl()};
}

const Counters& Machine::counters() const
{
    return m_board->counters();
}

double Machine::seconds() const
{
    return double(counters().cycles) / cyclesPerSecond(m_settings.video);
}

Address Machine::programCounter() const
{
    return m_board->instructionAddress();
}

Byte Machine::peek(Address address) const
{
    return m_board->memory().ram[address];
}

Address Machine::peekWord(Address address) const
{
    return m_board->memory().ramWord(address);
}

QByteArray Machine::peek(Address address, int count) const
{
    QByteArray bytes;
    for (int offset = 0; offset < count; ++offset)
        bytes += char(peek(Address(address + offset)));
    return bytes;
}

void Machine::poke(Address address, Byte value)
{
    m_board->memory().ram[address] = value;
}

} // namespace kz::atari
