#include "engine/view/stream/update_planner.h"

#include <bitset>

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

int rankOf(const Figure& figure, const Scene& scene)
{
    const Cell centre =
        scene.self.present ? scene.self.cell() : Cell{scene.view.area.width / 2, scene.view.area.height / 2};
    const LookClass lookClass = classOf(figure.look);
    const int advantage = lookClass > LookClass::Attacker    ? shotAdvantage
                          : lookClass == LookClass::Attacker ? attackerAdvantage
                                                             : 0;
    return distance(centre, figure.cell()) - advantage;
}

/// A small open-addressed table from id to slot, cheap enough to build for each update.
class SlotsById {
public:
    explicit SlotsById(const Mirror& mirror) : m_ids(mirror.ids)
    {
        for (size_t slot = 1; slot < mirror.picture.figures.size(); ++slot) {
            if (mirror.picture.figures[slot].present)
                m_table[placeOf(m_ids[slot])] = static_cast<uint8_t>(slot);
        }
    }

    /// 0 if the entity has none.
    int operator[](EntityId id) const { return m_table[placeOf(id)]; }

private:
    size_t placeOf(EntityId id) const
    {
        size_t place = id * 0x9e3779b1U >> 22;
        while (m_table[place] != 0 && m_ids[m_table[place]] != id)
            place = (place + 1) % m_table.size();
        return place;
    }

    const std::vector<EntityId>& m_ids;
    std::array<uint8_t, 1024> m_table{};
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

} // namespace

void UpdatePlanner::listFigureChanges(const Mirror& mirror, const Scene& scene, int slotCount)
{
    const SlotsById slotOf(mirror);
    const std::vector<Figure>& shown = mirror.picture.figures;
    std::vector<Scene::Actor> chosen;
    const bool crowded = std::ssize(scene.others) >= slotCount;
    if (crowded) {
        chosen = scene.others;
        std::ranges::nth_element(chosen, chosen.begin() + slotCount - 1, {}, [&](const Scene::Actor& actor) {
            return std::pair(rankOf(actor.figure, scene) - (slotOf[actor.id] != 0 ? incumbentAdvantage : 0),
                             actor.id);
        });
        chosen.resize(slotCount - 1);
    }
    std::bitset<UINT8_MAX + 1> wanted;
    for (const Scene::Actor& actor : crowded ? chosen : scene.others) {
        const int slot = slotOf[actor.id];
        wanted.set(slot);
        if (slot == 0 || shown[slot] != actor.figure)
            m_changes.push_back(
                {Change::OfFigure, actor.id, rankOf(actor.figure, scene), slot, actor.figure});
    }
    for (int slot = 1; slot < std::ssize(shown); ++slot) {
        if (shown[slot].present && !wanted[slot])
            m_changes.push_back({Change::OfFigure, mirror.ids[slot], rankOf(shown[slot], scene), slot});
    }
}

void UpdatePlanner::listOtherChanges(Picture& picture, const Scene& scene, bool mayMendTiles)
{
    const auto listIf = [this](bool isWrong, Change::Kind kind, uint32_t number, int rank) {
        if (isWrong)
            m_changes.push_back({kind, maxEntities + number, rank});
    };
    listIf(picture.status != scene.status, Change::OfStatus, 0, statusRank);
    listIf(mayMendTiles && !shareIfEqual(picture.tiles, scene.tiles), Change::OfTerrain, 1, terrainRank);
    listIf(picture.match != scene.match, Change::OfMatch, 2, statusRank);
    listIf(picture.weapon != scene.weapon, Change::OfWeapon, 3, statusRank);
    listIf(picture.counters != scene.counters, Change::OfCounters, 4, bannerRank);
    listIf(picture.sound != scene.sound, Change::OfSound, 5, soundRank);
}

void UpdatePlanner::listIfWrong(const TextLine& shown, StringId id, const QByteArray& wanted, int rank)
{
    if (shown.complete && shown.text == wanted)
        return;
    const uint32_t key = maxEntities + (static_cast<uint32_t>(id.record) << 8U | id.index);
    m_changes.push_back({.kind = Change::OfString,
                         .key = key,
                         .rank = rank,
                         .index = id.index,
                         .record = id.record,
                         .string = &wanted});
}

