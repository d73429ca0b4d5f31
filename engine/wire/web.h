#pragma once

#include "engine/wire/bytes.h"

/// Names the bytes of HTTP and WebSocket messages for the inspector. They come here one at a time, as the
/// host's parser divided them, so nothing here decides where a message ends.
namespace kz::web {

Fields dissectHttp(const QByteArray& message);

/// What follows the frame's header, unmasked, if it is a binary message in one frame; else nothing. Given
/// `fields`, it names the header's bytes there.
QByteArray binaryMessage(const QByteArray& frame, Fields* fields = nullptr);

} // namespace kz::web
