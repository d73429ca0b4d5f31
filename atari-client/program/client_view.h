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

/// As `Screen::text`, with each cell of the playfield as one plain character; docs/atari-client.md lists
/// them. The close view's 20x10 cells are in the middle of the playfield's rows. The screens of other
/// programs are read with the standard character set.
QStringList plainText(const Machine& machine);
/// The same, but that what the host has drawn reads as `?`.
QStringList plainText(const Screen& screen);

/// The middle of the player's own figure in the screen's image, if it is shown.
std::optional<QPoint> yourPlaceOn(const Screen& screen);

} // namespace kz::atari
