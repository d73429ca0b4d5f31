#include "engine/import/legend.h"

#include "engine/world/cells.h"
#include "engine/world/regions.h"

#include <QRect>
#include <QSet>

#include <numeric>

namespace kz {
namespace {

using Look = Mark::Look;

constexpr const char* unclearWalls = "it is not clear which marks are walls";

bool isCalled(const Mark& mark, const QString& key)
{
    return mark.text.compare(key, mark.colour ? Qt::CaseInsensitive : Qt::CaseSensitive) == 0 ||
           (!key.isEmpty() && mark.label == key);
}

std::optional<Meaning> givenFor(const Mark& mark, const Legend& given)
{
    for (const QString& key : {mark.text, mark.text.toUpper(), mark.label}) {
        if (const auto found = given.find(key); found != given.end() && isCalled(mark, key))
            return found->second;
    }
    const auto others = given.find(otherMarks.toString());
    return others == given.end() || mark.text == emptyMark ? std::nullopt : std::optional(others->second);
}

QString quoted(const Mark& mark)
{
    constexpr int longest = 24;
    if (mark.text == emptyMark)
        return mark.text;
    return '"' + mark.text.left(longest) + '"' + (mark.label.isEmpty() ? "" : ' ' + mark.label.left(longest));
}

class Guesser {
public:
    Guesser(const MapFile& file, const Legend& given) : m_file(&file), m_marks(file.marks.size())
    {
        for (const MarkGrid& grid : file.maps)
            tally(grid);
        for (size_t id = 0; id < m_marks.size(); ++id) {
            Tally& entry = m_marks[id];
            entry.mark = &file.marks[id];
            entry.meaning = givenFor(*entry.mark, given);
            entry.isGiven = entry.meaning.has_value();
            if (!entry.isGiven)
                entry.meaning = entry.mark->stated;
            m_hasGivenFloor |= entry.isGiven && entry.cells > 0 && entry.meaning == m_floor;
            m_hasGivenWall |= entry.isGiven && entry.cells > 0 && entry.meaning == m_wall;
        }
    }

    Guess guess()
    {
        const bool hadWalls = hasWalls();
        findEnclosingWall(hadWalls);
        if (m_hasGivenFloor ||
            any([&](const Tally& entry) { return isFloor(entry) && entry.mark->look == Look::Empty; }))
            makeWalls(Look::Filled);
        const bool isEnclosed = wallsEnclose();
        if (hasFloor() && !hasWalls())
            makeWalls(Look::Solid);
        if (!m_hasGivenFloor && findFloorTile())
            m_doubt = "the tiles seem to be both floor and walls";
        if (m_hasGivenFloor || m_hasGivenWall)
            m_doubt.clear();
        else if (m_doubt.isEmpty() && !hadWalls)
            m_doubt = doubtAboutTheRest(isEnclosed);
        if (!hasWalls() && any([&](const Tally& entry) { return isUnexplained(entry); }))
            m_doubt = unclearWalls;
        // Naming a layer says that its tiles are walls, if nothing says more.
        if (!m_doubt.isEmpty() && m_file->layerChoice == LayerChoice::Asked) {
            makeWalls(Look::Filled);
            m_doubt.clear();
        }
        Guess result{.doubt = m_doubt};
        for (const Tally& entry : m_marks)
            result.meanings.push_back(entry.meaning.value_or(m_floor));
        return result;
    }

private:
    struct Tally {
        const Mark* mark = nullptr;
        int64_t cells = 0;
        int64_t onRim = 0;
        std::optional<Meaning> meaning;
        bool isGiven = false;
    };

    void tally(const MarkGrid& grid)
    {
        const bool hasInside = std::min(grid.width, grid.height) >= 3;
        const Area inside{1, 1, grid.width - 2, grid.height - 2};
        forEachCell(grid.bounds(), [&](Cell cell) {
            const int onRim = hasInside && !inside.contains(cell) ? 1 : 0;
            Tally& entry = m_marks[grid.at(cell)];
            ++entry.cells;
            ++m_cells;
            entry.onRim += onRim;
            m_rim += onRim;
        });
    }

    template <typename Test>
    int64_t count(const Test& test) const
    {
        return std::ranges::count_if(m_marks,
                                     [&](const Tally& entry) { return entry.cells > 0 && test(entry); });
    }

    template <typename Test>
    bool any(const Test& test) const
    {
        return count(test) > 0;
    }

    bool isWall(const Tally& entry) const { return entry.meaning == m_wall; }
    bool isFloor(const Tally& entry) const
    {
        return entry.meaning ? entry.meaning == m_floor : entry.mark->look == Look::Empty;
    }
    bool hasWalls() const
    {
        return any([&](const Tally& entry) { return isWall(entry); });
    }
    bool hasFloor() const
    {
        return any([&](const Tally& entry) { return isFloor(entry); });
    }
    /// More than a start, an exit or a few prizes would be.
    bool isCommon(const Tally& entry) const
    {
        return entry.cells > 2 * std::ssize(m_file->maps) && entry.cells * 50 > m_cells;
    }
    bool isUnexplained(const Tally& entry) const
    {
        const Look look = entry.mark->look;
        return !entry.meaning && look != Look::Empty && (isCommon(entry) || look == Look::Filled);
    }

