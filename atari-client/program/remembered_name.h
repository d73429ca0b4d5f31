#pragma once

#include <QString>

#include <optional>

namespace kz::atari {

/// The folder that is the SD card of every FujiNet that the Studio and `killzone atari netsio` provide.
QString usualCard();

/// The name that the client would offer with this card: the last one entered, or else the Lobby's.
std::optional<QString> rememberedName(const QString& card);

} // namespace kz::atari
