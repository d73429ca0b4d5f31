#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/string_codec.h"
#include "engine/wire/stream/update.h"

namespace kz::stream {
namespace {

Cargo cargoOfRecord(Record record)
{
    switch (record) {
    case Record::View:
    case Record::Terrain:
    case Record::Cells:
    case Record::Kinds:
    case Record::Scroll:
    case Record::Screen:
    case Record::Sight:
    case Record::Drawing: return Cargo::Terrain;
    default: return record > Record::Base && record <= Record::Drawing ? Cargo::Notices : Cargo::Framing;
    }
}

QString describeTile(int tile)
{
    if (tile >= firstWorldTile)
        return QString("tile %1").arg(tile);
    return tile < portalTile    ? allTerrains[tile].name
           : tile == portalTile ? "Portal"
           : tile == keepTile   ? "as before"
                                : "the next byte";
}

/// Only the inspector needs this: it names the fields of a string that has come whole in one piece.
bool noteWholeString(Record record, ByteReader& reader)
{
    switch (record) {
    case Record::Name: readNameTag(reader); break;
    case Record::Hold: readHoldRow(reader); break;
    case Record::Side: readSideRow(reader); break;
    case Record::Drawing: readSprite(reader); break;
    case Record::Screen:
        reader.u8("close view");
        reader.raw("playfield colours", 5);
        reader.raw("your colours", 3);
        reader.raw("your shots' drawings", 4);
        reader.u8("look at x");
        reader.u8("look at y");
        break;
    case Record::Sight:
        for (const char* field : {"x", "y", "width", "height"})
            reader.u8(field);
        break;
    case Record::Kinds:
        while (reader.more()) {
            const uint8_t kind = reader.u8("kind");
            reader.explain([kind] {
                return QString("%1, like %2")
                    .arg(nameIn(tileClassNames, kind / kindsPerClass), describeTile(kind % kindsPerClass));
            });
        }
        break;
    default: return false;
    }
    return reader.ok();
}

/// The same for a drawing that is sent as characters.
bool noteWholeCharacters(int index, ByteReader& reader)
{
    if (index < firstFigureDrawing) {
        reader.u8("the tile's drawing");
    } else if (index < firstCharacterDrawing) {
        reader.raw("your pixels", reader.remaining());
    } else {
        const uint8_t flags = reader.u8("flags");
        reader.explain([flags] { return flagsIn(drawingFlagNames, flags); });
        reader.raw("letter", 1);
        reader.raw("characters", reader.remaining());
    }
    return reader.ok();
}

class UpdateReader {
public:
    UpdateReader(Picture& picture, QByteArrayView payload, ByteReader& reader)
        : m_picture(picture)
        , m_payload(payload)
        , m_reader(reader)
    {}

