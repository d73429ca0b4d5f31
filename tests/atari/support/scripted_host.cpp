#include "tests/atari/support/scripted_host.h"

namespace kz::test {

ScriptedHost::ScriptedHost(kz::atari::Firmware firmware, kz::atari::Video video)
    : atari(network, {"host.test", 6809, "ann"}, {video, firmware})
{
    atari.beforeFrame = [this] { listen(); };
    atari.runUntil([this] { return !hellos.empty(); });
}

void ScriptedHost::listen()
{
    if (!network.peers.empty())
        m_splitter.append(std::exchange(network.last().fromAtari, {}).join());
    while (const auto frame = m_splitter.next()) {
        const auto message = stream::decodeClientMessage(fromFrame(*frame).value_or(QByteArray()));
        if (!message)
            continue;
        if (const auto* hello = std::get_if<stream::Hello>(&*message))
            hellos.push_back(*hello);
        if (const auto* newer = std::get_if<stream::Report>(&*message))
            report = *newer;
        saidBye |= std::holds_alternative<stream::Bye>(*message);
    }
}

void ScriptedHost::send(const QByteArray& payload)
{
    network.last().toAtari += toFrame(payload);
    atari.runFrames(14 + int(payload.size()) / 20);
}

void ScriptedHost::welcome()
{
    greet(stream::Welcome{.nonce = hellos.back().nonce, .token = 0x0807060504030201});
}

void ScriptedHost::begin()
{
    welcome();
    sendHex("81 2A 00 82 05 00 00 00 28 14 E7 00 05 03 00 64 E7 01 09 03 82 64 83 03 00 01 27"
            "84 0A 01 64 00 00 00 00 00 00 0A 14");
}

} // namespace kz::test
