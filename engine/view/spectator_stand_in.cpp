#include "engine/view/spectator_stand_in.h"

#include "engine/sim/ground.h"
#include "engine/world/cells.h"
#include "engine/world/parameters.h"

namespace kz {
namespace {

MobType figureFor(const QString& name, const Appearance& appearance)
{
    return {.name = name,
            .behaviour = Behaviour::Idle,
            .health = 1,
            .glyph = appearance.nearestGlyph,
            .colour = appearance.colour};
}

/// Its mobs are the world's, and then as many of the items and the weapons as there is room for.
World inFormatOne(const stream::Looks& looks)
{
    const World& world = *looks.world();
    World plain{world.name, world.rules, world.player, world.mobs, world.levels};
    for (const GroupInfo& info : allGroups) {
        for (const Parameter& parameter : parametersOf(info.group, 2)) {
            for (int index = 0, count = countOf(plain, info.group); index < count; ++index)
                parameter.setValue(plain, index, parameter.defaultValue());
        }
    }
    for (Level& level : plain.levels) {
        forEachCell(level.terrain.bounds(), [&](Cell cell) {
            level.terrain.set(cell, looks.standInFor(level.terrain.tileAt(cell)));
        });
    }
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob) {
        const Appearance appearance = appearanceOfMob(world, mob);
        plain.mobs[mob].glyph = appearance.nearestGlyph;
        plain.mobs[mob].colour = appearance.colour;
    }
    for (int item = 0; item < std::ssize(world.items); ++item)
        plain.mobs.push_back(figureFor(world.items[item].name, appearanceOfItem(world, item)));
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon)
        plain.mobs.push_back(
            figureFor(world.weapons[weapon].name, appearanceOfShot(world, weapon, Direction::Right)));
    plain.mobs.resize(std::min<size_t>(plain.mobs.size(), maxMobTypes));
    return plain;
}

} // namespace

void SpectatorStandIn::followGround(const GameView& view)
{
    const bool isNewWorld = !m_looks || m_looks->world() != view.world;
    if (isNewWorld)
        m_unchanged = inFormatOne(m_looks.emplace(view.world));
    else if (m_changedCells == view.changedCells)
        return;
    m_changedCells = view.changedCells;
    World now = m_unchanged;
    const Links links(*view.world);
    for (const ChangedCell& changed : view.changedCells) {
        if (changed.present)
            now.levels[changed.level].terrain.set(changed.cell,
                                                  m_looks->standInFor(tileOf(changed, *view.world, links)));
    }
    if (!m_world || *m_world != now)
        m_world = std::make_shared<const World>(std::move(now));
}

GameView SpectatorStandIn::of(const GameView& view)
{
    followGround(view);
    GameView shown{{}, m_world, view.tick, view.paused, view.bodies, view.notice, {}, view.clients};

    // A thing keeps its place in its pool, so it keeps its id here for as long as the lists before it do not
    // grow.
    const auto add = [&](bool isShown, size_t type, uint8_t level, Cell cell) {
        if (shown.bodies.size() >= maxEntities)
            return;
        Body& body = shown.bodies.emplace_back();
        if (isShown && type < m_world->mobs.size())
            body = {.role = Role::Mob,
                    .alive = true,
                    .type = static_cast<uint8_t>(type),
                    .level = level,
                    .cell = cell,
                    .health = 1,
                    .name = m_world->mobs[type].name};
    };
    const World& world = *view.world;
    for (const Item& item : view.items)
        add(item.isLying(), world.mobs.size() + item.type, item.level, item.cell);
    for (const Shot& shot : view.shots) {
        add(shot.present && world.weapons[shot.weapon].isLaid(),
            world.mobs.size() + world.items.size() + shot.weapon, shot.level, shot.cell);
    }

    for (const Event& event : view.events) {
        if (event.type < EventType::Pickup)
            shown.events.push_back(event);
        else if (isNews(event.type))
            shown.events.push_back({.type = EventType::Announcement, .text = event.describe()});
    }
    return shown;
}

} // namespace kz
