#include "app/studio/atari/input_feeder.h"

#include "atari-client/machine/machine.h"

namespace kz {
namespace {

constexpr size_t mostWaiting = 256;
constexpr int framesHeld = 2;
/// The Atari's OS ignores a key as contact bounce if it is pressed again sooner.
constexpr int framesBeforeSameKey = atari::Machine::framesPerKeystroke - framesHeld;

} // namespace

void InputFeeder::push(const AtariInput& input)
{
    // The newest state is the one to keep, or a key could stay down.
    if (m_waiting.size() == mostWaiting)
        m_waiting.pop_back();
    m_waiting.push_back(input);
}

void InputFeeder::feed(atari::Machine& machine)
{
    const int64_t now = machine.counters().frames;
    if (m_waiting.empty() || now < m_nextChangeAt)
        return;
    const AtariInput input = m_waiting.front();
    if (input.key != m_heldKey) {
        if (input.key && input.key == m_releasedKey && now < m_releasedAt + framesBeforeSameKey)
            return;
        m_releasedKey = std::exchange(m_heldKey, input.key);
        m_releasedAt = now;
        input.key ? machine.pressKey(*input.key) : machine.releaseKey();
    }
    machine.setJoystick(input.stick);
    machine.setConsoleKeys(input.console);
    m_nextChangeAt = now + framesHeld;
    m_waiting.pop_front();
}

} // namespace kz
