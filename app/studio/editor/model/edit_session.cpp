#include "app/studio/editor/model/edit_session.h"

#include "app/studio/editor/model/world_edits.h"

#include <QUndoStack>

namespace kz {
namespace {

ThingRef firstPlaced(const World& world)
{
    return {world.mobs.empty() ? ThingKind::Player : ThingKind::Mob};
}

/// The level on which two worlds differ, if there is just one.
std::optional<int> onlyChangedLevel(const World& before, const World& after)
{
    if (before.levels.size() != after.levels.size())
        return std::nullopt;
    std::vector<int> differing;
    for (int index = 0; index < std::ssize(after.levels); ++index) {
        if (before.levels[index] != after.levels[index])
            differing.push_back(index);
    }
    return differing.size() == 1 && before.mobs == after.mobs ? std::optional(differing.front())
                                                              : std::nullopt;
}

/// For each tile of `before`, the same in `after`, perhaps renamed, or else the terrain that it was like.
std::vector<Tile> tilesNowOf(const World& before, const World& after)
{
    std::vector<Tile> tiles;
    tiles.reserve(before.tileCount());
    for (int index = 0; index < before.tileCount(); ++index) {
        const auto id = static_cast<TileId>(index);
        const Tile nameless = before.tileCount() == after.tileCount() ? after.tile(id) : before.tile(id).like;
        tiles.push_back(after.findTile(before.tileName(id)).value_or(nameless));
    }
    return tiles;
}

} // namespace

EditSession::EditSession(WorldDocument& edited, QObject* parent)
    : QObject(parent)
    , m_document(edited)
    , m_world(edited.sharedWorld())
    , m_level(m_world->startLevel())
    , m_thing(ThingRef::ofTile(Brush().tile.id))
    , m_placed(firstPlaced(*m_world))
    , m_group{{}, CellSet(level().terrain.bounds())}
{
    connect(&edited, &WorldDocument::changed, this, &EditSession::followDocument);
    connect(&edited, &WorldDocument::wasReset, this, [this] {
        m_placed = firstPlaced(*m_world);
        m_thing = m_thing.isPainted() ? m_thing : m_placed;
        enterLevel(m_world->startLevel());
        emit changed();
    });
}

void EditSession::followDocument()
{
    const SharedWorld before = std::exchange(m_world, m_document.sharedWorld());
    const Level& old = before->levels[m_level];
    const int history = m_document.undoStack()->index();
    const bool undone = history < std::exchange(m_historyIndex, history);

    // What is chosen is followed by name, and through a rename by position.
    m_thing = followThing(*before, *m_world, m_thing);
    m_placed = followThing(*before, *m_world, m_placed);
    if (before->tiles != m_world->tiles) {
        const std::vector<Tile> tiles = tilesNowOf(*before, *m_world);
        m_brush.tile = tiles[m_brush.tile.id];
        if (m_brush.stamp)
            m_brush.stamp->replaceTiles(tiles);
        if (m_thing.isPainted())
            m_thing = ThingRef::ofTile(m_brush.tile.id);
    }
    const auto namesake = m_world->findLevel(old.name);
    m_level = namesake.value_or(std::min(m_level, static_cast<int>(m_world->levels.size()) - 1));

    // An undo on another level would otherwise go unseen.
    const int wanted = undone ? onlyChangedLevel(*before, *m_world).value_or(m_level) : m_level;
    const bool gone = !namesake && before->levels.size() != m_world->levels.size();
    if (gone || wanted != m_level)
        enterLevel(wanted);
    if (level().terrain.bounds() != m_group.cells.grid())
        m_group.cells = CellSet(level().terrain.bounds());
    if (level().spawns.size() != old.spawns.size() || level().portals.size() != old.portals.size())
        dropObjects();
    // Undo has taken the objects back, but not the selection.
    if (undone && !m_group.objects.empty())
        m_group.cells = CellSet(level().terrain.bounds());
    emit changed();
}

void EditSession::dropObjects()
{
    if (!m_group.objects.empty())
        m_group = {{}, CellSet(level().terrain.bounds())};
}

void EditSession::enterLevel(int index)
{
    m_level = index;
    m_group = {{}, CellSet(level().terrain.bounds())};
    emit levelSwitched();
}

void EditSession::setLevel(int index)
{
    if (index == m_level || index < 0 || index >= std::ssize(m_world->levels))
        return;
    enterLevel(index);
    emit changed();
}

void EditSession::setTool(ToolKind kind)
{
    m_tool = kind;
    if (kind == ToolKind::Spawn)
        m_thing = m_placed;
    else if (kind <= ToolKind::Fill)
        m_thing = ThingRef::ofTile(m_brush.tile.id);
    if (kind < ToolKind::Objects)
        dropObjects();
    m_held.reset();
    emit changed();
}

void EditSession::changeBrush(const std::function<void(Brush&)>& change)
{
    change(m_brush);
    emit changed();
}

void EditSession::pickTile(Tile tile)
{
    m_brush.tile = tile;
    m_brush.stamp.reset();
    setTool(m_tool == ToolKind::Eraser || m_tool > ToolKind::Fill ? ToolKind::Brush : m_tool);
}

void EditSession::pickStamp(const Stamp& stamp)
{
    if (stamp.cells().count() == 1) {
        pickTile(stamp.terrain().tileAt({stamp.cells().extent().x, stamp.cells().extent().y}));
    } else if (!stamp.cells().isEmpty()) {
        m_brush.stamp = stamp;
        setTool(m_tool == ToolKind::Eraser || m_tool > ToolKind::Fill ? ToolKind::Brush : m_tool);
    }
}

void EditSession::setThing(ThingRef chosen)
{
    m_thing = chosen;
    if (chosen.isPainted())
        m_brush.tile = m_world->tile(chosen.tileId());
    else if (chosen.isPlaced())
        m_placed = chosen;
    emit changed();
}

void EditSession::pickThing(ThingRef chosen)
{
    if (chosen.isPainted()) {
        pickTile(m_world->tile(chosen.tileId()));
        return;
    }
    m_tool = chosen.isPlaced() ? ToolKind::Spawn : ToolKind::Objects;
    m_held.reset();
    setThing(chosen);
}

std::optional<int> EditSession::mobIndex() const
{
    return mob() ? std::optional(m_placed.index) : std::nullopt;
}

void EditSession::setGroup(ObjectGroup chosen)
{
    std::erase_if(chosen.objects, [this](ObjectRef one) {
        const bool isSpawn = one.kind == ObjectRef::Kind::Spawn;
        return one.index >= (isSpawn ? std::ssize(level().spawns) : std::ssize(level().portals));
    });
    std::ranges::sort(chosen.objects);
    chosen.objects.erase(std::unique(chosen.objects.begin(), chosen.objects.end()), chosen.objects.end());
    if (chosen.cells.grid() != level().terrain.bounds())
        chosen.cells = CellSet(level().terrain.bounds());
    m_group = std::move(chosen);
    if (!m_group.objects.empty() && m_tool < ToolKind::Objects)
        m_tool = ToolKind::Objects;
    if (spawn())
        m_thing = m_placed = thingPlacedBy(*m_world, *spawn()).value_or(ThingRef());
    emit changed();
}

void EditSession::setSelection(CellSet cells)
{
    setGroup({m_group.objects, std::move(cells)});
}

std::optional<ObjectRef> EditSession::object() const
{
    return m_group.objects.size() == 1 ? std::optional(m_group.objects.front()) : std::nullopt;
}

const Spawn* EditSession::spawn() const
{
    return object() && object()->kind == ObjectRef::Kind::Spawn ? &level().spawns[object()->index] : nullptr;
}

const Portal* EditSession::portal() const
{
    return object() && object()->kind == ObjectRef::Kind::Portal ? &level().portals[object()->index]
                                                                 : nullptr;
}

void EditSession::setObject(std::optional<ObjectRef> chosen)
{
    dropObjects();
    setGroup(chosen ? ObjectGroup{{*chosen}} : m_group);
}

void EditSession::hold(std::optional<Clipping> clipping)
{
    m_held = std::move(clipping);
    if (m_held)
        m_tool = ToolKind::Objects;
    setGroup({});
}

void EditSession::editLevel(const QString& name, const std::function<void(Level&)>& change, Step step)
{
    m_document.edit(
        name, [&](World& edited) { change(edited.levels[m_level]); }, step);
}

void EditSession::editSpawn(const QString& name, const std::function<void(Spawn&)>& change, Step step)
{
    if (spawn())
        editLevel(
            name, [&](Level& edited) { change(edited.spawns[object()->index]); }, step);
}

void EditSession::editPortal(const QString& name, const std::function<void(Portal&)>& change, Step step)
{
    if (!portal())
        return;
    Portal wanted = *portal();
    change(wanted);
    if (wanted.at == portal()->at || !level().portalAt(wanted.at))
        editLevel(
            name, [&](Level& edited) { edited.portals[object()->index] = wanted; }, step);
}

void EditSession::addLevel(const QString& name, const TerrainGrid& terrain, const QString& levelName)
{
    if (m_world->levels.size() >= maxLevels) {
        emit refused(QString("A world can have at most %1 levels.").arg(maxLevels));
        return;
    }
    const int index = m_level + 1;
    m_document.edit(name, [&](World& edited) {
        edited.levels.insert(edited.levels.begin() + index,
                             {.name = freeLevelName(edited, levelName), .terrain = terrain});
    });
    setLevel(index);
}

Stamp EditSession::masked(const Stamp& sheet) const
{
    if (m_group.cells.isEmpty() && !m_brush.mirrorX && !m_brush.mirrorY)
        return sheet;
    const Area bounds = level().terrain.bounds();
    Stamp result(bounds);
    // A cell and its reflections are written together, so a stamp across an axis still comes out even.
    sheet.cells().forEach([&](Cell cell) {
        if (!m_group.cells.isEmpty() && !m_group.cells.contains(cell))
            return;
        const Tile tile = sheet.terrain().tileAt(cell);
        const Cell far{m_brush.mirrorX ? bounds.width - 1 - cell.x : cell.x,
                       m_brush.mirrorY ? bounds.height - 1 - cell.y : cell.y};
        result.put(cell, tile);
        if (far == cell)
            return;
        for (const Cell reflection : {far, Cell{far.x, cell.y}, Cell{cell.x, far.y}})
            result.put(reflection, tile);
    });
    return result;
}

void EditSession::paint(const QString& name, const Stamp& sheet, Step step)
{
    const Stamp touched = masked(sheet);
    if (touched.cells().isEmpty() && !sheet.cells().isEmpty())
        emit notice("Painting keeps to the selection. Press Escape to select nothing.");
    editLevel(
        name, [&](Level& edited) { touched.pressOnto(edited.terrain); }, step);
}

void EditSession::reveal(int index, Cell cell)
{
    setLevel(index);
    emit revealed(cell);
}

} // namespace kz
