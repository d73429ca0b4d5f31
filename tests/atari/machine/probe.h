#pragma once

#include "atari-client/machine/machine.h"
#include "tests/atari/support/fake_network.h"
#include "tests/atari/support/labels.h"

namespace kz::test {

/// One of the programs in programs/.
atari::Xex testProgram(const QString& name);
/// Machine code that is loaded and entered at $2000.
atari::Xex programOf(const QByteArray& hex);

/// A machine that runs programs/probe.s, whose routines a test calls one at a time.
class Probe {
public:
    /// What a call gives if it has not returned.
    static constexpr int hung = -1;

    explicit Probe(const atari::Settings& settings = {}, atari::Network* realNetwork = nullptr);

    /// Gives the routine's A.
    int call(const QString& routine, int argument = 0, int mostFrames = 600);
    /// A read or a write by the 6502, so it reaches the chips.
    int fetch(atari::Address address);
    void store(atari::Address address, int value);

    struct Request {
        int device = 0x71;
        int command = 0;
        int aux = 0;
        QByteArray payload;
        int replySize = 0;
    };
    static Request opening(const QByteArray& address);
    /// Fills in the device control block.
    static void prepare(atari::Machine& machine, const Request& request);
    /// Gives SIOV's result. The bytes that it read are in `reply`.
    int sio(const Request& request, int mostFrames = 600);
    int open(const QByteArray& address, int mostFrames = 600);
    int read(int count, int mostFrames = 600);
    int write(const QByteArray& bytes);
    /// Bytes waiting, connected and code, as "3,1,1".
    QString status();

    int enableStream(const QByteArray& host, quint16 port, int flags = 0x07, int audf3 = 39);
    /// Enables the stream and sets POKEY up for it.
    void startStream(int audf3 = 39);
    void send(const QByteArray& bytes);
    QByteArray received() const;

    FakeNetwork network;
    atari::Machine machine;
    Labels labels;
    QByteArray reply;
};

} // namespace kz::test
