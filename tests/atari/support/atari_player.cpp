#include "tests/atari/support/atari_player.h"

using namespace kz::atari;

namespace kz::test {

AtariPlayer::AtariPlayer(Network& network, const ClientSettings& client, const Settings& settings,
                         const QByteArray& program)
    : machine(network, settings)
{
    machine.load(Xex::parse(patchClient(program, client).file));
}

void AtariPlayer::runFrames(int count)
{
    for (int frame = 0; frame < count; ++frame) {
        if (beforeFrame)
            beforeFrame();
        if (!machine.runFrame())
            qFatal("%s", qPrintable(machine.stopReason()));
    }
}

void AtariPlayer::runSeconds(double seconds)
{
    runFrames(qRound(seconds * framesPerSecond(machine.settings().video)));
}

bool AtariPlayer::runUntil(const std::function<bool()>& done, double mostSeconds)
{
    for (const double end = machine.seconds() + mostSeconds; !done(); runFrames(1)) {
        if (machine.seconds() >= end)
            return false;
    }
    return true;
}

bool AtariPlayer::awaits(const QString& words, double mostSeconds)
{
    return runUntil([&] { return shows(words); }, mostSeconds);
}

void AtariPlayer::type(const QString& keys)
{
    machine.type(keys);
    while (machine.isTyping())
        runFrames(1);
}

void AtariPlayer::walk(const QString& directions)
{
    for (const QChar way : directions) {
        machine.setJoystick({way == 'u', way == 'd', way == 'l', way == 'r'});
        runFrames(3);
        machine.setJoystick({});
        runFrames(4);
    }
}

void AtariPlayer::fire()
{
    machine.setJoystick({.fire = true});
    runFrames(3);
    machine.setJoystick({});
    runFrames(4);
}

QStringList AtariPlayer::field() const
{
    QStringList rows;
    for (const QString& line : text().mid(statusRow + 1, levelRow - 1)) {
        if (!line.trimmed().isEmpty())
            rows << line.trimmed();
    }
    return rows;
}

QPoint AtariPlayer::find(QChar character) const
{
    const QStringList rows = field();
    for (int y = 0; y < rows.size(); ++y) {
        if (const qsizetype x = rows[y].indexOf(character); x >= 0)
            return {int(x), y};
    }
    return {-1, -1};
}

} // namespace kz::test
