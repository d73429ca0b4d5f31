#pragma once

#include "atari-client/machine/screen.h"

#include <QRect>

#include <optional>

namespace kz::atari {

class Machine;

/// What the running client publishes about itself, at a fixed place in memory.
struct ClientState {
    static constexpr Address address = 0x0600;
    static constexpr int size = 13;

    enum class Link { None, NetStream, NDevice };

    /// Updates applied since it was loaded or reset.
    std::uint32_t updates = 0;
    /// `None` unless it is in a host's game.
    Link link = Link::None;
    /// The level that it shows, and which cells of it. Meaningful only with a link.
    int level = 0;
    QRect view;
};

/// Nothing if another program is running, or the client has not started yet.
std::optional<ClientState> clientState(const Machine& machine);
/// The same, from the `ClientState::size` bytes at `ClientState::address`.
std::optional<ClientState> clientState(const QByteArray& memory);

/// As `Screen::text`, with the client's own glyphs as plain characters; docs/atari-client.md lists them.
/// The screens of other programs are read with the standard character set.
QStringList plainText(const Screen& screen);

} // namespace kz::atari
