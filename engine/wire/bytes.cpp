#include "engine/wire/bytes.h"

#include "engine/wire/names.h"

namespace kz {

void ByteWriter::fixed(uint64_t value, int size)
{
    for (int index = 0; index < size; ++index)
        u8(value >> (8 * index));
}

void ByteWriter::varint(uint64_t value)
{
    for (; value >= 0x80; value >>= 7)
        u8(value | 0x80);
    u8(value);
}

void ByteWriter::str(QByteArrayView bytes)
{
    const qsizetype size = std::min<qsizetype>(bytes.size(), UINT8_MAX);
    u8(size);
    raw(bytes.first(size));
}

void ByteWriter::blob(QByteArrayView bytes)
{
    varint(bytes.size());
    raw(bytes);
}

void ByteReader::note(qsizetype start, const char* name, const QString& value)
{
    if (m_position > start)
        m_fields->push_back({start, m_position - start, m_cargo, name, value});
}

uint64_t ByteReader::fixed(const char* name, int size)
{
    m_ok = m_ok && size <= remaining();
    if (!m_ok)
        return 0;
    uint64_t value = 0;
    for (int index = 0; index < size; ++index)
        value |= uint64_t{static_cast<uint8_t>(m_bytes[m_position++])} << (8 * index);
    if (m_fields != nullptr)
        note(m_position - size, name, QString::number(value));
    return value;
}

uint64_t ByteReader::varint(const char* name, uint64_t most)
{
    const qsizetype start = m_position;
    uint64_t value = 0;
    for (int shift = 0; more() && shift < 64; shift += 7) {
        const auto byte = static_cast<uint8_t>(m_bytes[m_position++]);
        value |= uint64_t{byte & 0x7fU} << shift;
        if (byte >= 0x80)
            continue;
        if (value > most)
            break;
        if (m_fields != nullptr)
            note(start, name, QString::number(value));
        return value;
    }
    fail();
    return 0;
}

int64_t ByteReader::zigzag(const char* name)
{
    const uint64_t folded = varint(name);
    const int64_t value = static_cast<int64_t>(folded >> 1) ^ -static_cast<int64_t>(folded & 1);
    explain([value] { return QString::number(value); });
    return value;
}

QByteArray ByteReader::raw(const char* name, qsizetype size)
{
    m_ok = m_ok && size <= remaining();
    if (!m_ok)
        return {};
    QByteArray bytes = m_bytes.sliced(m_position, size).toByteArray();
    m_position += size;
    if (m_fields != nullptr) {
        constexpr int mostShown = 64;
        const QByteArray start = bytes.left(mostShown);
        const bool printable =
            std::ranges::none_of(start, [](char byte) { return static_cast<uint8_t>(byte) < ' '; }) &&
            start.isValidUtf8();
        note(m_position - size, name,
             printable ? '"' + plainText(start) + '"' : QString::fromLatin1(start.toHex(' ')));
    }
    return bytes;
}

QString ByteReader::text(const char* name, int mostBytes)
{
    return plainText(QString::fromUtf8(raw(name, number("length", mostBytes))));
}

} // namespace kz
