#include "engine/balance/playtest_plan.h"

namespace kz {

PlaytestPlan::PlaytestPlan(SharedWorld sharedWorld, PlaytestSettings chosen)
    : world(std::move(sharedWorld))
    , settings(std::move(chosen))
    , atlas(world->format() > 1 ? std::make_shared<const Atlas>(world) : nullptr)
{
    if (!settings.handicap || !atlas)
        return;
    const Handicap& handicap = *settings.handicap;
    for (size_t index = 0; index < world->items.size(); ++index) {
        const ItemType& item = world->items[index];
        deniedItems[index] =
            item.name == handicap.item || (!item.weapon.isEmpty() && item.weapon == handicap.weapon);
    }
    auto poorer = std::make_shared<World>(*world);
    if (poorer->player.weapon == handicap.weapon)
        poorer->player.weapon.clear();
    for (Level& level : poorer->levels) {
        std::erase_if(level.spawns, [this](const Spawn& spawn) {
            const auto item = world->findItem(spawn.what);
            return item && deniedItems[*item];
        });
    }
    handicappedAtlas = std::make_shared<const Atlas>(poorer);
}

uint64_t PlaytestPlan::seedOf(int game) const
{
    // Neighbouring seeds must not share games, and the first game is the seed's own.
    uint64_t seed = settings.seed;
    for (Random random(seed); game > 0; --game)
        seed = random.next();
    return seed;
}

bool PlaytestPlan::isHandicapped(int game, int bot) const
{
    const int bots = std::min(settings.bots, world->rules.maxPlayers);
    const int sides = world->teams.empty() ? bots : std::min(bots, static_cast<int>(world->teams.size()));
    return settings.handicap && (bot + game) % sides < std::max(1, sides / 2);
}

Skill PlaytestPlan::skillOf(int game, int bot) const
{
    if (isHandicapped(game, bot) && settings.handicap->skill)
        return *settings.handicap->skill;
    // Where each bot is a side, they take turns at being the experts.
    return settings.skill.value_or(skillInCrowd(*world, bot + (world->teams.empty() ? game : 0)));
}

void PlaytestPlan::hideDenied(PageView& view) const
{
    const auto isDenied = [this](const SeenItem& item) { return deniedItems[item.type]; };
    for (const SeenItem& item : view.items) {
        if (isDenied(item) && item.cell != view.self.cell)
            view.tiles[view.page.indexOf(item.cell)] = Tile(Terrain::Water).id;
    }
    std::erase_if(view.items, isDenied);
}

} // namespace kz