void UpdatePlanner::listStringChanges(const Mirror& mirror, const Scene& scene)
{
    const Picture& picture = mirror.picture;
    for (uint8_t line = 0; line < LineCount; ++line) {
        const int rank = line == BannerLine || line == HintLine ? bannerRank : textRank + line;
        listIfWrong(picture.lines.at(line), {Record::Text, line}, scene.lines[line], rank);
    }
    const bool holdsDrawings = awaitsScreen(picture, scene);
    bool hurries = scene.strings.contains({Record::Screen});
    for (const auto& [id, wanted] : scene.strings) {
        const size_t listed = m_changes.size();
        if (id.record == Record::Screen || id.record == Record::Sight) {
            listIfWrong(picture.piecesOf(id), id, wanted, holdsDrawings ? INT16_MIN : statusRank);
        } else if (id.record != Record::Drawing) {
            listIfWrong(picture.piecesOf(id), id, wanted, listRank);
        } else if (!holdsDrawings) {
            listIfWrong(picture.piecesOf(id), id, wanted, hurries ? nextCharacterRank : drawingRank);
            hurries = hurries && m_changes.size() == listed;
        }
    }
    if (scene.names.empty() && picture.strings.isEmpty())
        return;
    static const QByteArray nameless;
    for (size_t slot = 0; slot < picture.figures.size(); ++slot) {
        if (!picture.figures[slot].present)
            continue;
        const auto name = scene.names.find(slot == 0 ? scene.selfId : mirror.ids[slot]);
        const StringId id{Record::Name, static_cast<uint8_t>(slot)};
        // Slot 0 has been written already, and may have been emptied or filled anew.
        if (slot != 0 || !UpdateWriter::clears(picture.figures[0], scene.self))
            listIfWrong(picture.piecesOf(id), id, name != scene.names.end() ? name->second : nameless,
                        textRank);
    }
}

void UpdatePlanner::sortByUrgency()
{
    for (Change& change : m_changes) {
        const auto waiting = std::ranges::lower_bound(m_waits, std::pair(change.key, 0));
        change.waited = waiting != m_waits.end() && waiting->first == change.key ? waiting->second : 0;
    }
    std::ranges::sort(m_changes, {}, [](const Change& change) {
        return std::pair(change.rank - gainPerWait * change.waited, change.key);
    });
}

int UpdatePlanner::place(Change& change, UpdateWriter& writer, Mirror& mirror, const Scene& scene,
                         int slotCount, int space)
{
    const Picture& picture = mirror.picture;
    const int before = writer.size();
    if (change.kind == Change::OfFigure) {
        while (m_nextFreeSlot < slotCount && figureIn(picture, m_nextFreeSlot).present)
            ++m_nextFreeSlot;
        const int slot = change.index != 0 ? change.index : m_nextFreeSlot;
        const int size = UpdateWriter::sizeOf(figureIn(picture, slot), change.to);
        if (slot >= slotCount || size > space)
            return 0;
        m_nextFreeSlot += change.index == 0 ? 1 : 0;
        change.index = slot;
        m_chosenFigures.push_back(change);
        return size;
    }
    switch (change.kind) {
    case Change::OfStatus: writer.put(scene.status, space); break;
    case Change::OfMatch: writer.put(scene.match, space); break;
    case Change::OfCounters: writer.put(scene.counters, space); break;
    case Change::OfWeapon: writer.put(scene.weapon, space); break;
    case Change::OfSound: writer.sound(scene.sound, space); break;
    case Change::OfString:
        if (const StringId id{change.record, static_cast<uint8_t>(change.index)}; space >= leastPiece)
            writer.piece(id, picture.piecesOf(id), *change.string, space);
        break;
    case Change::OfTerrain:
        // Terrain comes in bulk. While figures wait too, it leaves them half, or less in a view that scrolls,
        // which needs new ground all the time.
        if (const int share = scene.scrolls ? space * 3 / 4 : space / 2; space >= leastPiece)
            mendTiles(writer, picture.tiles, scene, m_figuresWait ? std::max(leastPiece, share) : space);
        break;
    case Change::OfFigure: break;
    }
    return writer.size() - before;
}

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

    m_changes.clear();
    m_chosenFigures.clear();
    m_nextFreeSlot = 1;
    listOtherChanges(mirror.picture, scene, sendKinds(writer, mirror.picture, scene, space - writer.size()));
    listStringChanges(mirror, scene);
    const size_t otherChanges = m_changes.size();
    listFigureChanges(mirror, scene, slotCount);
    m_figuresWait = m_changes.size() > otherChanges;
    sortByUrgency();

    space -= writer.size();
    const int mostSkips = static_cast<int>(mirror.picture.figures.size()) / UpdateWriter::slotsPerSkip;
    bool skipsBooked = false;
    std::vector<std::pair<uint32_t, int>> waits;
    for (Change& change : m_changes) {
        const int skips =
            !skipsBooked && change.kind == Change::OfFigure && change.index >= UpdateWriter::slotsPerSkip
                ? mostSkips
                : 0;
        const int taken = space > skips ? place(change, writer, mirror, scene, slotCount, space - skips) : 0;
        skipsBooked = skipsBooked || (taken > 0 && skips > 0);
        space -= taken > 0 ? taken + skips : 0;
        // A string keeps its place in the queue until its last piece has gone.
        if (change.rank != drawingRank && (taken == 0 || (change.kind == Change::OfString && space == 0)))
            waits.emplace_back(change.key, change.waited + 1);
    }
    std::ranges::sort(waits);
    m_waits = std::move(waits);

    std::ranges::sort(m_chosenFigures, {}, &Change::index);
    for (const Change& change : m_chosenFigures) {
        writer.figure(change.index, figureIn(mirror.picture, change.index), change.to);
        mirror.ids.resize(std::max<size_t>(mirror.ids.size(), change.index + 1));
        mirror.ids[change.index] = change.key;
    }
    applyUpdate(mirror.picture, writer.payload());
    return writer.payload();
}

} // namespace kz::stream
