#include "engine/view/stream/update_planner.h"

#include "engine/view/bucket_sort.h"

#include <bit>

namespace kz::stream {
namespace {

// Ranks are in cells of distance from the player.
constexpr int attackerAdvantage = 12;
constexpr int shotAdvantage = 20;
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
/// Keeps two entities at the edge of a full set of slots from taking turns.
constexpr int incumbentAdvantage = 3;
/// A piece of terrain or text smaller than this is not worth its overhead.
constexpr int leastPiece = 8;

/// Added to a rank, this puts all but the rarest within the buckets.
constexpr int rankOffset = 48;

int rankOf(const Figure& figure, Cell centre)
{
    const LookClass lookClass = classOf(figure.look);
    const int advantage = lookClass > LookClass::Attacker    ? shotAdvantage
                          : lookClass == LookClass::Attacker ? attackerAdvantage
                                                             : 0;
    return distance(centre, figure.cell()) - advantage;
}

/// A set of slots that is walked without asking about each in turn.
class SlotSet {
public:
    void add(size_t slot) { m_words[slot / wordBits] |= uint64_t{1} << slot % wordBits; }
    void remove(size_t slot) { m_words[slot / wordBits] &= ~(uint64_t{1} << slot % wordBits); }

    /// In rising order.
    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        for (size_t word = 0; word < m_words.size(); ++word) {
            for (uint64_t left = m_words[word]; left != 0; left &= left - 1)
                visit(static_cast<int>(word * wordBits) + std::countr_zero(left));
        }
    }

private:
    static constexpr size_t wordBits = 64;

    std::array<uint64_t, (UINT8_MAX + 1) / wordBits> m_words{};
};

/// A small open-addressed table from id to slot, cheap enough to build for each update.
class SlotsById {
public:
    explicit SlotsById(const Mirror& mirror) : m_ids(mirror.ids)
    {
        for (size_t slot = 1; slot < mirror.picture.figures.size(); ++slot) {
            if (mirror.picture.figures[slot].present) {
                m_table[placeOf(m_ids[slot])] = static_cast<uint8_t>(slot);
                m_filled.add(slot);
            }
        }
    }

    /// 0 if the entity has none.
    int operator[](EntityId id) const { return m_table[placeOf(id)]; }
    const SlotSet& filled() const { return m_filled; }

private:
    size_t placeOf(EntityId id) const
    {
        size_t place = id * 0x9e3779b1U >> 20;
        while (m_table[place] != 0 && m_ids[m_table[place]] != id)
            place = (place + 1) % m_table.size();
        return place;
    }

    std::span<const EntityId> m_ids;
    SlotSet m_filled;
    std::array<uint8_t, 4096> m_table{};
};

Figure figureIn(const Picture& picture, int slot)
{
    return slot < std::ssize(picture.figures) ? picture.figures[slot] : Figure{};
}

/// Once they share their bytes, later comparisons need not read them.
bool shareIfEqual(QByteArray& copy, const QByteArray& original)
{
    if (!copy.isSharedWith(original) && copy == original)
        copy = original;
    return copy.isSharedWith(original);
}

/// The first wrong tile from a little above the player, or else from the top.
qsizetype firstToMend(const QByteArray& tiles, const Scene& scene)
{
    constexpr int rowsAbove = 2;
    const qsizetype from = std::max(0, scene.self.y - rowsAbove) * scene.view.area.width;
    const auto* wrong = std::mismatch(tiles.begin() + from, tiles.end(), scene.tiles.begin() + from).first;
    if (wrong == tiles.end())
        wrong = std::mismatch(tiles.begin(), tiles.end(), scene.tiles.begin()).first;
    return wrong - tiles.begin();
}

/// The wrong cells, the nearest to the player first. None if they are many, or lie in runs.
std::vector<Cell> scatteredCells(const QByteArray& tiles, const Scene& scene)
{
    constexpr size_t mostCells = 80;
    const int width = scene.view.area.width;
    std::vector<Cell> cells;
    size_t runs = 0;
    for (int at = 0; at < tiles.size() && cells.size() <= mostCells; ++at) {
        if (tiles[at] == scene.tiles[at])
            continue;
        cells.push_back({at % width, at / width});
        runs +=
            at == 0 || tiles[at - 1] == scene.tiles[at - 1] || scene.tiles[at - 1] != scene.tiles[at] ? 1 : 0;
    }
    if (cells.size() > std::min(mostCells, 2 * runs))
        return {};
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return distance(cell, scene.self.cell()); });
    return cells;
}

