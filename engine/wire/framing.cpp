#include "engine/wire/framing.h"

#include <array>
#include <numeric>

namespace kz {
namespace {

constexpr int longestRun = 0xff;

// Qt's qChecksum() offers only reflected CRCs, which cost a 6502 more.
constexpr auto crcTable = [] {
    std::array<uint16_t, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        unsigned crc = byte << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc & 0x8000) != 0 ? crc << 1 ^ 0x1021 : crc << 1;
        table[byte] = static_cast<uint16_t>(crc);
    }
    return table;
}();

constexpr uint16_t crcStart = 0xffff;

uint16_t crcWith(uint16_t crc, char byte)
{
    return static_cast<uint16_t>(crc << 8 ^ crcTable[crc >> 8 ^ static_cast<uint8_t>(byte)]);
}

} // namespace

uint16_t crc16(QByteArrayView bytes)
{
    return static_cast<uint16_t>(~std::accumulate(bytes.begin(), bytes.end(), crcStart, crcWith));
}

QByteArray toFrame(QByteArrayView payload)
{
    QByteArray frame(payload.size() + frameOverhead + payload.size() / (longestRun - 1) + 1,
                     Qt::Uninitialized);
    char* code = frame.data();
    char* out = code + 1;
    const auto closeRun = [&] {
        *code = static_cast<char>(out - code);
        code = out++;
    };
    const auto put = [&](char byte) {
        if (byte != 0)
            *out++ = byte;
        if (byte == 0 || out - code == longestRun)
            closeRun();
    };
    // In one loop, where the copying is done while each step of the CRC waits for the last.
    uint16_t crc = crcStart;
    for (const char byte : payload) {
        crc = crcWith(crc, byte);
        put(byte);
    }
    put(static_cast<char>(~crc >> 8));
    put(static_cast<char>(~crc));
    closeRun();
    *code = 0;
    frame.truncate(out - frame.constData());
    return frame;
}

std::optional<QByteArray> fromFrame(QByteArrayView frame)
{
    if (frame.isEmpty() || frame.back() != 0)
        return std::nullopt;
    const qsizetype end = frame.size() - 1;
    QByteArray payload(end, Qt::Uninitialized);
    char* out = payload.data();
    for (qsizetype position = 0; position < end;) {
        const auto run = static_cast<uint8_t>(frame[position]);
        if (run == 0 || position + run > end)
            return std::nullopt;
        out = std::copy_n(frame.begin() + position + 1, run - 1, out);
        position += run;
        if (run != longestRun && position < end)
            *out++ = 0;
    }
    payload.truncate(out - payload.constData());
    if (payload.size() < 3)
        return std::nullopt;
    const int sent = static_cast<uint8_t>(payload.at(payload.size() - 2)) << 8 |
                     static_cast<uint8_t>(payload.at(payload.size() - 1));
    payload.chop(2);
    return sent == crc16(payload) ? std::optional(std::move(payload)) : std::nullopt;
}

void FrameSplitter::append(QByteArrayView bytes)
{
    if (m_start > 0) {
        char* held = m_buffer.data();
        std::copy(held + m_start, held + m_buffer.size(), held);
        m_buffer.chop(m_start);
        m_searched -= std::exchange(m_start, 0);
    }
    m_buffer.append(bytes);
}

std::optional<QByteArray> FrameSplitter::next()
{
    const qsizetype zero = m_buffer.indexOf('\0', m_searched);
    m_searched = zero < 0 ? m_buffer.size() : zero;
    if (zero < 0 && m_searched - m_start < m_longest)
        return std::nullopt;
    QByteArray frame = m_buffer.sliced(m_start, std::min(m_searched + 1 - m_start, m_longest));
    m_start += frame.size();
    m_searched = std::max(m_searched, m_start);
    return frame;
}

} // namespace kz
