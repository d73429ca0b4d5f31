#pragma once

#include "atari-client/machine/keyboard.h"
#include "atari-client/machine/screen.h"

#include <QTest>

namespace kz::test {

/// Runs a program on the atari800 emulator with no window: an XL or an 800 with its built-in OS and no
/// FujiNet. Input is scripted by frame, so a run does not depend on how busy the computer is.
///
///     KZ_REQUIRE_ATARI800();
///     const auto theirs = Atari800().wait(120).tap(Key::Return).wait(60).run(path);
///     QVERIFY2(theirs.error.isEmpty(), qPrintable(theirs.error));
///     QCOMPARE(machine.screen().text(), theirs.text());
class Atari800 {
public:
    /// How things stood after the last frame of the script.
    struct Result {
        QString error;
        /// $0000 to $BFFF.
        QByteArray memory;
        /// Equals `checksumOf` our screen if every pixel has the same colour value. Characters from the OS's
        /// font never do: each OS has its own.
        quint32 pictureChecksum = 0;

        /// The mode, address and codes of each row in the display list that SDLSTL points at.
        std::vector<atari::ScreenRow> rows() const;
        /// As `Screen::text`.
        QStringList text() const;
    };

    static bool isInstalled();
    static quint32 checksumOf(const atari::Screen& screen);

    enum class Model { Xl, XlWithBasic, Atari800 };

    /// The script starts a second after power-on, by when the program has been loaded.
    explicit Atari800(atari::Video video = atari::Video::Ntsc, Model model = Model::Xl);

    Atari800& wait(int frames);
    /// As the `Machine`'s functions of these names, and as long.
    Atari800& tap(atari::Key key);
    Atari800& type(const QString& text);
    Atari800& hold(const atari::Joystick& joystick, int frames);
    Atari800& hold(const atari::ConsoleKeys& keys, int frames);

    Result run(const QString& xexPath) const;

private:
    struct Input {
        int key = -1;
        atari::Joystick joystick;
        atari::ConsoleKeys console;
    };

    Atari800& repeat(const Input& input, int frames);
    QByteArray playback() const;

    atari::Video m_video;
    Model m_model;
    std::vector<Input> m_frames;
};

} // namespace kz::test

#define KZ_REQUIRE_ATARI800()                                                                                \
    if (!kz::test::Atari800::isInstalled())                                                                  \
    QSKIP("atari800 is not installed, so there is nothing to compare with. On Debian: .ci/install-atari800")
