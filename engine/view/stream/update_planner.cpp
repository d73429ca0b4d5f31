#include "engine/view/stream/update_planner.h"

#include "engine/view/bucket_sort.h"
#include "engine/view/stream/tile_mending.h"

#include <cstring>

namespace kz::stream {
namespace {

// These ranks vie with those that rankOf() gives to figures.
constexpr int gainPerWait = 4;
constexpr int statusRank = -attackerAdvantage;
constexpr int terrainRank = 4;
constexpr int soundRank = 0;
constexpr int bannerRank = 10;
constexpr int textRank = 60;
constexpr int listRank = 80;
/// Drawings gain nothing by waiting, so they take only the bytes that nothing else wants.
constexpr int drawingRank = 1000;
/// But a client that asks for characters may be on a line with none to spare, so one of its drawings at a
/// time does.
constexpr int nextCharacterRank = 20;

constexpr Figure noFigure;

const Figure& figureIn(const Picture& picture, int slot)
{
    return slot < std::ssize(picture.figures) ? picture.figures[slot] : noFigure;
}

/// As `!=`, but with no branch for each field.
bool differ(const Figure& a, const Figure& b)
{
    static_assert(offsetof(Figure, facing) == 6);
    constexpr auto plainFields = std::bit_cast<uint64_t>(std::array<int8_t, 8>{-1, -1, -1, -1, -1, -1, 0, 0});
    const auto bitsOf = [](const Figure& figure) {
        uint64_t bits = 0;
        std::memcpy(&bits, &figure, std::min(sizeof bits, sizeof figure));
        return bits & plainFields;
    };
    return a.facing != b.facing || bitsOf(a) != bitsOf(b);
}

/// Once they share their bytes, later comparisons need not read them.
bool shareIfEqual(QByteArray& copy, const QByteArray& original)
{
    if (!copy.isSharedWith(original) && copy == original)
        copy = original;
    return copy.isSharedWith(original);
}

/// A tile's kind may not change while a cell has that tile, so then the view must start again.
bool kindsConflict(const Picture& picture, const Scene& scene)
{
    return !picture.strings.isEmpty() && !scene.kinds.startsWith(picture.piecesOf({Record::Kinds}).text) &&
           std::ranges::any_of(picture.tiles, [](char tile) { return tile >= firstWorldTile; });
}

/// Returns whether the client will then know every kind.
bool sendKinds(UpdateWriter& writer, const Picture& picture, const Scene& scene, int space)
{
    const TextLine known = picture.piecesOf({Record::Kinds});
    return (known.complete && known.text == scene.kinds) ||
           (space >= leastPiece && writer.piece({Record::Kinds}, known, scene.kinds, space));
}

/// Whether the client lacks the Screen string's first byte, a change of which makes it forget its drawings.
bool awaitsScreen(const Picture& picture, const Scene& scene)
{
    const auto wanted = scene.strings.find({Record::Screen});
    return wanted != scene.strings.end() &&
           !picture.piecesOf({Record::Screen}).text.startsWith(wanted->second.front());
}

void moveView(UpdateWriter& writer, const Picture& picture, const Scene& scene, bool mayKeepTiles)
{
    const Area& from = picture.view.area;
    const Area& to = scene.view.area;
    if (scene.scrolls && mayKeepTiles && picture.view.level == scene.view.level && from.width == to.width &&
        from.height == to.height && !from.intersected(to).isEmpty())
        writer.scroll({to.x, to.y});
    else
        writer.view(scene.view);
}

/// Reads a picture's strings in rising order, which is quicker than searching for each.
class StringWalk {
public:
    explicit StringWalk(const Picture& picture) : m_strings(picture.strings) {}

    const TextLine& at(StringId id)
    {
        if (m_next != m_strings.end() && m_next.key().record < id.record)
            m_next = m_strings.lowerBound(id);
        while (m_next != m_strings.end() && m_next.key() < id)
            ++m_next;
        return m_next != m_strings.end() && m_next.key() == id ? *m_next : m_empty;
    }

private:
    const QMap<StringId, TextLine>& m_strings;
    QMap<StringId, TextLine>::const_iterator m_next = m_strings.begin();
    TextLine m_empty;
};

using Waits = std::vector<std::pair<uint32_t, int>>;

struct Change {
    enum Kind : uint8_t { OfFigure, OfTerrain, OfStatus, OfMatch, OfCounters, OfWeapon, OfSound, OfString };

