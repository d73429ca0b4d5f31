#pragma once

#include "engine/wire/bytes.h"
#include "engine/wire/stream/picture.h"

#include <QVarLengthArray>

namespace kz::stream {

/// The high bit of an update's first byte.
inline constexpr uint8_t updateMark = 0x80;
inline constexpr int longestRun = 32;
inline constexpr int hopReach = 8;
/// An Entity record with all of these fills its slot anew.
inline constexpr int wholeFigure = HasPosition | HasLook | HasHealth;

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
    /// What a record of terrain or of a string takes before its runs or bytes.
    static constexpr int pieceOverhead = 4;
    /// A Skip may be needed for each this many slots.
    static constexpr int slotsPerSkip = 32;

    explicit UpdateWriter(const UpdateHeader& header);

    /// The bytes that figure() would take, Skips apart.
    static int sizeOf(const Figure& from, const Figure& to);
    /// Whether figure() would empty the slot or fill it anew, either of which clears its name.
    static bool clears(const Figure& from, const Figure& to);
    void figure(int slot, const Figure& from, const Figure& to);
    void view(const View& view);
    /// Moves the view within its level.
    void scroll(Cell topLeft);
    /// These five write nothing if `space` bytes are too few.
    void put(const Status& status, int space);
    void put(const MatchStatus& match, int space);
    void put(const Counters& counters, int space);
    void put(const Weapon& weapon, int space);
    void sound(uint8_t sound, int space);
    /// Gives these cells their tiles, in order, so far as `space` bytes go.
    void cells(std::span<const Cell> wrong, const QByteArray& to, int width, int space);
    /// Mends the tiles from `start` on, so far as `space` bytes go. Returns where it stopped.
    qsizetype terrain(const QByteArray& from, const QByteArray& to, int width, qsizetype start, int space);
    /// Brings a string as near to `to` as `space` bytes allow. Returns whether it is then whole.
    bool piece(StringId id, const TextLine& from, const QByteArray& to, int space);

    int size() const { return static_cast<int>(m_bytes.size()); }
    QByteArray payload() const { return {m_bytes.data(), m_bytes.size()}; }

private:
    template <typename Value>
    void u8(Value value)
    {
        m_bytes.push_back(static_cast<char>(value));
    }
    void longRecord(Record record, QByteArrayView body);
    void longRecord(Record record, const ByteWriter& body, int space);

    /// Not a ByteWriter, whose every byte is a call into Qt.
    QVarLengthArray<char, 256> m_bytes;
    int m_cursor = 0;
};

bool isUpdate(QByteArrayView payload);
std::optional<UpdateHeader> headerOf(QByteArrayView payload);

/// Applies the records, whatever their base. False, with the picture half changed, if they are malformed.
bool applyUpdate(Picture& picture, QByteArrayView payload, Fields* fields = nullptr);

} // namespace kz::stream