void mendTiles(UpdateWriter& writer, QByteArray tiles, const Scene& scene, int space)
{
    const int width = scene.view.area.width;
    if (scene.mending == Scene::WithCells) {
        if (const std::vector<Cell> cells = scatteredCells(tiles, scene); !cells.empty())
            return writer.cells(cells, scene.tiles, width, space);
    }
    for (const int end = writer.size() + space; end - writer.size() >= leastPiece && tiles != scene.tiles;) {
        const qsizetype start = firstToMend(tiles, scene);
        const qsizetype stop = writer.terrain(tiles, scene.tiles, width, start, end - writer.size());
        if (scene.mending == Scene::OneRecord)
            return;
        tiles.replace(start, stop - start, scene.tiles.mid(start, stop - start));
    }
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

using Waits = std::vector<std::pair<uint32_t, int>>;

struct Change {
    enum Kind : uint8_t { OfFigure, OfTerrain, OfStatus, OfMatch, OfCounters, OfWeapon, OfSound, OfString };

    Kind kind = OfFigure;
    uint32_t key = 0; ///< An actor's id, or a number that none has.
    int rank = 0;     ///< The lowest goes first.
    int index = 0;    ///< A string's, or a slot; 0 for a figure that has no slot yet.
    Figure to;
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
    void listIfWrong(const TextLine& shown, StringId id, const QByteArray& wanted, int rank);
    /// The low 16 bits of each are a change's place in the list.
    Order byUrgency(const Waits& waits);
    /// Writes the change, or books it if it is a figure's, and returns the bytes that this took.
    int place(const Change& change, UpdateWriter& writer, int space);

    Mirror& m_mirror;
    const Scene& m_scene;
    int m_slotCount;
    QVarLengthArray<Change, usualChanges> m_changes;
    SlotSet m_booked;
    std::array<const Change*, UINT8_MAX + 1> m_bookings{};
    int m_nextFreeSlot = 1;
    bool m_figuresWait = false;
};

/// Calls `visit(actor, slot)` with the `count` of a larger crowd that most deserve a slot, in any order.
template <typename Visit>
void forEachChosen(std::span<const Scene::Actor> crowd, int count, Cell centre, const SlotsById& slotOf,
                   const Visit& visit)
{
    struct Claim {
        int16_t rank;
        uint8_t bucket;
        uint8_t slot;
    };
    QVarLengthArray<Claim, 1024> claims(std::ssize(crowd));
    std::array<int, rankBuckets> counts{};
    for (int index = 0; index < claims.size(); ++index) {
        const int slot = slotOf[crowd[index].id];
        const int rank = rankOf(crowd[index].figure, centre) - (slot != 0 ? incumbentAdvantage : 0);
        const int bucket = bucketOfRank(rank + rankOffset);
        claims[index] = {static_cast<int16_t>(rank), static_cast<uint8_t>(bucket), static_cast<uint8_t>(slot)};
        ++counts[bucket];
    }
    // Only those in the bucket where the slots run out need comparing.
    int last = 0;
    for (; counts[last] <= count; ++last)
        count -= counts[last];
    QVarLengthArray<int, 256> rivals;
    for (int index = 0; index < claims.size(); ++index) {
        if (claims[index].bucket < last)
            visit(crowd[index], claims[index].slot);
        else if (claims[index].bucket == last)
            rivals.push_back(index);
    }
    std::ranges::nth_element(rivals, rivals.begin() + count, {},
                             [&](int index) { return std::pair(claims[index].rank, crowd[index].id); });
    for (const int index : std::span(rivals).first(count))
        visit(crowd[index], claims[index].slot);
}

void Draft::listFigureChanges()
{
    const SlotsById slotOf(m_mirror);
    const std::span<const Figure> shown = m_mirror.picture.figures;
    const Area& area = m_scene.view.area;
    const Cell centre = m_scene.self.present ? m_scene.self.cell() : Cell{area.width / 2, area.height / 2};
    SlotSet unwanted = slotOf.filled();
    const auto show = [&](const Scene::Actor& actor, int slot) {
        unwanted.remove(slot);
        if (slot == 0 || shown[slot] != actor.figure)
            m_changes.push_back({Change::OfFigure, actor.id, rankOf(actor.figure, centre), slot, actor.figure});
    };
    if (std::ssize(m_scene.others) >= m_slotCount) {
        forEachChosen(m_scene.others, m_slotCount - 1, centre, slotOf, show);
    } else {
        for (const Scene::Actor& actor : m_scene.others)
            show(actor, slotOf[actor.id]);
    }
    unwanted.forEach([&](int slot) {
        m_changes.push_back({Change::OfFigure, m_mirror.ids[slot], rankOf(shown[slot], centre), slot});
    });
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
        const int rank = line == BannerLine || line == HintLine ? bannerRank : textRank + line;
        listIfWrong(picture.lines.at(line), {Record::Text, line}, m_scene.lines[line], rank);
    }
    const bool holdsDrawings = awaitsScreen(picture, m_scene);
    bool hurries = m_scene.strings.contains({Record::Screen});
    for (const auto& [id, wanted] : m_scene.strings) {
        const qsizetype listed = m_changes.size();
        if (id.record == Record::Screen || id.record == Record::Sight) {
            listIfWrong(picture.piecesOf(id), id, wanted, holdsDrawings ? INT16_MIN : statusRank);
        } else if (id.record != Record::Drawing) {
            listIfWrong(picture.piecesOf(id), id, wanted, listRank);
        } else if (!holdsDrawings) {
            listIfWrong(picture.piecesOf(id), id, wanted, hurries ? nextCharacterRank : drawingRank);
            hurries = hurries && m_changes.size() == listed;
        }
    }
    if (m_scene.names.empty() && picture.strings.isEmpty())
        return;
    static const QByteArray nameless;
    for (size_t slot = 0; slot < picture.figures.size(); ++slot) {
        if (!picture.figures[slot].present)
            continue;
        const auto name = m_scene.names.find(slot == 0 ? m_scene.selfId : m_mirror.ids[slot]);
        const StringId id{Record::Name, static_cast<uint8_t>(slot)};
        // Slot 0 has been written already, and may have been emptied or filled anew.
        if (slot != 0 || !UpdateWriter::clears(picture.figures[0], m_scene.self))
            listIfWrong(picture.piecesOf(id), id, name != m_scene.names.end() ? name->second : nameless,
                        textRank);
    }
}

