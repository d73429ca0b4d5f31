#pragma once

#include "app/studio/document/world_document.h"
#include "app/studio/editor/model/brush.h"
#include "app/studio/editor/model/clipping.h"
#include "app/studio/editor/model/things.h"

namespace kz {

/// Those up to Fill draw terrain; those from Objects on work with spawns and portals.
enum class ToolKind {
    Brush,
    Eraser,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Picker,
    Select,
    Wand,
    Objects,
    Spawn,
    Route,
    Portal
};

/// What the user is working on and with: none of it is saved, or undone. Its indices are valid whenever it
/// signals, whatever has happened to the document.
class EditSession : public QObject {
    Q_OBJECT

public:
    explicit EditSession(WorldDocument& edited, QObject* parent = nullptr);

    WorldDocument& document() const { return m_document; }
    const World& world() const { return *m_world; }

    int levelIndex() const { return m_level; }
    const Level& level() const { return m_world->levels[m_level]; }
    void setLevel(int index);

    ToolKind tool() const { return m_tool; }
    void setTool(ToolKind kind);

    const Brush& brush() const { return m_brush; }
    void changeBrush(const std::function<void(Brush&)>& change);
    /// These also take up the brush tool, unless the present one can paint with it.
    void pickTile(Tile tile);
    void pickStamp(const Stamp& stamp);

    /// What is chosen in the palette. Taking up a tool that paints or places chooses what it works with.
    ThingRef thing() const { return m_thing; }
    /// Chooses it, and leaves the tool alone.
    void setThing(ThingRef chosen);
    /// Chooses it, and takes up a tool that paints or places it.
    void pickThing(ThingRef chosen);
    /// What the spawn tool places: the player start, mob or item that was chosen last.
    ThingRef placed() const { return m_placed; }
    /// That, if it is a mob.
    std::optional<int> mobIndex() const;
    const MobType* mob() const
    {
        return m_placed.kind == ThingKind::Mob ? &m_world->mobs[m_placed.index] : nullptr;
    }

    /// The selected cells and the chosen objects. Objects take those cells with them.
    const ObjectGroup& group() const { return m_group; }
    void setGroup(ObjectGroup chosen);
    const CellSet& selection() const { return m_group.cells; }
    void setSelection(CellSet cells);

    /// The chosen object, if there is just one.
    std::optional<ObjectRef> object() const;
    const Spawn* spawn() const;
    const Portal* portal() const;
    /// Choosing a spawn chooses what it places as well.
    void setObject(std::optional<ObjectRef> chosen);

    /// What has been pasted, and follows the pointer until it is put down or another tool is taken up.
    const std::optional<Clipping>& held() const { return m_held; }
    void hold(std::optional<Clipping> clipping);

    void editLevel(const QString& name, const std::function<void(Level&)>& change, Step step = Step::Whole);
    /// These edit the chosen object, and do nothing if there is none of that kind.
    void editSpawn(const QString& name, const std::function<void(Spawn&)>& change, Step step = Step::Whole);
    void editPortal(const QString& name, const std::function<void(Portal&)>& change, Step step = Step::Whole);
    /// Adds a level after the current one, and goes to it.
    void addLevel(const QString& name, const TerrainGrid& terrain, const QString& levelName = "Level 1");

    /// What painting `sheet`, which is the size of the level, would touch: kept to the selection, then
    /// mirrored.
    Stamp masked(const Stamp& sheet) const;
    void paint(const QString& name, const Stamp& sheet, Step step = Step::Whole);

    /// Goes to a cell of any level, and points it out.
    void reveal(int index, Cell cell);

signals:
    /// The world, or any of the session's own state, has changed.
    void changed();
    /// Just before changed(), when the current level is another one.
    void levelSwitched();
    void revealed(kz::Cell cell);
    void notice(const QString& text);
    /// Why something that the user asked for was not done.
    void refused(const QString& cause);

private:
    void followDocument();
    void enterLevel(int index);
    void dropObjects();

    WorldDocument& m_document;
    SharedWorld m_world;
    int m_historyIndex = 0;
    int m_level;
    ThingRef m_thing;
    ThingRef m_placed;
    ToolKind m_tool = ToolKind::Brush;
    Brush m_brush;
    ObjectGroup m_group;
    std::optional<Clipping> m_held;
};

} // namespace kz
