#include "engine/import/map_file.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/words.h"

#include <QRegularExpression>

namespace kz {
namespace {

constexpr const char* wallsInAName = R"((?i)wall(?!paper)|colli[sd]|obstacle)";
constexpr const char* solidAsAName = R"((?i)(\A|/)\s*solids?(\b|_|layer))";

/// The names that fit the strictest pattern that any fits.
QStringList bestMatches(const QStringList& names, const QStringList& patterns)
{
    for (const QString& pattern : patterns) {
        if (QStringList fitting = names.filter(QRegularExpression(pattern)); !fitting.isEmpty())
            return fitting;
    }
    return {};
}

} // namespace

void MarkGrid::set(Cell cell, MarkId mark)
{
    if (bounds().contains(cell))
        cells[static_cast<size_t>(cell.y) * width + cell.x] = mark;
}

MarkId MapFile::idOf(const QString& text)
{
    if (const auto known = m_ids.constFind(text); known != m_ids.cend())
        return *known;
    if (marks.size() >= maxMarks)
        throw MapFault(QString("the file has too many different marks; the limit is %1").arg(maxMarks));
    marks.push_back({text.isEmpty() ? emptyMark.toString() : text, m_newLook});
    return m_ids[text] = static_cast<MarkId>(marks.size() - 1);
}

void MapFile::beginLayerMarks(const QString& empty)
{
    const MarkId id = idOf(empty);
    marks[id] = {empty, Mark::Look::Empty, Meaning::of(Terrain::Floor)};
    m_newLook = Mark::Look::Filled;
}

void MapFile::addEntity(MarkGrid& grid, Cell cell, const QString& entityName)
{
    const MarkId id = idOf(usableName(entityName));
    if (!marks[id].stated)
        marks[id].stated = meaningOfLabel(entityName) == Meaning::player() ? Meaning::player() : Meaning{};
    grid.entities.push_back({cell, id});
}

MarkGrid& MapFile::addMap(const QString& title, int64_t width, int64_t height, int line)
{
    if (maps.size() >= maxMapsInFile)
        throw MapFault(QString("the file has too many maps; the limit is %1").arg(maxMapsInFile), line);
    MarkGrid& grid = maps.emplace_back(MarkGrid{.name = usableName(title), .line = line});
    // A map one cell wide is no level, but it can be pasted.
    if (std::min(width, height) < 1 || std::max(width, height) > maxLevelSide) {
        grid.fault = levelSizeFault(width, height).value_or("");
        return grid;
    }
    m_cells += width * height;
    if (m_cells > maxCellsInFile)
        throw MapFault(QString("the file's maps have too many cells; the limit is %1").arg(maxCellsInFile),
                       line);
    grid.width = static_cast<int>(width);
    grid.height = static_cast<int>(height);
    grid.cells.resize(width * height);
    return grid;
}

qsizetype MapFile::chooseLayer(const QStringList& names, const QString& wanted)
{
    const QString exact = "\\A" + QRegularExpression::escape(wanted) + "\\z";
    const QStringList fitting = wanted.isEmpty()
                                    ? bestMatches(names, {R"((?i)(\A|/)\s*(walls?|collisions?)( #\d+)?\s*\z)",
                                                          wallsInAName, solidAsAName})
                                    : bestMatches(names, {exact, "(?i)" + exact});
    layers = names;
    layer = fitting.value(0, names.front());
    if (fitting.size() == 1)
        layerChoice = wanted.isEmpty() ? LayerChoice::ByName : LayerChoice::Asked;
    else
        layerChoice = wanted.isEmpty() && names.size() == 1 ? LayerChoice::Only : LayerChoice::Unclear;
    return names.indexOf(layer);
}

bool isNamedForWalls(const QString& name)
{
    static const QRegularExpression walls(QString("%1|%2").arg(wallsInAName, solidAsAName));
    return name.contains(walls);
}

std::optional<Meaning> meaningOfLabel(const QString& label)
{
    static const std::vector<std::pair<QRegularExpression, Meaning>> words{
        {QRegularExpression(R"((?i)\A(walls?|solids?|collisions?|colliders?|obstacles?)\z)"),
         Meaning::of(Terrain::Wall)},
        {QRegularExpression(R"((?i)\A(floors?|paths?|grass|ladders?)\z)"), Meaning::of(Terrain::Floor)},
        {QRegularExpression(R"((?i)\Awater\z)"), Meaning::of(Terrain::Water)},
        {QRegularExpression(R"((?i)\Alava\z)"), {Meaning::Kind::Tile, "Lava"}},
        {QRegularExpression(R"((?i)\Acover\z)"), Meaning::of(Terrain::Cover)},
        {QRegularExpression(R"((?i)\Asanctuary\z)"), Meaning::of(Terrain::Sanctuary)},
        {QRegularExpression(R"((?i)\A(player|hero)[ _]?((start|spawn)[ _]?(point)?)?\z)"), Meaning::player()},
    };
    for (const auto& [word, meaning] : words) {
        if (!label.isEmpty() && label.contains(word))
            return meaning;
    }
    return std::nullopt;
}

QString usableName(QString name)
{
    name = truncated(withoutControls(name).trimmed(), maxNameLength);
    return name.isEmpty() ? "Untitled" : name;
}

} // namespace kz
