#pragma once

#include <QByteArray>
#include <QString>

#include <vector>

namespace kz {

/// What a byte on the wire is spent on.
enum class Cargo : uint8_t { Framing, Entities, Terrain, Notices, Input };

inline constexpr std::array cargoNames{"framing", "entities", "terrain", "notices", "input"};

/// A run of bytes as a decoder understood it.
struct Field {
    qsizetype offset = 0;
    qsizetype length = 0;
    Cargo cargo = Cargo::Framing;
    QString name;
    QString value;
};

using Fields = std::vector<Field>;

class ByteWriter {
public:
    template <typename Value>
    void u8(Value value)
    {
        m_bytes.append(static_cast<char>(value));
    }
    void u16(int value) { fixed(value, 2); }
    /// Low byte first.
    void fixed(uint64_t value, int size);
    /// Seven bits a byte, low first; the high bit says that more follow.
    void varint(uint64_t value);
    /// A varint of 0, -1, 1, -2...
    void zigzag(int64_t value)
    {
        varint(static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63));
    }
    void raw(QByteArrayView bytes) { m_bytes.append(bytes); }
    /// A length byte, then the bytes.
    void str(QByteArrayView bytes);
    /// A varint length, then the bytes.
    void blob(QByteArrayView bytes);
    void text(const QString& text) { blob(text.toUtf8()); }

    void reserve(qsizetype size) { m_bytes.reserve(size); }
    qsizetype size() const { return m_bytes.size(); }
    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

/// Reads what ByteWriter wrote. After the first fault every read gives zero, so a decoder need only check
/// ok() in its loops and at its end. Given `fields`, it notes each read there: the inspector shows what the
/// real decoder saw.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes, Fields* fields = nullptr)
        : m_bytes(bytes)
        , m_end(bytes.size())
        , m_fields(fields)
    {}

    bool ok() const { return m_ok; }
    void fail() { m_ok = false; }
    bool more() const { return m_ok && m_position < m_end; }
    qsizetype position() const { return m_position; }
    qsizetype remaining() const { return m_end - m_position; }
    uint8_t peek() const { return more() ? m_bytes[m_position] : 0; }

    bool isNoting() const { return m_fields != nullptr; }
    /// What the following reads carry.
    void carrying(Cargo cargo) { m_cargo = cargo; }
    /// Replaces the value noted for the last read. `describe` runs only if fields are being noted.
    template <typename Describe>
    void explain(const Describe& describe)
    {
        if (m_fields != nullptr && m_ok)
            m_fields->back().value = describe();
    }

    uint8_t u8(const char* name) { return static_cast<uint8_t>(fixed(name, 1)); }
    uint16_t u16(const char* name) { return static_cast<uint16_t>(fixed(name, 2)); }
    uint64_t fixed(const char* name, int size);
    uint64_t varint(const char* name, uint64_t most = UINT64_MAX);
    int number(const char* name, int most) { return static_cast<int>(varint(name, most)); }
    int64_t zigzag(const char* name);
    /// A varint that counts items of at least a byte each, so it cannot make a decoder allocate more than it
    /// was sent.
    int count(const char* name, qsizetype most)
    {
        return static_cast<int>(varint(name, std::min(most, remaining())));
    }
    QByteArray raw(const char* name, qsizetype size);
    QByteArray str(const char* name) { return raw(name, u8("length")); }
    /// Control characters become spaces.
    QString text(const char* name, int mostBytes);

    template <typename Enum>
    Enum choice(const char* name, Enum last)
    {
        return static_cast<Enum>(varint(name, static_cast<uint64_t>(last)));
    }

    /// Confines `read` to the next `size` bytes, and skips what it leaves.
    template <typename Read>
    void within(qsizetype size, const Read& read)
    {
        if (!m_ok || size > remaining())
            return fail();
        const qsizetype outer = std::exchange(m_end, m_position + size);
        read();
        if (more())
            raw("unknown", remaining());
        m_end = outer;
    }

private:
    void note(qsizetype start, const char* name, const QString& value);

    QByteArrayView m_bytes;
    qsizetype m_position = 0;
    qsizetype m_end;
    bool m_ok = true;
    Fields* m_fields;
    Cargo m_cargo = Cargo::Framing;
};

} // namespace kz
