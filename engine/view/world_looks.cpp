#include "engine/view/world_looks.h"

namespace kz {

int artFrameOf(const GameView& view)
{
    const int ticksAFrame = std::max(1, view.world->rules.tickRate * artFrameMs / 1000);
    return static_cast<int>(view.tick / ticksAFrame % 2);
}

WorldLooks::WorldLooks(const World& world)
    : m_isGame(world.format() > 1)
    , m_player(appearanceOfPlayer(world))
    , m_flame(appearanceOfFlame(world))
    , m_tiles(appearancesOfTiles(world))
{
    if (const auto trail = world.findTile(world.player.trail.tile)) {
        m_trail = m_tiles[trail->id];
        m_trail->ground = nullptr;
    }
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        m_mobs.push_back(appearanceOfMob(world, mob));
    for (int item = 0; item < std::ssize(world.items); ++item)
        m_items.push_back(appearanceOfItem(world, item));
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon)
        m_shots.push_back(appearanceOfShot(world, weapon, Direction::Right));
    for (int team = 0; team < std::ssize(world.teams); ++team)
        m_teams.push_back(teamColour(world, team));
}

Appearance WorldLooks::ofBody(const Body& body) const
{
    if (body.role == Role::Mob)
        return m_mobs[body.type].facing(body.facing);
    if (!m_isGame)
        return m_player;
    // Where all are one team, its colour would tell nobody apart.
    const bool byTeam = body.team && m_teams.size() > 1;
    return m_player.tinted(byTeam ? m_teams[*body.team] : playerColour(body.colour)).facing(body.facing);
}

uint32_t WorldLooks::colourOf(const Side& side) const
{
    return side.team ? m_teams[*side.team] : playerColour(side.colour);
}

} // namespace kz
