#include "engine/wire/stream/update.h"

#include "engine/wire/stream/messages.h"

#include <bit>

namespace kz::stream {
namespace {

enum Code : uint8_t {
    UpdateMark = 0x80,
    Base = 0x81,
    ViewCode,
    TerrainCode,
    StatusCode,
    Text,
    Hop = 0xc0,
    EntityCode = 0xe0,
    Skip = 0xf0
};
enum Mask : uint8_t { Position = 1, Look = 2, Health = 4, Whole = 7 };

constexpr int keepTile = 7;
constexpr int longestRun = 32;
constexpr int hopReach = 8;
constexpr int lastPiece = 0x80;

enum class Form : uint8_t { Nothing, Step, Hop, Fields };

int maskOf(const Figure& from, const Figure& to)
{
    if (!to.present || !from.present)
        return to.present ? Whole : 0;
    return (from.cell() != to.cell() ? Position : 0) | (from.look != to.look ? Look : 0) |
           (from.health != to.health ? Health : 0);
}

Form formOf(const Figure& from, const Figure& to)
{
    if (from == to)
        return Form::Nothing;
    if (maskOf(from, to) != Position)
        return Form::Fields;
    if (distance(from.cell(), to.cell()) == 1)
        return Form::Step;
    const Area reach{from.x - hopReach, from.y - hopReach, 2 * hopReach, 2 * hopReach};
    return reach.contains(to.cell()) ? Form::Hop : Form::Fields;
}

class UpdateReader {
public:
    UpdateReader(Picture& picture, ByteReader& reader) : m_picture(picture), m_reader(reader) {}

    void record()
    {
        const uint8_t code = m_reader.peek();
        m_reader.carrying(Cargo::Entities);
        if (code < UpdateMark) {
            step();
        } else if (code < Hop) {
            longRecord();
        } else if (code < EntityCode) {
            hop();
        } else if (code <= EntityCode + int{Whole}) {
            entity();
        } else if (m_reader.u8("skip") == Skip) {
            m_cursor += UpdateWriter::slotsPerSkip;
        } else {
            m_reader.fail();
        }
    }

private:
    Figure& figureIn(int slot)
    {
        if (slot > UINT8_MAX)
            m_reader.fail();
        slot &= UINT8_MAX;
        if (slot >= std::ssize(m_picture.figures))
            m_picture.figures.resize(slot + 1);
        return m_picture.figures[slot];
    }

    void moveNext(int skipped, Cell offset)
    {
        m_cursor += skipped;
        Figure& figure = figureIn(m_cursor++);
        figure.x += offset.x;
        figure.y += offset.y;
    }

    void step()
    {
        const uint8_t code = m_reader.u8("step");
        moveNext(code >> 2, stepped({}, allDirections[code & 3]));
        m_reader.explain([&] {
            return QString("slot %1 %2")
                .arg(m_cursor - 1)
                .arg(std::array{"up", "down", "left", "right"}[code & 3]);
        });
    }

    void hop()
    {
        const int skipped = m_reader.u8("hop") - Hop;
        m_reader.explain([&] { return QString("slot %1").arg(m_cursor + skipped); });
        const uint8_t halves = m_reader.u8("offset");
        const Cell offset{(halves >> 4) - hopReach, (halves & 0x0f) - hopReach};
        m_reader.explain([&] { return QString("%1, %2").arg(offset.x).arg(offset.y); });
        moveNext(skipped, offset);
    }

    void entity()
    {
        const int mask = m_reader.u8("entity") & Whole;
        m_reader.explain([mask] { return mask == 0 ? "gone" : mask == Whole ? "new" : "changed"; });
        Figure& figure = figureIn(m_reader.u8("slot"));
        if (mask == 0 || mask == Whole)
            figure = {mask == Whole};
        if ((mask & Position) != 0) {
            figure.x = m_reader.u8("x");
            figure.y = m_reader.u8("y");
        }
        if ((mask & Look) != 0)
            figure.look = m_reader.u8("look");
        if ((mask & Health) != 0)
            figure.health = m_reader.u8("health %");
    }

