#pragma once

#include "atari-client/machine/counters.h"
#include "atari-client/machine/keyboard.h"
#include "atari-client/machine/network.h"
#include "atari-client/machine/screen.h"
#include "atari-client/machine/xex.h"

#include <deque>
#include <functional>

namespace kz::atari {

class Motherboard;

/// POKEY's sound registers as they were last written.
struct Sound {
    std::array<Byte, 4> frequency{};
    std::array<Byte, 4> control{};
    Byte audctl = 0;

    /// 0 to 15, for a channel from 1 to 4.
    int volume(int channel) const { return control.at(channel - 1) & 0x0F; }
};

/// A 64 KB Atari XL with a FujiNet, as docs/atari-client.md describes it.
///
/// It reads no clock and runs only inside the `run` calls, so the same program, settings, input and network
/// replies give the same run. Use it from one thread; `Runner` plays one in real time.
///
///     TcpNetwork network;
///     Machine atari(network);
///     atari.load(Xex::read("killzone.xex"));
///     atari.runUntil([&] { return atari.screen().contains("NAME"); }, 600);
///     atari.type("andy\n");
class Machine {
public:
    /// The network must outlive the machine.
    explicit Machine(Network& network, const Settings& settings = {});
    ~Machine();
    Q_DISABLE_COPY_MOVE(Machine)

    /// Switches the Atari and the FujiNet off and on, to boot this program. One that has an error stops the
    /// machine with that error, and gives false.
    bool load(const Xex& program);
    /// The RESET key. Connections stay open. A program that has not hooked DOSINI, CASINI or DOSVEC boots
    /// again. It also revives a stopped machine.
    void pressReset();

    /// Runs to the start of the next vertical blank, when the picture is complete. False once stopped.
    bool runFrame();
    bool runFrames(int count);
    /// Runs until `done`, which is asked between frames. False if it stops or `mostFrames` pass first.
    bool runUntil(const std::function<bool()>& done, int mostFrames);

    bool isStopped() const { return !m_stopReason.isEmpty(); }
    /// Why it does not run: something unmodelled, with its address; a crash; or the end of the program.
    QString stopReason() const { return m_stopReason; }

    /// Holds a key down, in place of any other. The OS repeats it after a while.
    void pressKey(Key key);
    void releaseKey();
    /// Queues keystrokes for the coming frames, `framesPerKeystroke` each, the first in the very next one.
    /// Characters that no key bears are skipped. Letters are plain keys and capitals have SHIFT; what the
    /// program reads also depends on its caps lock.
    void type(const QString& text);
    void tap(Key key);
    bool isTyping() const { return !m_keystrokes.empty(); }
    static constexpr int framesPerKeystroke = 7;
    void setJoystick(const Joystick& joystick);
    void setConsoleKeys(const ConsoleKeys& keys);

    /// Unplugged, the FujiNet has no power and its connections fall silent. It starts afresh when plugged in.
    void setPlugged(bool plugged);
    void setLineFaults(const LineFaults& faults);
    /// Loses exactly the next `count` bytes on their way to the Atari.
    void loseBytesToAtari(int count);
    /// Whether the serial port is now a NetStream pipe, connected or not.
    bool isStreaming() const;

    /// The last finished frame.
    const Screen& screen() const;
    Sound sound() const;
    const Counters& counters() const;
    const Settings& settings() const { return m_settings; }
    /// Emulated time since the program was loaded.
    double seconds() const;
    Address programCounter() const;

    /// RAM, wherever it lies; neither ROM nor the chips' registers hide it.
    Byte peek(Address address) const;
    Address peekWord(Address address) const;
    QByteArray peek(Address address, int count) const;
    void poke(Address address, Byte value);

private:
    void typeForOneFrame();

    Network& m_network;
    Settings m_settings;
    std::unique_ptr<Motherboard> m_board;
    QString m_stopReason;
    bool m_hasProgram = false;
    bool m_plugged = true;
    LineFaults m_faults;
    std::deque<Key> m_keystrokes;
    int m_keystrokeAge = 0;
};

} // namespace kz::atari
