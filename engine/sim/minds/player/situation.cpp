#include "engine/sim/minds/player/situation.h"

#include "engine/sim/rules/weapons.h"

namespace kz {

Situation::Situation(const Atlas& known, const BotMemory& remembered, const PageView& seen,
                     const SkillTraits& traits, int odds, GameTime delay)
    : atlas(known)
    , world(*known.world)
    , memory(remembered)
    , view(seen)
    , self(seen.self)
    , skill(traits)
    , map(known.maps[self.level])
    , bounds(world.levels[self.level].terrain.bounds())
    , wantedOdds(odds)
    , lag(delay)
    , fighter(Fighter::of(world, self, Terrain::Floor))
{
    if (const auto index = weaponOf(atlas.links, self)) {
        const WeaponType& type = world.weapons[*index];
        weapon = type.damage > 0 && (!type.isLaid() || type.blast > 0) ? &type : nullptr;
        usesAmmo = atlas.links.weapons[*index].ammo.has_value();
    }
    carriesFlag = std::ranges::any_of(self.holds, [this](const Holding& holding) {
        return atlas.links.items[holding.item].team.has_value();
    });
}

int Situation::clearRun(Cell from, Direction direction, int most) const
{
    int run = 0;
    for (Cell cell = stepped(from, direction); run < most && groundAt(cell).like != Terrain::Wall;
         cell = stepped(cell, direction))
        ++run;
    return run;
}

const SeenBody* Situation::blockerAt(Cell cell) const
{
    for (const SeenBody& body : view.others) {
        if (body.cell == cell && (isEnemy(body) || world.rules.friendlyFire))
            return isSheltered(cell) ? nullptr : &body;
    }
    return nullptr;
}

const SeenBody* Situation::find(EntityId id) const
{
    const auto found = std::ranges::lower_bound(view.others, id, {}, &SeenBody::id);
    return found != view.others.end() && found->id == id ? &*found : nullptr;
}

bool Situation::canUse(TileId tile) const
{
    const Links::OfTile& links = atlas.links.tiles[tile];
    return (!links.team || links.team == self.team) && (!links.takes || self.held(*links.takes) > 0);
}

bool Situation::canBreak(TileId tile) const
{
    const Atlas::TileFacts& facts = atlas.tiles[tile];
    return weapon != nullptr && facts.health > 0 && facts.like == Terrain::Wall && !atlas.keepsMoving();
}

int Situation::chanceAgainst(const SeenBody& body, bool onCover) const
{
    const Weights weights = weigh(world, fighter, {body.mob, body.health, onCover, body.heldBonus});
    return atlas.chanceToWin(weights.attacker.total(), weights.defender.total());
}

bool Situation::wouldFight(const SeenBody& body, bool onCover) const
{
    // A shot risks nothing, so one who has plenty wants better odds.
    const bool canShoot = weapon != nullptr && !weapon->isLaid() && !usesAmmo;
    const int wanted = canShoot || carriesFlag ? std::min(950, wantedOdds * 13 / 10) : wantedOdds;
    const bool mustStop = body.flagOf && body.flagOf == self.team;
    // However impatient, it does not throw its life away. A mob may be the only way on.
    const int least = body.mob ? 20 : 150;
    return isEnemy(body) && !body.shielded &&
           chanceAgainst(body, onCover) >= std::max(least, mustStop ? wanted / 3 : wanted);
}

int Situation::berthFor(const SeenBody& body) const
{
    if (!isEnemy(body) || self.shielded || (body.mob && !world.mobs[*body.mob].attacks()))
        return 0;
    // A mob strikes diagonally too, and a player only when the odds suit it.
    if (body.mob)
        return chanceAgainst(body) < wantedOdds ? 2 : 0;
    if (chanceAgainst(body) >= std::min(wantedOdds, 400))
        return 0;
    return weapon != nullptr ? 1 : 3;
}

} // namespace kz
