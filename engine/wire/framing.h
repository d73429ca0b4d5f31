#pragma once

#include <QByteArray>

#include <optional>

namespace kz {

/// What COBS, the CRC and the closing zero add to a payload of up to 251 bytes.
inline constexpr int frameOverhead = 4;

/// The most that a frame of `size` bytes on the line can carry.
constexpr int payloadCapacity(int size)
{
    return size - frameOverhead - size / 255;
}

uint16_t crc16(QByteArrayView bytes);

/// The payload as it goes on the line.
QByteArray toFrame(QByteArrayView payload);

/// The payload of one frame, closing zero included; nothing if it is empty or damaged.
std::optional<QByteArray> fromFrame(QByteArrayView frame);

/// Cuts a byte stream at its zeros, however it was split in transit.
class FrameSplitter {
public:
    /// Anything longer comes out in pieces of this size, which fail as frames.
    explicit FrameSplitter(qsizetype longest) : m_longest(longest) {}

    void append(QByteArrayView bytes);
    std::optional<QByteArray> next();
    void clear() { *this = FrameSplitter(m_longest); }

private:
    qsizetype m_longest;
    QByteArray m_buffer;
    qsizetype m_start = 0;
    qsizetype m_searched = 0;
};

} // namespace kz
