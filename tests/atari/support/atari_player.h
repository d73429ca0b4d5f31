#pragma once

#include "atari-client/machine/machine.h"
#include "atari-client/program/client_file.h"
#include "atari-client/program/client_view.h"

#include <QPoint>

namespace kz::test {

/// Someone at an Atari that has booted the client. Time passes only inside its calls.
class AtariPlayer {
public:
    static constexpr int statusRow = 0;
    static constexpr int levelRow = 21;
    static constexpr int fightRow = 22;
    static constexpr int noticeRow = 23;

    AtariPlayer(atari::Network& network, const atari::ClientSettings& client,
                const atari::Settings& settings = {}, const QByteArray& program = atari::builtInClient());

    atari::Machine machine;
    /// The rest of the world, which gets a turn before each frame.
    std::function<void()> beforeFrame;

    /// Ends the run if the machine has stopped.
    void runFrames(int count);
    void runSeconds(double seconds);
    bool runUntil(const std::function<bool()>& done, double mostSeconds = 15);
    bool awaits(const QString& words, double mostSeconds = 15);
    void type(const QString& keys);
    /// Flicks the stick once for each of `u`, `d`, `l` and `r`, as fast as ten steps a second allow.
    void walk(const QString& directions);
    /// Taps the stick's button.
    void fire();

    /// The 24 rows, with glyphs as plain characters.
    QStringList text() const { return atari::plainText(machine); }
    QString row(int index) const { return text().at(index); }
    bool shows(const QString& words) const { return text().join('\n').contains(words); }
    /// The rows of the playfield, without the blank that surrounds a small view.
    QStringList field() const;
    /// The first such character in `field()`, or (-1, -1).
    QPoint find(QChar character) const;
    atari::ClientState state() const { return atari::clientState(machine).value_or(atari::ClientState()); }
    /// The screen, to explain a failure.
    QByteArray dump() const { return '\n' + text().join('\n').toUtf8(); }
};

} // namespace kz::test

#define KZ_AWAIT(player, condition)                                                                          \
    QVERIFY2((player).runUntil([&] { return (condition); }), (player).dump().constData())
#define KZ_AWAIT_TEXT(player, words) QVERIFY2((player).awaits(words), (player).dump().constData())
