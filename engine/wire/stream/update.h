#pragma once

#include "engine/wire/bytes.h"
#include "engine/wire/stream/picture.h"

namespace kz::stream {

struct UpdateHeader {
    uint8_t sequence = 0;
    uint8_t tick = 0;
    uint8_t lastInput = 0;
    uint8_t base = 0; ///< The sequence number of the picture that it changes.
};

/// Writes an update's records. Steps and hops must come in the order of their slots.
class UpdateWriter {
public:
    static constexpr int headerSize = 3;
    static constexpr int statusSize = 12;
    /// What a terrain or text record takes before its runs or letters.
    static constexpr int pieceOverhead = 4;
    /// A Skip may be needed for each this many slots.
    static constexpr int slotsPerSkip = 32;

    explicit UpdateWriter(const UpdateHeader& header);

    /// The bytes that figure() would take, Skips apart.
    static int sizeOf(const Figure& from, const Figure& to);
    void figure(int slot, const Figure& from, const Figure& to);
    void view(const View& view);
    void status(const Status& status);
    /// Mends the tiles from `start` on, so far as `space` bytes go.
    void terrain(const QByteArray& from, const QByteArray& to, int width, qsizetype start, int space);
    /// Brings a line as near to `to` as `space` bytes allow.
    void text(int line, const TextLine& from, const QByteArray& to, int space);

    int size() const { return static_cast<int>(m_writer.size()); }
    const QByteArray& payload() const { return m_writer.bytes(); }

private:
    ByteWriter m_writer;
    int m_cursor = 0;
};

bool isUpdate(QByteArrayView payload);
std::optional<UpdateHeader> headerOf(QByteArrayView payload);

/// Applies the records, whatever their base. False, with the picture half changed, if they are malformed.
bool applyUpdate(Picture& picture, QByteArrayView payload, Fields* fields = nullptr);

} // namespace kz::stream