    void makeWalls(Look look)
    {
        for (Tally& entry : m_marks) {
            if (!entry.meaning && entry.mark->look == look)
                entry.meaning = m_wall;
        }
    }

    bool wallsEnclose() const
    {
        int64_t walls = 0;
        for (const Tally& entry : m_marks)
            walls += isWall(entry) ? entry.onRim : 0;
        return m_rim > 0 && walls * 4 >= m_rim * 3;
    }

    /// The mark of three quarters of the rim.
    Tally* enclosingMark()
    {
        const auto most = std::ranges::max_element(m_marks, {}, &Tally::onRim);
        return m_rim > 0 && most->onRim * 4 >= m_rim * 3 ? &*most : nullptr;
    }

    /// True if the cells of the other marks are nearly all joined, as the paths of a maze are, and are many
    /// or reach across the map. In a picture, thin lines that do so are walls.
    bool surroundsOneArea(const Tally& outer) const
    {
        const MarkGrid& grid =
            *std::ranges::max_element(m_file->maps, {}, [](const MarkGrid& map) { return map.cells.size(); });
        TerrainGrid terrain(grid.width, grid.height);
        QRect reach;
        forEachCell(grid.bounds(), [&](Cell cell) {
            if (&m_marks[grid.at(cell)] == &outer)
                terrain.set(cell, Terrain::Wall);
            else
                reach |= QRect(cell.x, cell.y, 1, 1);
        });
        const int inner = terrain.count(Terrain::Floor);
        const bool reachesAcross = !outer.mark->colour && reach.width() * 4 >= grid.width * 3 &&
                                   reach.height() * 4 >= grid.height * 3;
        return (inner * 4 >= std::ssize(grid.cells) || reachesAcross) &&
               std::ranges::max(Regions(terrain, Walker::Player).sizes()) * 10 >= inner * 9;
    }

    void findEnclosingWall(bool hadWalls)
    {
        Tally* outer = enclosingMark();
        if (outer == nullptr || outer->isGiven)
            return;
        const Look look = outer->mark->look;
        const auto isRoom = [&](const Tally& entry) {
            return &entry != outer && !isWall(entry) && (isCommon(entry) || isFloor(entry) || !hadWalls);
        };
        // Of the marks with a stated meaning only one is a wall elsewhere: our own cover.
        const bool mayBeWall = !outer->meaning || (look == Look::Solid && !hadWalls);
        if (!mayBeWall || !any(isRoom))
            return;
        const bool hasSolids = any([&](const Tally& entry) {
            return &entry != outer && (isWall(entry) || (entry.mark->look == Look::Solid && isCommon(entry)));
        });
        if (look == Look::Solid || look == Look::Filled ||
            (look == Look::Unknown && (hasFloor() || !hasSolids))) {
            outer->meaning = m_wall;
        } else if (!hadWalls && (m_hasGivenFloor || look == Look::Unknown || surroundsOneArea(*outer))) {
            // A picture is likelier to have a white margin than white walls.
            if (m_hasGivenFloor || !outer->mark->colour || !hasSolids)
                outer->meaning = m_wall;
            m_doubt = "it is not clear whether " + quoted(*outer->mark) +
                      ", which encloses the map, is wall or floor";
        }
    }

    QString doubtAboutTheRest(bool isEnclosed) const
    {
        // Within walls, letters are things on the floor, but numbers and colours may as well be more walls.
        const int64_t rest = count([&](const Tally& entry) {
            const QString& text = entry.mark->text;
            return isUnexplained(entry) &&
                   (!isEnclosed || !hasFloor() || text.size() > 1 || text[0].isDigit());
        });
        const int64_t solids = count([&](const Tally& entry) {
            return isWall(entry) && entry.mark->look == Look::Solid && !entry.mark->colour && isCommon(entry);
        });
        return rest > (hasFloor() ? 0 : 1) || solids > 1 || rareNumbersAddUp() ? unclearWalls : "";
    }

    /// A tileset's walls are many different numbers, each of which may be rare.
    bool rareNumbersAddUp() const
    {
        int64_t rare = 0;
        int64_t walls = 0;
        for (const Tally& entry : m_marks) {
            const bool isOdd = !entry.meaning && entry.mark->look != Look::Empty && !isCommon(entry);
            rare += isOdd && entry.mark->text.toLongLong() != 0 ? entry.cells : 0;
            walls += isWall(entry) ? entry.cells : 0;
        }
        return rare > 6 * std::ssize(m_file->maps) && rare * 5 > walls;
    }