    Kind kind = OfFigure;
    uint32_t key = 0; ///< An actor's id, or a number that none has.
    int rank = 0;     ///< The lowest goes first.
    int index = 0;    ///< A string's, or a slot; 0 for a figure that has no slot yet.
    const Figure* to = &noFigure;
    int size = 0; ///< Of a figure's records.
    int waited = 0;
    Record record = Record::Text;
    const QByteArray* string = nullptr; ///< In the scene.
};

/// The work of one update. It lives on the stack, which is in the processor's cache when a crowd's own memory
/// is not.
class Draft {
public:
    Draft(Mirror& mirror, const Scene& scene, int slotCount)
        : m_mirror(mirror)
        , m_scene(scene)
        , m_slotCount(slotCount)
    {}

    void listChanges(bool mayMendTiles);
    /// Writes the most urgent changes that fit, and notes which must wait.
    void write(UpdateWriter& writer, int space, Waits& waits);

private:
    static constexpr int usualChanges = 320;
    using Order = QVarLengthArray<uint64_t, usualChanges>;

    void listFigureChanges();
    void listOtherChanges(bool mayMendTiles);
    void listStringChanges();
    void listNameChanges();
    void listIfWrong(const TextLine& shown, StringId id, const QByteArray& wanted, int rank);
    /// If every change is a figure's and all will fit, their order matters only to those that want a slot. It
    /// then books the others, and takes them off the list.
    void bookIfAllFit(int space);
    void book(int slot, const Figure& to);
    /// The low 16 bits of each are a change's place in the list.
    Order byUrgency(const Waits& waits);
    /// Writes the change, or books it if it is a figure's, and returns the bytes that this took.
    int place(const Change& change, UpdateWriter& writer, int space);