void Draft::listChanges(bool mayMendTiles)
{
    listOtherChanges(mayMendTiles);
    listStringChanges();
    const qsizetype otherChanges = m_changes.size();
    listFigureChanges();
    m_figuresWait = m_changes.size() > otherChanges;
}

Draft::Order Draft::byUrgency(const Waits& waits)
{
    constexpr int zero = 1 << 20; // Of the urgency, which takes 24 bits, as does a key.
    Order order(m_changes.size());
    for (int index = 0; index < m_changes.size(); ++index) {
        Change& change = m_changes[index];
        const auto waiting = std::ranges::lower_bound(waits, change.key, {}, &Waits::value_type::first);
        change.waited = waiting != waits.end() && waiting->first == change.key ? waiting->second : 0;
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
        const int size = UpdateWriter::sizeOf(figureIn(picture, slot), change.to);
        if (slot >= m_slotCount || size > space)
            return 0;
        m_nextFreeSlot += change.index == 0 ? 1 : 0;
        m_booked.add(slot);
        m_bookings[slot] = &change;
        return size;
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
            mendTiles(writer, picture.tiles, m_scene, m_figuresWait ? std::max(leastPiece, share) : space);
        break;
    case Change::OfFigure: break;
    }
    return writer.size() - before;
}

void Draft::write(UpdateWriter& writer, int space, Waits& waits)
{
    const Order order = byUrgency(waits);
    waits.clear();
    const int mostSkips = static_cast<int>(m_mirror.picture.figures.size()) / UpdateWriter::slotsPerSkip;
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
        // A string keeps its place in the queue until its last piece has gone.
        if (change.rank != drawingRank && (taken == 0 || (change.kind == Change::OfString && space == 0)))
            waits.emplace_back(change.key, change.waited + 1);
    }
    std::ranges::sort(waits, {}, &Waits::value_type::first);

    m_booked.forEach([&](int slot) {
        writer.figure(slot, figureIn(m_mirror.picture, slot), m_bookings[slot]->to);
        m_mirror.ids.resize(std::max<size_t>(m_mirror.ids.size(), slot + 1));
        m_mirror.ids[slot] = m_bookings[slot]->key;
    });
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
    applyUpdate(mirror.picture, writer.payload());
    // Lines that have just changed are not shared with earlier pictures, so this copies nothing.
    for (int line = 0; line < LineCount && mirror.picture.lines.isDetached(); ++line)
        shareIfEqual(mirror.picture.lines[line].text, scene.lines[line]);
    return writer.payload();
}

} // namespace kz::stream
