#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/string_codec.h"
#include "engine/wire/stream/update.h"

namespace kz::stream {
namespace {

/// The records that take a slot from one figure to another.
struct FigureRecords {
    enum Form : uint8_t { Nothing, Step, Hop, Fields };

    Form form = Nothing;
    int mask = 0; ///< Of Fields.
    bool turns = false;
};

/// As towards(), for neighbours, and with no branch.
Direction wayOfStep(const Figure& from, const Figure& to)
{
    return allDirections[(to.x != from.x ? 2 : 0) + (to.x + to.y > from.x + from.y ? 1 : 0)];
}

/// By far the commonest change in a crowd.
Q_ALWAYS_INLINE bool isPlainStep(const Figure& from, const Figure& to)
{
    const int across = to.x - from.x;
    const int down = to.y - from.y;
    return across * across + down * down == 1 && from.present && to.present && !from.facing && !to.facing &&
           from.look == to.look && from.health == to.health && from.drawing == to.drawing;
}

Q_ALWAYS_INLINE FigureRecords recordsFor(const Figure& from, const Figure& to)
{
    if (isPlainStep(from, to))
        return {FigureRecords::Step};
    if (!to.present)
        return {from.present ? FigureRecords::Fields : FigureRecords::Nothing};
    const int steps = distance(from.cell(), to.cell());
    const int mask = (steps != 0 ? HasPosition : 0) | (from.look != to.look ? HasLook : 0) |
                     (from.health != to.health ? HasHealth : 0) |
                     (from.drawing != to.drawing ? HasDrawing : 0);
    if (!from.present || (mask & wholeFigure) == wholeFigure || (from.facing && !to.facing))
        return {FigureRecords::Fields, wholeFigure | (to.drawing != 0 ? HasDrawing : 0),
                to.facing.has_value()};
    const bool turns = from.facing != to.facing;
    if (mask == 0)
        return {FigureRecords::Nothing, 0, turns};
    if (mask == HasPosition && steps == 1)
        return {FigureRecords::Step, 0, from.facing ? to.facing != wayOfStep(from, to) : turns};
    const Area reach{from.x - hopReach, from.y - hopReach, 2 * hopReach, 2 * hopReach};
    if (mask == HasPosition && reach.contains(to.cell()))
        return {FigureRecords::Hop, 0, turns};
    return {FigureRecords::Fields, mask, turns};
}

constexpr int withBits(Record record, int bits)
{
    return static_cast<int>(record) | bits;
}

} // namespace

UpdateWriter::UpdateWriter(const UpdateHeader& header)
{
    u8(updateMark | header.sequence);
    u8(header.tick);
    u8(header.lastInput);
    if (header.base != ((header.sequence - 1) & sequenceMask)) {
        u8(Record::Base);
        u8(1);
        u8(header.base);
    }
}

int UpdateWriter::sizeOf(const Figure& from, const Figure& to)
{
    if (isPlainStep(from, to))
        return 1;
    const auto [form, mask, turns] = recordsFor(from, to);
    const auto bytesIf = [given = mask](int field, int bytes) { return (given & field) != 0 ? bytes : 0; };
    return std::array{0, 1, 2, 2}[form] + bytesIf(HasPosition, 2) + bytesIf(HasLook, 1) +
           bytesIf(HasHealth, 1) + bytesIf(HasDrawing, 1) + (turns ? 2 : 0);
}

bool UpdateWriter::clears(const Figure& from, const Figure& to)
{
    return !to.present || (recordsFor(from, to).mask & wholeFigure) == wholeFigure;
}

void UpdateWriter::figure(int slot, const Figure& from, const Figure& to)
{
    const auto [form, mask, turns] = recordsFor(from, to);
    if (form == FigureRecords::Fields) {
        u8(withBits(Record::Entity, mask));
        u8(slot);
        if ((mask & HasPosition) != 0) {
            u8(to.x);
            u8(to.y);
        }
        if ((mask & HasLook) != 0)
            u8(to.look);
        if ((mask & HasHealth) != 0)
            u8(to.health);
        if ((mask & HasDrawing) != 0)
            u8(to.drawing);
    } else if (form != FigureRecords::Nothing) {
        for (; slot - m_cursor >= slotsPerSkip; m_cursor += slotsPerSkip)
            u8(Record::Skip);
        const int skipped = slot - std::exchange(m_cursor, slot + 1);
        if (form == FigureRecords::Step) {
            u8(skipped << 2 | static_cast<int>(wayOfStep(from, to)));
        } else {
            u8(withBits(Record::Hop, skipped));
            u8((to.x - from.x + hopReach) << 4 | (to.y - from.y + hopReach));
        }
    }
    if (turns && to.facing) {
        u8(withBits(Record::Turn, static_cast<int>(*to.facing)));
        u8(slot);
    }
}

void UpdateWriter::longRecord(Record record, QByteArrayView body)
{
    u8(record);
    u8(body.size());
    m_bytes.append(body.data(), body.size());
}

void UpdateWriter::longRecord(Record record, const ByteWriter& body, int space)
{
    if (body.size() + 2 <= space)
        longRecord(record, body.bytes());
}

void UpdateWriter::view(const View& view)
{
    u8(Record::View);
    for (const int value : {5, view.level, view.area.x, view.area.y, view.area.width, view.area.height})
        u8(value);
}

void UpdateWriter::scroll(Cell topLeft)
{
    u8(Record::Scroll);
    for (const int value : {2, topLeft.x, topLeft.y})
        u8(value);
}

void UpdateWriter::put(const Status& status, int space)
{
    ByteWriter body;
    body.u8((status.alive ? Alive : 0) | (status.paused ? Paused : 0) | (status.frozen ? Frozen : 0) |
            (status.out ? Out : 0) | (status.mustWait ? MustWait : 0) |
            (status.keepsMoving ? KeepsMoving : 0));
    for (const int value : {status.health, status.kills, status.deaths})
        body.u16(value);
    for (const int value : {status.streak, status.stepsPerSecond, status.tickRate})
        body.u8(value);
    longRecord(Record::Status, body, space);
}

void UpdateWriter::put(const MatchStatus& match, int space)
{
    ByteWriter body;
    body.u8(match.phase);
    body.u8(match.result);
    body.u16(match.secondsLeft);
    longRecord(Record::Match, body, space);
}

void UpdateWriter::put(const Counters& counters, int space)
{
    ByteWriter body;
    body.u8(counters.flags);
    body.u8(counters.lives);
    body.u16(counters.points);
    body.u16(counters.pointsToWin);
    body.u8(counters.secondsToRespawn);
    writeColour(body, counters.teamColour);
    longRecord(Record::Counters, body, space);
}

void UpdateWriter::put(const Weapon& weapon, int space)
{
    ByteWriter body;
    for (const int value : {weapon.look, weapon.drawing, weapon.speed, weapon.range})
        body.u8(value);
    body.u16(weapon.reloadMs);
    longRecord(Record::Weapon, body, space);
}

void UpdateWriter::sound(uint8_t sound, int space)
{
    if (space < 2)
        return;
    u8(Record::Sound);
    u8(sound);
}

void UpdateWriter::cells(std::span<const Cell> wrong, const QByteArray& to, int width, int space)
{
    ByteWriter body;
    for (const Cell cell : wrong) {
        if (body.size() + 3 > std::min(space - 2, UINT8_MAX))
            break;
        body.u8(cell.x);
        body.u8(cell.y);
        body.u8(to[cell.y * width + cell.x]);
    }
    longRecord(Record::Cells, body, space);
}

qsizetype UpdateWriter::terrain(const QByteArray& from, const QByteArray& to, int width, qsizetype start,
                                int space)
{
    ByteWriter body;
    body.u8(start % width);
    body.u8(start / width);
    qsizetype useful = body.size();
    const qsizetype most = std::min(space - 2, UINT8_MAX);
    // Past a stretch this long that needs no mending, a new record is no dearer.
    constexpr int mostKept = 4;
    qsizetype cell = start;
    while (cell < to.size() && body.size() < most && body.size() - useful < mostKept) {
        const auto runWhile = [&](const auto& continues) {
            int length = 0;
            while (length < longestRun && cell + length < to.size() && continues(cell + length))
                ++length;
            return length;
        };
        const int kept = runWhile([&](qsizetype at) { return from[at] == to[at]; });
        const int alike = runWhile([&](qsizetype at) { return to[at] == to[cell]; });
        if (kept >= alike) {
            body.u8(keepTile * longestRun + kept - 1);
        } else if (to[cell] < firstWorldTile) {
            body.u8(to[cell] * longestRun + alike - 1);
        } else if (body.size() + 2 <= most) {
            body.u8(tileFollows * longestRun + alike - 1);
            body.u8(to[cell]);
        } else {
            break;
        }
        useful = kept >= alike ? useful : body.size();
        cell += std::max(kept, alike);
    }
    longRecord(Record::Terrain, body.bytes().first(useful));
    return cell;
}

bool UpdateWriter::piece(StringId id, const TextLine& from, const QByteArray& to, int space)
{
    const auto common =
        std::mismatch(to.begin(), to.end(), from.text.begin(), from.text.end()).first - to.begin();
    const QByteArray bytes = to.mid(common, space - pieceOverhead);
    const bool isLast = common + bytes.size() == to.size();
    u8(id.record);
    u8(2 + bytes.size());
    u8(id.index);
    u8(common | (isLast ? lastPiece : 0));
    m_bytes.append(bytes.data(), bytes.size());
    return isLast;
}

} // namespace kz::stream
