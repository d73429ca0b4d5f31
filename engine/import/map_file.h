#pragma once

#include "engine/import/meaning.h"
#include "engine/world/problem.h"

#include <QStringList>

/// What every reader of maps produces: grids of marks. A legend then says what the marks mean.
namespace kz {

inline constexpr int maxMapsInFile = 10'000;
inline constexpr int64_t maxCellsInFile = 16 << 20;
inline constexpr int maxMarks = 65'535;

using MarkId = uint16_t;

/// The text of a space, an empty cell or a transparent pixel.
inline constexpr QStringView emptyMark = u"empty";

/// A character, a cell's text, a tile's number, a colour or an entity's name.
struct Mark {
    /// What such a mark is by custom.
    enum class Look : uint8_t {
        Unknown,
        Empty, ///< Floor, as 0 and white are.
        Solid, ///< A wall unless something else is, as X and black are.
        Filled ///< A wall wherever other cells are empty, as a layer's tiles are.
    };

    QString text;
    Look look = Look::Unknown;
    std::optional<Meaning> stated; ///< What the file or its format says that it means.
    QString label;                 ///< The file's name for a number.
    std::optional<uint32_t> colour;
};

struct MarkGrid {
    struct Entity {
        Cell cell;
        MarkId mark;
    };

    QString name;
    int width = 0;
    int height = 0;
    int line = 0;                 ///< Of its first row.
    QString fault;                ///< Why it has no cells. The file's other maps can still be opened.
    std::vector<MarkId> cells;    ///< Row by row.
    std::vector<Entity> entities; ///< Marks that stand on cells, which keep their own marks too.
    std::vector<Spawn> spawns;    ///< Those that the file describes in full.

    Area bounds() const { return cells.empty() ? Area{} : Area{0, 0, width, height}; }
    MarkId at(Cell cell) const { return cells[static_cast<size_t>(cell.y) * width + cell.x]; }
    void set(Cell cell, MarkId mark);
};

/// Thrown by the parts of a reader, and caught by readMaps().
struct MapFault : std::exception {
    explicit MapFault(QString cause, int sourceLine = 0) : message(std::move(cause)), line(sourceLine) {}

    QString message;
    int line;
};

/// How the layer that holds the walls came to be chosen.
enum class LayerChoice : uint8_t { Only, ByName, Asked, Unclear };

class MapFile {
public:
    QString name;
    std::vector<Mark> marks;
    std::vector<MarkGrid> maps;
    QStringList layers; ///< Those that could hold the walls, in a format that has layers.
    QString layer;      ///< The one that the maps were read from.
    LayerChoice layerChoice = LayerChoice::Only;
    std::optional<World> whole; ///< In place of maps, for a file that holds a whole world.
    Problems problems;
    SourceLines lines;

    /// Adds the mark if it is new.
    MarkId idOf(const QString& text);
    /// Makes `empty` the mark 0, which is floor, and has every later mark count as a layer's tile.
    void beginLayerMarks(const QString& empty);
    void addEntity(MarkGrid& grid, Cell cell, const QString& entityName);
    /// A map full of the mark 0; or one with a fault and no cells, if no level can be so large.
    MarkGrid& addMap(const QString& title, int64_t width, int64_t height, int line = 0);
    /// Sets `layers`, `layer` and `layerChoice`, and returns the layer's index. `wanted` may be empty.
    qsizetype chooseLayer(const QStringList& names, const QString& wanted);
    void note(const QString& message, int line = 0) { problems.push_back({Severity::Note, message, line}); }
    void warn(const QString& message, int line = 0)
    {
        problems.push_back({Severity::Warning, message, line});
    }

private:
    QHash<QString, MarkId> m_ids;
    Mark::Look m_newLook = Mark::Look::Unknown;
    int64_t m_cells = 0;
};

/// True for a name such as "Walls", "CollisionLayer" or "Obstacles".
bool isNamedForWalls(const QString& name);
/// What a tile's type, a value's label or an entity's name plainly means, such as "walls" or "PlayerStart".
std::optional<Meaning> meaningOfLabel(const QString& label);
/// A name that a world or a level may have.
QString usableName(QString name);

} // namespace kz