    bool isTile(const Tally& entry) const { return isWall(entry) && entry.mark->look == Look::Filled; }

    bool isGuessedTile(const Tally& entry) const
    {
        return isTile(entry) && !entry.isGiven && !entry.mark->stated;
    }

    /// True if hardly a cell of the mark lies at a map's edge or beside an empty cell.
    bool isShutIn(const Tally& entry) const
    {
        int64_t exposed = entry.onRim;
        for (const MarkGrid& grid : m_file->maps) {
            forEachCell({1, 1, grid.width - 2, grid.height - 2}, [&](Cell cell) {
                const auto isOpen = [&](Direction way) {
                    return isFloor(m_marks[grid.at(stepped(cell, way))]);
                };
                exposed +=
                    &m_marks[grid.at(cell)] == &entry && std::ranges::any_of(allDirections, isOpen) ? 1 : 0;
            });
        }
        return m_rim > 0 && exposed * 10 <= entry.cells;
    }

    /// Making a wall of every tile is wrong if a player stands on one. In a layer that is not named for walls
    /// it is also wrong if it leaves hardly any floor, or if most tiles are of one kind that the others shut
    /// in.
    bool findFloorTile()
    {
        if (count([&](const Tally& entry) { return isTile(entry); }) < 2)
            return false;
        for (const MarkGrid& grid : m_file->maps) {
            for (const MarkGrid::Entity& entity : grid.entities) {
                Tally& ground = m_marks[grid.at(entity.cell)];
                if (m_marks[entity.mark].meaning == Meaning::player() && isGuessedTile(ground)) {
                    ground.meaning = m_floor;
                    return true;
                }
            }
        }
        int64_t walls = 0;
        for (const Tally& entry : m_marks)
            walls += isWall(entry) ? entry.cells : 0;
        Tally& commonest = *std::ranges::max_element(
            m_marks, {}, [&](const Tally& entry) { return isTile(entry) ? entry.cells : 0; });
        const bool isFilling = commonest.cells * 2 > walls && isShutIn(commonest);
        if (m_file->layerChoice != LayerChoice::Only || !isGuessedTile(commonest) ||
            (!isFilling && walls * 10 <= m_cells * 9))
            return false;
        commonest.meaning = m_floor;
        return true;
    }

    const Meaning m_wall = Meaning::of(Terrain::Wall);
    const Meaning m_floor = Meaning::of(Terrain::Floor);
    const MapFile* m_file;
    std::vector<Tally> m_marks;
    int64_t m_cells = 0;
    int64_t m_rim = 0;
    bool m_hasGivenFloor = false;
    bool m_hasGivenWall = false;
    QString m_doubt;
};

} // namespace

Guess guessLegend(const MapFile& file, const Legend& given)
{
    return Guesser(file, given).guess();
}

std::vector<int> countMarks(const MapFile& file)
{
    std::vector<int> counts(file.marks.size());
    for (const MarkGrid& grid : file.maps) {
        for (const MarkId mark : grid.cells)
            ++counts[mark];
        for (const MarkGrid::Entity& entity : grid.entities)
            ++counts[entity.mark];
    }
    return counts;
}

std::vector<MarkId> marksByCount(const std::vector<int>& counts)
{
    std::vector<MarkId> ids(counts.size());
    std::iota(ids.begin(), ids.end(), 0);
    std::erase_if(ids, [&](MarkId id) { return counts[id] == 0; });
    std::ranges::stable_sort(ids, [&](MarkId a, MarkId b) { return counts[a] > counts[b]; });
    return ids;
}

QString describeLegend(const MapFile& file, const Meanings& meanings)
{
    constexpr int mostListed = 12;
    const std::vector<int> counts = countMarks(file);
    QStringList names{Meaning::of(Terrain::Wall).name};
    QHash<QString, QStringList> marks;
    for (const MarkId id : marksByCount(counts)) {
        if (!names.contains(meanings[id].name))
            names << meanings[id].name;
        marks[meanings[id].name] << quoted(file.marks[id]) + " (" + QString::number(counts[id]) + ')';
    }
    QStringList parts;
    for (const QString& name : names) {
        const QStringList all = marks[name];
        if (!all.isEmpty())
            parts << name + " is " + all.mid(0, mostListed).join(", ") +
                         (all.size() > mostListed ? QString(" and %1 more").arg(all.size() - mostListed)
                                                  : "");
    }
    return parts.join("; ");
}

QStringList unusedMarks(const MapFile& file, const Legend& given)
{
    QSet<QString> known{otherMarks.toString()};
    for (const Mark& mark : file.marks)
        known << mark.text << mark.label << (mark.colour ? mark.text.toUpper() : mark.text);
    QStringList unused;
    for (const auto& [key, meaning] : given) {
        if (!known.contains(key))
            unused << key;
    }
    return unused;
}

} // namespace kz