    void longRecord()
    {
        const uint8_t code = m_reader.peek();
        const bool ground = code == ViewCode || code == TerrainCode;
        m_reader.carrying(ground                               ? Cargo::Terrain
                          : code == StatusCode || code == Text ? Cargo::Notices
                                                               : Cargo::Framing);
        m_reader.u8("record");
        m_reader.explain([code] {
            return code >= Base && code <= Text
                       ? std::array{"base", "view", "terrain", "status", "text"}[code - Base]
                       : "unknown";
        });
        m_reader.within(m_reader.u8("length"), [&] {
            switch (code) {
            case Base: m_reader.u8("builds on"); break;
            case ViewCode: view(); break;
            case TerrainCode: terrain(); break;
            case StatusCode: status(); break;
            case Text: text(); break;
            default: break;
            }
        });
    }

    void view()
    {
        m_picture.view = {m_reader.u8("level"),
                          {m_reader.u8("x"), m_reader.u8("y"), m_reader.u8("width"), m_reader.u8("height")}};
        m_picture.tiles = QByteArray(m_picture.view.area.width * m_picture.view.area.height, 0);
        m_picture.figures.clear();
    }

    void terrain()
    {
        qsizetype cell = m_reader.u8("x");
        cell += m_reader.u8("y") * m_picture.view.area.width;
        while (m_reader.more()) {
            const uint8_t run = m_reader.u8("run");
            const int tile = run / longestRun;
            const int length = run % longestRun + 1;
            m_reader.explain([&] {
                return QString("%1 x %2").arg(length).arg(tile < portalTile    ? allTerrains[tile].name
                                                          : tile == portalTile ? "Portal"
                                                                               : "as before");
            });
            if (tile != keepTile && cell < m_picture.tiles.size())
                std::fill_n(m_picture.tiles.begin() + cell,
                            std::min<qsizetype>(length, m_picture.tiles.size() - cell),
                            static_cast<char>(tile));
            cell += length;
        }
    }

    void status()
    {
        const uint8_t flags = m_reader.u8("flags");
        m_picture.status = {(flags & 1) != 0,
                            (flags & 2) != 0,
                            m_reader.u16("health"),
                            m_reader.u16("kills"),
                            m_reader.u16("deaths"),
                            m_reader.u8("streak"),
                            m_reader.u8("steps a second"),
                            m_reader.u8("tick rate")};
    }

    void text()
    {
        const uint8_t line = m_reader.u8("line");
        const uint8_t offset = m_reader.u8("offset");
        const QByteArray piece = m_reader.raw("text", m_reader.remaining());
        if (line < LineCount) {
            TextLine& shown = m_picture.lines[line];
            shown = {(shown.text.left(offset & ~lastPiece) + piece).left(maxLineLength),
                     (offset & lastPiece) != 0};
        }
    }