    void record()
    {
        const uint8_t code = m_reader.peek();
        const auto record = static_cast<Record>(code);
        m_reader.carrying(Cargo::Entities);
        if (code < updateMark) {
            step();
        } else if (record < Record::Hop) {
            longRecord(record);
        } else if (record < Record::Entity) {
            hop();
        } else if (record < Record::Skip) {
            entity();
        } else if (record == Record::Sound) {
            sound();
        } else if (static_cast<Record>(code & ~3) == Record::Turn) {
            turn();
        } else if (static_cast<Record>(m_reader.u8("skip")) == Record::Skip) {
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

    Figure& moveNext(int skipped, Cell offset)
    {
        m_cursor += skipped;
        Figure& figure = figureIn(m_cursor++);
        figure.x += offset.x;
        figure.y += offset.y;
        return figure;
    }

    void step()
    {
        const uint8_t code = m_reader.u8("step");
        // A table, since the processor cannot guess which way a crowd steps.
        static constexpr std::array offsets{stepped({}, Direction::Up), stepped({}, Direction::Down),
                                            stepped({}, Direction::Left), stepped({}, Direction::Right)};
        if (Figure& figure = moveNext(code >> 2, offsets[code & 3]); figure.facing)
            figure.facing = allDirections[code & 3];
        m_reader.explain(
            [&] { return QString("slot %1 %2").arg(m_cursor - 1).arg(actionNames[code & 3].name); });
    }

    void hop()
    {
        const int skipped = m_reader.u8("hop") - static_cast<int>(Record::Hop);
        m_reader.explain([&] { return QString("slot %1").arg(m_cursor + skipped); });
        const uint8_t halves = m_reader.u8("offset");
        const Cell offset{(halves >> 4) - hopReach, (halves & 0x0f) - hopReach};
        m_reader.explain([&] { return QString("%1, %2").arg(offset.x).arg(offset.y); });
        moveNext(skipped, offset);
    }

    void turn()
    {
        const int way = m_reader.u8("turn") & 3;
        m_reader.explain([way] { return actionNames[way].name; });
        figureIn(m_reader.u8("slot")).facing = allDirections[way];
    }

    void sound()
    {
        m_reader.carrying(Cargo::Notices);
        m_reader.u8("record");
        m_reader.explain([] { return "sound"; });
        m_picture.sound = m_reader.u8("sound");
        m_reader.explain([this] { return nameIn(soundNames, m_picture.sound & soundMask); });
    }

    uint8_t look()
    {
        const uint8_t look = m_reader.u8("look");
        m_reader.explain([look] { return describeLook(look); });
        return look;
    }

    uint8_t flags(std::span<const Named> names)
    {
        const uint8_t flags = m_reader.u8("flags");
        m_reader.explain([&] { return flagsIn(names, flags); });
        return flags;
    }

    void entity()
    {
        const int mask = m_reader.u8("entity") - static_cast<int>(Record::Entity);
        const bool isNew = (mask & wholeFigure) == wholeFigure;
        m_reader.explain([&] { return mask == 0 ? "gone" : isNew ? "new" : "changed"; });
        const uint8_t slot = m_reader.u8("slot");
        Figure& figure = figureIn(slot);
        if (mask == 0 || isNew) {
            figure = {isNew};
            forget({Record::Name, slot});
        }
        if ((mask & HasPosition) != 0) {
            figure.x = m_reader.u8("x");
            figure.y = m_reader.u8("y");
        }
        if ((mask & HasLook) != 0)
            figure.look = look();
        if ((mask & HasHealth) != 0) {
            figure.health = m_reader.u8("health %");
            if ((figure.health & shieldedBit) != 0)
                m_reader.explain([&] { return QString("%1, protected").arg(figure.health - shieldedBit); });
        }
        if ((mask & HasDrawing) != 0)
            figure.drawing = m_reader.u8("drawing");
    }

    /// It looks first, because removing would copy a map that other pictures share.
    void forget(StringId id)
    {
        if (m_picture.strings.contains(id))
            m_picture.strings.remove(id);
    }

    void longRecord(Record record)
    {
        m_reader.carrying(cargoOfRecord(record));
        m_reader.u8("record");
        m_reader.explain([record] { return nameIn(recordNames, static_cast<int>(record)); });
        m_reader.within(m_reader.u8("length"), [&] {
            switch (record) {
            case Record::Base: m_reader.u8("builds on"); break;
            case Record::View: view(); break;
            case Record::Scroll: scroll(); break;
            case Record::Terrain: terrain(); break;
            case Record::Cells: cells(); break;
            case Record::Status: status(); break;
            case Record::Match: match(); break;
            case Record::Counters: counters(); break;
            case Record::Weapon: weapon(); break;
            case Record::Text:
            case Record::Kinds:
            case Record::Name:
            case Record::Hold:
            case Record::Side:
            case Record::Screen:
            case Record::Sight:
            case Record::Drawing: piece(record); break;
            default: break;
            }
        });
    }

    void view()
    {
        m_picture.view = {m_reader.u8("level"),
                          {m_reader.u8("x"), m_reader.u8("y"), m_reader.u8("width"), m_reader.u8("height")}};
        m_picture.tiles = QByteArray(m_picture.view.area.width * m_picture.view.area.height, 0);
        for (size_t slot = 0; slot < m_picture.figures.size(); ++slot)
            forget({Record::Name, static_cast<uint8_t>(slot)});
        m_picture.figures.clear();
    }

    void scroll()
    {
        Area& area = m_picture.view.area;
        const Cell to{m_reader.u8("x"), m_reader.u8("y")};
        const Cell by{to.x - std::exchange(area.x, to.x), to.y - std::exchange(area.y, to.y)};
        if (by == Cell{})
            return;
        const Area whole{0, 0, area.width, area.height};
        const Area kept = whole.intersected({by.x, by.y, area.width, area.height});
        QByteArray tiles(m_picture.tiles.size(), 0);
        for (int y = kept.y; y < kept.bottom() && !kept.isEmpty(); ++y) {
            std::copy_n(m_picture.tiles.cbegin() + qsizetype{y} * area.width + kept.x, kept.width,
                        tiles.begin() + qsizetype{y - by.y} * area.width + kept.x - by.x);
        }
        m_picture.tiles = tiles;
        for (size_t slot = 0; slot < m_picture.figures.size(); ++slot) {
            Figure& figure = m_picture.figures[slot];
            if (figure.present && whole.contains({figure.x - by.x, figure.y - by.y})) {
                figure.x -= by.x;
                figure.y -= by.y;
            } else {
                figure = {};
                forget({Record::Name, static_cast<uint8_t>(slot)});
            }
        }
    }

    qsizetype cellIndex()
    {
        const qsizetype x = m_reader.u8("x");
        return x + qsizetype{m_reader.u8("y")} * m_picture.view.area.width;
    }

    void fill(qsizetype cell, int length, int tile)
    {
        if (cell < m_picture.tiles.size())
            std::fill_n(m_picture.tiles.begin() + cell,
                        std::min<qsizetype>(length, m_picture.tiles.size() - cell), static_cast<char>(tile));
    }

    void terrain()
    {
        for (qsizetype cell = cellIndex(); m_reader.more();) {
            const uint8_t run = m_reader.u8("run");
            const int tile = run / longestRun;
            const int length = run % longestRun + 1;
            m_reader.explain([&] { return QString("%1 x %2").arg(length).arg(describeTile(tile)); });
            if (tile != keepTile)
                fill(cell, length, tile == tileFollows ? m_reader.u8("tile") : tile);
            cell += length;
        }
    }

    void cells()
    {
        while (m_reader.more()) {
            const qsizetype cell = cellIndex();
            const uint8_t tile = m_reader.u8("tile");
            m_reader.explain([tile] { return describeTile(tile); });
            fill(cell, 1, tile);
        }
    }

    void status()
    {
        const auto is = [all = flags(statusFlagNames)](StatusFlag flag) { return (all & flag) != 0; };
        m_picture.status = {is(Alive),
                            is(Paused),
                            m_reader.u16("health"),
                            m_reader.u16("kills"),
                            m_reader.u16("deaths"),
                            m_reader.u8("streak"),
                            m_reader.u8("steps a second"),
                            m_reader.u8("tick rate"),
                            is(Frozen),
                            is(Out),
                            is(MustWait),
                            is(KeepsMoving)};
    }

    void match()
    {
        const uint8_t phase = m_reader.u8("phase");
        m_reader.explain([phase] { return phase < phaseNames.size() ? phaseNames[phase] : "unknown"; });
        const uint8_t result = m_reader.u8("result");
        m_reader.explain([result] { return nameIn(matchResultNames, result); });
        m_picture.match = {phase < phaseNames.size() ? static_cast<Phase>(phase) : Phase::Endless,
                           static_cast<MatchResult>(result), m_reader.u16("seconds left")};
    }

    void counters()
    {
        m_picture.counters = {flags(counterFlagNames),
                              m_reader.u8("lives"),
                              m_reader.u16("points"),
                              m_reader.u16("points to win"),
                              m_reader.u8("seconds to respawn"),
                              readColour(m_reader)};
    }

    void weapon()
    {
        const bool isArmed = m_reader.peek() != 0;
        m_picture.weapon = {isArmed ? look() : m_reader.u8("no weapon"), m_reader.u8("drawing"),
                            m_reader.u8("cells a second"), m_reader.u8("range"), m_reader.u16("reload ms")};
    }

    QByteArray bytesOfPiece(StringId id, uint8_t offset)
    {
        if (m_reader.isNoting() && offset == lastPiece && m_reader.more()) {
            // A client that has been given a screen has characters for its drawings.
            const bool isCharacters =
                id.record == Record::Drawing && m_picture.strings.contains({Record::Screen});
            const auto note = [&](ByteReader& reader) {
                return isCharacters ? noteWholeCharacters(id.index, reader)
                                    : noteWholeString(id.record, reader);
            };
            const QByteArrayView bytes = m_payload.sliced(m_reader.position(), m_reader.remaining());
            if (ByteReader trial(bytes); note(trial) && note(m_reader))
                return bytes.toByteArray();
        }
        return m_reader.raw(id.record == Record::Text ? "text" : "piece", m_reader.remaining());
    }

    void piece(Record record)
    {
        const StringId id{record, m_reader.u8(record == Record::Text   ? "line"
                                              : record == Record::Name ? "slot"
                                                                       : "index")};
        const uint8_t offset = m_reader.u8("offset");
        const QByteArray bytes = bytesOfPiece(id, offset);
        const TextLine now{
            (m_picture.piecesOf(id).text.left(offset & ~lastPiece) + bytes).left(maxStringLength),
            (offset & lastPiece) != 0};
        if (record == Record::Screen && !now.text.startsWith(m_picture.piecesOf(id).text.left(1)))
            m_picture.strings.removeIf(
                [](const auto& entry) { return entry.key().record == Record::Drawing; });
        if (record == Record::Text) {
            if (id.index < LineCount)
                m_picture.lines[id.index] = now;
        } else if (now == TextLine{}) {
            forget(id);
        } else {
            m_picture.strings[id] = now;
        }
    }

    Picture& m_picture;
    QByteArrayView m_payload;
    ByteReader& m_reader;
    int m_cursor = 0;
};

} // namespace

bool isUpdate(QByteArrayView payload)
{
    return !payload.isEmpty() && (payload.front() & updateMark) != 0;
}

std::optional<UpdateHeader> headerOf(QByteArrayView payload)
{
    if (!isUpdate(payload) || payload.size() < UpdateWriter::headerSize)
        return std::nullopt;
    const auto byte = [payload](int index) { return static_cast<uint8_t>(payload[index]); };
    const bool rebased =
        payload.size() >= UpdateWriter::headerSize + 3 && static_cast<Record>(byte(3)) == Record::Base;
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
    for (UpdateReader records(picture, payload, reader); reader.more();)
        records.record();
    return reader.ok();
}

} // namespace kz::stream
