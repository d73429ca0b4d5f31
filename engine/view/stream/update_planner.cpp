#include "engine/view/stream/update_planner.h"

#include <bitset>

namespace kz::stream {
namespace {

// Ranks are in cells of distance from the player.
constexpr int attackerAdvantage = 12;
constexpr int gainPerWait = 4;
constexpr int statusRank = -attackerAdvantage;
constexpr int terrainRank = 4;
constexpr int textRank = 60;
/// Keeps two entities at the edge of a full set of slots from taking turns.
constexpr int incumbentAdvantage = 3;
/// A piece of terrain or text smaller than this is not worth its overhead.
constexpr int leastPiece = 8;

int rankOf(const Figure& figure, const Scene& scene)
{
    const Cell centre =
        scene.self.present ? scene.self.cell() : Cell{scene.view.area.width / 2, scene.view.area.height / 2};
    return distance(centre, figure.cell()) - (figure.threat() == Threat::Attacker ? attackerAdvantage : 0);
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

void UpdatePlanner::listOtherChanges(Picture& picture, const Scene& scene)
{
    if (picture.status != scene.status)
        m_changes.push_back({Change::OfStatus, maxEntities, statusRank});
    if (!shareIfEqual(picture.tiles, scene.tiles))
        m_changes.push_back({Change::OfTerrain, maxEntities + 1, terrainRank});
    for (int line = 0; line < LineCount; ++line) {
        if (const TextLine& shown = picture.lines.at(line);
            !shown.complete || shown.text != scene.lines[line])
            m_changes.push_back({Change::OfText, maxEntities + 2 + line, textRank + line, line});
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
    if (change.kind == Change::OfStatus && space >= UpdateWriter::statusSize) {
        writer.status(scene.status);
    } else if (change.kind == Change::OfText && space >= leastPiece) {
        writer.text(change.index, picture.lines[change.index], scene.lines[change.index], space);
    } else if (change.kind == Change::OfTerrain && space >= leastPiece) {
        // Terrain comes in bulk. While figures wait too, it leaves them half.
        const int share = m_figuresWait ? std::max(leastPiece, space / 2) : space;
        writer.terrain(picture.tiles, scene.tiles, scene.view.area.width, firstToMend(picture.tiles, scene),
                       share);
    }
    return writer.size() - before;
}

QByteArray UpdatePlanner::plan(Mirror& mirror, const Scene& scene, const UpdateHeader& header, int slotCount,
                               int space)
{
    UpdateWriter writer(header);
    if (mirror.picture.view != scene.view) {
        writer.view(scene.view);
        applyUpdate(mirror.picture, writer.payload());
    }
    // The player's own place always goes, because prediction starts from it and from the header's last input.
    writer.figure(0, figureIn(mirror.picture, 0), scene.self);

    m_changes.clear();
    m_chosenFigures.clear();
    m_nextFreeSlot = 1;
    listOtherChanges(mirror.picture, scene);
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
        // A line keeps its place in the queue until its last piece has gone.
        if (taken == 0 || (change.kind == Change::OfText && space == 0))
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
