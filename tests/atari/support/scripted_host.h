#pragma once

#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "tests/atari/support/atari_player.h"
#include "tests/atari/support/fake_network.h"

namespace kz::test {

/// The client, and a host whose every byte the test chooses.
class ScriptedHost {
public:
    /// Runs until the client has said Hello.
    explicit ScriptedHost(kz::atari::Firmware firmware = kz::atari::Firmware::V16,
                          kz::atari::Video video = kz::atari::Video::Ntsc);

    FakeNetwork network;
    AtariPlayer atari;
    std::vector<stream::Hello> hellos;
    stream::Report report;
    bool saidBye = false;

    /// Gives the client time to draw it and to answer.
    void send(const QByteArray& payload);
    void sendHex(const char* hex) { send(QByteArray::fromHex(hex)); }
    void greet(const stream::Greeting& greeting) { send(encode(greeting)); }
    void welcome();
    /// The protocol's first example, with a status: you at (5, 3), a Hunter at (9, 3), and eight walls.
    void begin();

private:
    void listen();

    FrameSplitter m_splitter{stream::maxClientFrame};
};

} // namespace kz::test