    Mirror& m_mirror;
    const Scene& m_scene;
    int m_slotCount;
    QVarLengthArray<Change, usualChanges> m_changes;
    SlotSet m_booked;
    std::array<const Figure*, UINT8_MAX + 1> m_bookings{};
    int m_nextFreeSlot = 1;
    bool m_figuresWait = false;
    bool m_groundWaits = false;
};

void Draft::listFigureChanges()
{
    const std::span<const Figure> shown = m_mirror.picture.figures;
    const ActorSet& actors = m_scene.actors;
    const std::span<const Actor> all = actors.all();
    const Cell centre = m_scene.centre();
    const auto list = [&](EntityId id, const Figure& ranked, int slot, const Figure& to) {
        m_changes.emplace_back() = {Change::OfFigure,
                                    id,
                                    rankOf(ranked, centre),
                                    slot,
                                    &to,
                                    UpdateWriter::sizeOf(slot != 0 ? shown[slot] : noFigure, to)};
    };

    const int slotsUsed = static_cast<int>(std::min(shown.size(), m_mirror.ids.size()));
    const int nobody = actors.size();
    const std::span<const EntityId> ids = m_mirror.ids;
    std::array<int, UINT8_MAX + 1> actorIn; // By slot. Only those in use are set, or read.
    actorIn[0] = nobody;
    int firstFree = std::max(1, slotsUsed);
    for (int slot = slotsUsed - 1; slot > 0; --slot) {
        if (shown[slot].present) {
            actorIn[slot] = actors.indexOf(ids[slot]);
        } else {
            actorIn[slot] = nobody;
            firstFree = slot;
        }
    }
    m_nextFreeSlot = firstFree;
    const ActorSet::Marks marks =
        actors.choose(m_slotCount - 1, centre, m_scene.selfId, std::span(actorIn).first(slotsUsed));

    const auto isKept = [&](int slot) { return marks[actorIn[slot]] != ActorSet::PassedOver; };
    const auto listActor = [&](int actor, int slot) {
        list(all[actor].id, all[actor].figure, slot, all[actor].figure);
    };
    // A set of slots first, since the processor cannot guess which of a crowd have moved.
    const SlotSet wrong = SlotSet::where(slotsUsed, [&](int slot) {
        return isKept(slot) ? differ(shown[slot], all[actorIn[slot]].figure)
                            : slot != 0 && shown[slot].present;
    });
    wrong.forEach([&](int slot) {
        isKept(slot) ? listActor(actorIn[slot], slot) : list(ids[slot], shown[slot], slot, noFigure);
    });
    forEachEqual(marks, ActorSet::Newcomer, [&](int actor) { listActor(actor, 0); });
}

void Draft::listOtherChanges(bool mayMendTiles)
{
    Picture& picture = m_mirror.picture;
    const auto listIf = [this](bool isWrong, Change::Kind kind, uint32_t number, int rank) {
        if (isWrong)
            m_changes.push_back({kind, maxEntities + number, rank});
    };
    listIf(picture.status != m_scene.status, Change::OfStatus, 0, statusRank);
    listIf(mayMendTiles && !shareIfEqual(picture.tiles, m_scene.tiles), Change::OfTerrain, 1, terrainRank);
    listIf(picture.match != m_scene.match, Change::OfMatch, 2, statusRank);
    listIf(picture.weapon != m_scene.weapon, Change::OfWeapon, 3, statusRank);
    listIf(picture.counters != m_scene.counters, Change::OfCounters, 4, bannerRank);
    listIf(picture.sound != m_scene.sound, Change::OfSound, 5, soundRank);
}

void Draft::listIfWrong(const TextLine& shown, StringId id, const QByteArray& wanted, int rank)
{
    if (shown.complete && (shown.text.isSharedWith(wanted) || shown.text == wanted))
        return;
    const uint32_t key = maxEntities + (static_cast<uint32_t>(id.record) << 8U | id.index);
    m_changes.push_back({.kind = Change::OfString,
                         .key = key,
                         .rank = rank,
                         .index = id.index,
                         .record = id.record,
                         .string = &wanted});
}

void Draft::listStringChanges()
{
    const Picture& picture = m_mirror.picture;
    for (uint8_t line = 0; line < LineCount; ++line) {
        const TextLine& shown = picture.lines.at(line);
        const QByteArray& wanted = m_scene.lines[line];
        if (shown.complete && shown.text.isSharedWith(wanted))
            continue;
        const int rank = line == BannerLine || line == HintLine ? bannerRank : textRank + line;
        listIfWrong(shown, {Record::Text, line}, wanted, rank);
        shareIfEqual(m_mirror.picture.lines[line].text, wanted);
    }
    const bool holdsDrawings = awaitsScreen(picture, m_scene);
    bool hurries = m_scene.strings.contains({Record::Screen});
    for (StringWalk held(picture); const auto& [id, wanted] : m_scene.strings) {
        const qsizetype listed = m_changes.size();
        if (id.record == Record::Screen || id.record == Record::Sight) {
            listIfWrong(held.at(id), id, wanted, holdsDrawings ? INT16_MIN : statusRank);
        } else if (id.record != Record::Drawing) {
            listIfWrong(held.at(id), id, wanted, listRank);
        } else if (!holdsDrawings) {
            listIfWrong(held.at(id), id, wanted, hurries ? nextCharacterRank : drawingRank);
            hurries = hurries && m_changes.size() == listed;
        }
    }
}

void Draft::listNameChanges()
{
    const Picture& picture = m_mirror.picture;
    if (m_scene.names.isEmpty() && picture.strings.isEmpty())
        return;
    static const QByteArray nameless;
    StringWalk held(picture);
    for (size_t slot = 0; slot < picture.figures.size(); ++slot) {
        if (!picture.figures[slot].present)
            continue;
        const EntityId actor = slot == 0 ? m_scene.selfId : m_mirror.ids[slot];
        const auto name =
            slot == 0 || m_scene.actors.contains(actor) ? m_scene.names.find(actor) : m_scene.names.end();
        const StringId id{Record::Name, static_cast<uint8_t>(slot)};
        // Slot 0 has been written already, and may have been emptied or filled anew.
        if (slot != 0 || !UpdateWriter::clears(picture.figures[0], m_scene.self))
            listIfWrong(held.at(id), id, name != m_scene.names.end() ? *name : nameless, textRank);
    }
}

void Draft::listChanges(bool mayMendTiles)
{
    listOtherChanges(mayMendTiles);
    listStringChanges();
    listNameChanges();
    const qsizetype otherChanges = m_changes.size();
    listFigureChanges();
    m_figuresWait = m_changes.size() > otherChanges;
}

void Draft::book(int slot, const Figure& to)
{
    m_booked.add(slot);
    m_bookings[slot] = &to;
}

void Draft::bookIfAllFit(int space)
{
    for (const Change& change : m_changes) {
        space -= change.size;
        if (change.size == 0 || space < 0)
            return;
    }
    qsizetype kept = 0;
    for (const Change& change : m_changes) {
        if (change.index != 0)
            book(change.index, *change.to);
        else
            m_changes[kept++] = change;
    }
    m_changes.resize(kept);
}

Draft::Order Draft::byUrgency(const Waits& waits)
{
    constexpr int zero = 1 << 20; // Of the urgency, which takes 24 bits, as does a key.
    if (!waits.empty() && !m_changes.empty()) {
        NumbersByKey waitOf(waits.size(), 0);
        for (const auto& [key, waited] : waits)
            waitOf.add(key, waited);
        for (Change& change : m_changes)
            change.waited = waitOf[change.key];
    }
    Order order(m_changes.size());
    for (int index = 0; index < m_changes.size(); ++index) {
        const Change& change = m_changes[index];
        const uint64_t urgency = std::max(0, zero + change.rank - gainPerWait * change.waited);
        order[index] = urgency << 40 | uint64_t{change.key} << 16 | index;
    }
    sortByRank(order, [](uint64_t entry) { return static_cast<int>(entry >> 40) - zero + rankOffset; });
    return order;
}

int Draft::place(const Change& change, UpdateWriter& writer, int space)
{
    const Picture& picture = m_mirror.picture;
    const int before = writer.size();
    if (change.kind == Change::OfFigure) {
        while (m_nextFreeSlot < m_slotCount && figureIn(picture, m_nextFreeSlot).present)
            ++m_nextFreeSlot;
        const int slot = change.index != 0 ? change.index : m_nextFreeSlot;
        if (slot >= m_slotCount || change.size > space)
            return 0;
        if (change.index == 0)
            m_mirror.fill(m_nextFreeSlot++, change.key);
        book(slot, *change.to);
        return change.size;
    }
    switch (change.kind) {
    case Change::OfStatus: writer.put(m_scene.status, space); break;
    case Change::OfMatch: writer.put(m_scene.match, space); break;
    case Change::OfCounters: writer.put(m_scene.counters, space); break;
    case Change::OfWeapon: writer.put(m_scene.weapon, space); break;
    case Change::OfSound: writer.sound(m_scene.sound, space); break;
    case Change::OfString:
        if (const StringId id{change.record, static_cast<uint8_t>(change.index)}; space >= leastPiece)
            writer.piece(id, picture.piecesOf(id), *change.string, space);
        break;
    case Change::OfTerrain:
        // Terrain comes in bulk. While figures wait too, it leaves them half, or less in a view that scrolls,
        // which needs new ground all the time.
        if (const int share = m_scene.scrolls ? space * 3 / 4 : space / 2; space >= leastPiece)
            m_groundWaits = mendTiles(writer, picture.tiles, m_scene,
                                      m_figuresWait ? std::max(leastPiece, share) : space);
        break;
    case Change::OfFigure: break;
    }
    return writer.size() - before;
}

void Draft::write(UpdateWriter& writer, int space, Waits& waits)
{
    const int mostSkips = static_cast<int>(m_mirror.picture.figures.size()) / UpdateWriter::slotsPerSkip;
    bookIfAllFit(space - mostSkips);
    const Order order = byUrgency(waits);
    waits.clear();
    bool skipsBooked = false;
    for (const uint64_t entry : order) {
        const Change& change = m_changes[static_cast<uint16_t>(entry)];
        const int skips =
            !skipsBooked && change.kind == Change::OfFigure && change.index >= UpdateWriter::slotsPerSkip
                ? mostSkips
                : 0;
        const int taken = space > skips ? place(change, writer, space - skips) : 0;
        skipsBooked = skipsBooked || (taken > 0 && skips > 0);
        space -= taken > 0 ? taken + skips : 0;
        // A string keeps its place in the queue until its last piece has gone, and so does near ground.
        if (change.rank != drawingRank && (taken == 0 || (change.kind == Change::OfString && space == 0) ||
                                           (change.kind == Change::OfTerrain && m_groundWaits)))
            waits.emplace_back(change.key, change.waited + 1);
    }

    m_booked.forEach(
        [&](int slot) { writer.figure(slot, figureIn(m_mirror.picture, slot), *m_bookings[slot]); });
}

} // namespace

QByteArray UpdatePlanner::plan(Mirror& mirror, const Scene& scene, const UpdateHeader& header, int slotCount,
                               int space)
{
    UpdateWriter writer(header);
    if (const bool conflicts = kindsConflict(mirror.picture, scene);
        conflicts || mirror.picture.view != scene.view) {
        moveView(writer, mirror.picture, scene, !conflicts);
        applyUpdate(mirror.picture, writer.payload());
    }
    // The player's own place always goes, because prediction starts from it and from the header's last input.
    writer.figure(0, figureIn(mirror.picture, 0), scene.self);

    Draft draft(mirror, scene, slotCount);
    draft.listChanges(sendKinds(writer, mirror.picture, scene, space - writer.size()));
    draft.write(writer, space - writer.size(), m_waits);
    QByteArray payload = writer.payload();
    applyUpdate(mirror.picture, payload);
    return payload;
}

} // namespace kz::stream
