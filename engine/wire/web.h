#pragma once

#include "engine/wire/bytes.h"

#include <optional>

/// Just enough of HTTP and WebSocket to find where a message ends and to name its bytes. Qt speaks them.
namespace kz::web {

/// How long the start line and headers are, with their blank line; nothing until that has come.
std::optional<qsizetype> headSize(QByteArrayView message);

Fields dissectHttp(const QByteArray& message);

struct FrameHeader {
    qsizetype size = 0;
    qsizetype payloadSize = 0;
    bool isBinary = false;
    QByteArray mask; ///< Empty in frames from the host.
};

/// Nothing until the whole header has come.
std::optional<FrameHeader> readFrameHeader(QByteArrayView frame, Fields* fields = nullptr);

/// What the frame carries, unmasked, if it is a whole binary message; else nothing.
QByteArray binaryMessage(const QByteArray& frame);

} // namespace kz::web
