#include "app/cli/atari_presses.h"

#include "atari-client/machine/machine.h"

#include <QHash>
#include <QStringList>

namespace kz::cli {
namespace {

constexpr double tapSeconds = 0.05;
/// After a tap, so that the next is a new press and not contact bounce.
constexpr double releaseSeconds = 0.07;
constexpr double longestStepSeconds = 86'400;

} // namespace

bool AtariPresses::Step::hold(const QString& name)
{
    const QHash<QString, bool*> switches{{"up", &stick.up},           {"down", &stick.down},
                                         {"left", &stick.left},       {"right", &stick.right},
                                         {"fire", &stick.fire},       {"start", &console.start},
                                         {"select", &console.select}, {"option", &console.option}};
    const QHash<QString, QString> namedKeys{{"space", " "}, {"return", "\n"}, {"tab", "\t"}, {"esc", "\x1b"}};
    if (bool* const isHeld = switches.value(name))
        return *isHeld = true;
    if (name == "wait")
        return true;
    const QString character = namedKeys.value(name, name);
    key = character.size() == 1 ? atari::keyFor(character.front()) : std::nullopt;
    return key.has_value();
}

QString AtariPresses::add(const QString& script)
{
    for (const QString& word : script.split(' ', Qt::SkipEmptyParts)) {
        const bool isTap = !word.contains(':');
        Step step{.seconds = isTap ? tapSeconds : word.section(':', 1).toDouble()};
        if (!(step.seconds > 0) || step.seconds > longestStepSeconds)
            return QString("\"%1\" needs a number of seconds after its colon").arg(word);
        for (const QString& name : word.section(':', 0, 0).split('+')) {
            if (!step.hold(name)) {
                return QString(
                           "\"%1\" is not up, down, left, right, fire, start, select, option, space, return, "
                           "tab, esc, wait or one character")
                    .arg(name);
            }
        }
        m_steps.push_back(step);
        m_steps.push_back({.seconds = isTap ? releaseSeconds : 0});
    }
    return {};
}

void AtariPresses::play(atari::Machine& machine)
{
    for (; !m_steps.empty() && m_nextAt <= machine.seconds(); m_steps.pop_front()) {
        const Step& step = m_steps.front();
        step.key ? machine.pressKey(*step.key) : machine.releaseKey();
        machine.setJoystick(step.stick);
        machine.setConsoleKeys(step.console);
        m_nextAt += step.seconds;
    }
}

} // namespace kz::cli