    Picture& m_picture;
    ByteReader& m_reader;
    int m_cursor = 0;
};

} // namespace

UpdateWriter::UpdateWriter(const UpdateHeader& header)
{
    m_writer.reserve(defaultBudget);
    m_writer.u8(UpdateMark | header.sequence);
    m_writer.u8(header.tick);
    m_writer.u8(header.lastInput);
    if (header.base != ((header.sequence - 1) & sequenceMask)) {
        m_writer.u8(Base);
        m_writer.u8(1);
        m_writer.u8(header.base);
    }
}

int UpdateWriter::sizeOf(const Figure& from, const Figure& to)
{
    const Form form = formOf(from, to);
    const int mask = form == Form::Fields ? maskOf(from, to) : 0;
    return std::array{0, 1, 2, 2}[static_cast<size_t>(form)] + std::popcount(static_cast<unsigned>(mask)) +
           (mask & Position);
}

void UpdateWriter::figure(int slot, const Figure& from, const Figure& to)
{
    const Form form = formOf(from, to);
    if (form == Form::Fields) {
        const int mask = maskOf(from, to);
        m_writer.u8(EntityCode | mask);
        m_writer.u8(slot);
        if ((mask & Position) != 0) {
            m_writer.u8(to.x);
            m_writer.u8(to.y);
        }
        if ((mask & Look) != 0)
            m_writer.u8(to.look);
        if ((mask & Health) != 0)
            m_writer.u8(to.health);
    } else if (form != Form::Nothing) {
        for (; slot - m_cursor >= slotsPerSkip; m_cursor += slotsPerSkip)
            m_writer.u8(Skip);
        const int skipped = slot - std::exchange(m_cursor, slot + 1);
        if (form == Form::Step) {
            m_writer.u8(skipped << 2 | static_cast<int>(towards(from.cell(), to.cell())));
        } else {
            m_writer.u8(Hop | skipped);
            m_writer.u8((to.x - from.x + hopReach) << 4 | (to.y - from.y + hopReach));
        }
    }
}

void UpdateWriter::view(const View& view)
{
    m_writer.u8(ViewCode);
    for (const int value : {5, view.level, view.area.x, view.area.y, view.area.width, view.area.height})
        m_writer.u8(value);
}

void UpdateWriter::status(const Status& status)
{
    m_writer.u8(StatusCode);
    m_writer.u8(statusSize - 2);
    m_writer.u8((status.alive ? 1 : 0) | (status.paused ? 2 : 0));
    for (const int value : {status.health, status.kills, status.deaths})
        m_writer.u16(value);
    for (const int value : {status.streak, status.stepsPerSecond, status.tickRate})
        m_writer.u8(value);
}

void UpdateWriter::terrain(const QByteArray& from, const QByteArray& to, int width, qsizetype start,
                           int space)
{
    ByteWriter body;
    body.u8(start % width);
    body.u8(start / width);
    qsizetype useful = body.size();
    const qsizetype most = std::min(space - 2, UINT8_MAX);
    // Past a stretch this long that needs no mending, a new record is no dearer.
    constexpr int mostKept = 4;
    for (qsizetype cell = start; cell < to.size() && body.size() < most && body.size() - useful < mostKept;) {
        const auto runWhile = [&](const auto& continues) {
            int length = 0;
            while (length < longestRun && cell + length < to.size() && continues(cell + length))
                ++length;
            return length;
        };
        const int kept = runWhile([&](qsizetype at) { return from[at] == to[at]; });
        const int alike = runWhile([&](qsizetype at) { return to[at] == to[cell]; });
        body.u8(kept >= alike ? keepTile * longestRun + kept - 1 : to[cell] * longestRun + alike - 1);
        useful = kept >= alike ? useful : body.size();
        cell += std::max(kept, alike);
    }
    m_writer.u8(TerrainCode);
    m_writer.str(body.bytes().first(useful));
}

void UpdateWriter::text(int line, const TextLine& from, const QByteArray& to, int space)
{
    const auto common =
        std::mismatch(to.begin(), to.end(), from.text.begin(), from.text.end()).first - to.begin();
    const QByteArray piece = to.mid(common, space - pieceOverhead);
    m_writer.u8(Text);
    m_writer.u8(2 + piece.size());
    m_writer.u8(line);
    m_writer.u8(common | (common + piece.size() == to.size() ? lastPiece : 0));
    m_writer.raw(piece);
}

bool isUpdate(QByteArrayView payload)
{
    return !payload.isEmpty() && (payload.front() & UpdateMark) != 0;
}

std::optional<UpdateHeader> headerOf(QByteArrayView payload)
{
    if (!isUpdate(payload) || payload.size() < UpdateWriter::headerSize)
        return std::nullopt;
    const auto byte = [payload](int index) { return static_cast<uint8_t>(payload[index]); };
    const bool rebased = payload.size() >= UpdateWriter::headerSize + 3 && byte(3) == Base;
    return UpdateHeader{static_cast<uint8_t>(byte(0) & sequenceMask), byte(1), byte(2),
                        static_cast<uint8_t>((rebased ? byte(5) : byte(0) - 1) & sequenceMask)};
}

bool applyUpdate(Picture& picture, QByteArrayView payload, Fields* fields)
{
    ByteReader reader(payload, fields);
    const int sequence = reader.u8("update") & sequenceMask;
    reader.explain([sequence] { return QString::number(sequence); });
    reader.u8("tick");
    reader.carrying(Cargo::Input);
    reader.u8("last input");
    for (UpdateReader records(picture, reader); reader.more();)
        records.record();
    return reader.ok();
}

} // namespace kz::stream
