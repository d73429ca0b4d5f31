#include "engine/world/pieces.h"
#include "engine/world/words.h"

namespace kz {
namespace {

/// Named after the figure that such mobs usually have.
Piece mobPiece(Behaviour behaviour)
{
    MobType mob{.name = capitalised(glyphNames[static_cast<size_t>(infoOf(behaviour).glyph)]),
                .behaviour = behaviour};
    if (behaviour == Behaviour::Guard || behaviour == Behaviour::Flee)
        mob.sight = 5;
    return {.name = mob.name, .help = infoOf(behaviour).help, .mobs = {mob}};
}

} // namespace

const std::vector<Piece>& allPieces()
{
    // The first eight are legendPieces().
    // clang-format off
    static const std::vector<Piece> pieces{
        {.name = "Door", .help = "A wall that opens for a player who brings its key.",
         .tiles = {{.name = "Door", .mark = 'D', .like = Terrain::Wall, .says = "It needs a key.", .takes = "Key", .opens = "Door", .colour = 0xc8893c}},
         .items = {{.name = "Key", .carry = 9, .onDeath = OnDeath::Dropped, .colour = 0xf0d040}}},
        {.name = "Crate", .help = "A wall that shots and blasts wear down.",
         .tiles = {{.name = "Crate", .mark = 'x', .like = Terrain::Wall, .health = 20, .colour = 0x9c7448}}},
        {.name = "Lava", .help = "Burns whoever stands in it.",
         .tiles = {{.name = "Lava", .mark = '^', .damage = 25, .colour = 0xf06428}}},
        {.name = "Exit", .help = "Worth ten points to each player who reaches it.",
         .tiles = {{.name = "Exit", .mark = '>', .says = "You found the exit.", .points = 10, .colour = 0x58d08c}},
         .match = MatchRules{.points = 10}},
        {.name = "Potion", .help = "Gives back 50 health.",
         .items = {{.name = "Potion", .heal = 50, .colour = 0xf078b4}}},
        {.name = "Treasure", .help = "Worth a point.",
         .items = {{.name = "Treasure", .points = 1, .colour = 0xffc83c}}},
        mobPiece(Behaviour::Wander),
        mobPiece(Behaviour::Hunt),

        {.name = "Lever", .help = "Opens every cell of its gate on the same level.",
         .tiles = {{.name = "Lever", .mark = 'L', .says = "Somewhere a gate opens.", .opens = "Gate"},
                   {.name = "Gate", .mark = 'G', .like = Terrain::Wall, .says = "A lever opens this."}}},
        {.name = "Sign", .help = "Says a line to whoever walks into it.",
         .tiles = {{.name = "Sign", .mark = '?', .like = Terrain::Wall, .says = "Welcome."}}},
        {.name = "Checkpoint", .help = "Whoever touches it starts there after a death.",
         .tiles = {{.name = "Checkpoint", .mark = 'C', .says = "If you fall, you will wake here.", .checkpoint = true}}},
        {.name = "Flags", .help = "Two teams, each with a flag and a base. Carrying the other's flag home scores a point.",
         .tiles = {{.name = "Red base", .mark = 'r', .team = "Red", .takes = "Blue flag", .points = 1, .art = "base"},
                   {.name = "Blue base", .mark = 'b', .team = "Blue", .takes = "Red flag", .points = 1, .art = "base"}},
         .items = {{.name = "Red flag", .carry = 1, .onDeath = OnDeath::Dropped, .team = "Red", .art = "flag"},
                   {.name = "Blue flag", .carry = 1, .onDeath = OnDeath::Dropped, .team = "Blue", .art = "flag"}},
         .teams = {{"Red"}, {"Blue"}},
         .match = MatchRules{.points = 3, .seconds = 600}},
        {.name = "Plain tile", .help = "A tile that does nothing yet: for scenery, or for rules of your own.",
         .tiles = {{.name = "Tile", .mark = ',', .art = "flagstones"}}},

        {.name = "Sword", .help = "Adds 80 to the weight of whoever holds it, in every fight.",
         .items = {{.name = "Sword", .carry = 1, .bonus = 80 * milli, .onDeath = OnDeath::Kept}}},
        {.name = "Bow", .help = "Lets its holder shoot, as long as there are arrows.",
         .items = {{.name = "Bow", .carry = 1, .weapon = "Bow", .onDeath = OnDeath::Kept},
                   {.name = "Arrows", .carry = 40, .amount = 10, .onDeath = OnDeath::Dropped}},
         .weapons = {{.name = "Bow", .damage = 35, .reloadMs = 450, .speed = 20, .ammo = "Arrows", .art = "arrow"}}},
        {.name = "Bomb", .help = "Fire lays one, and two seconds later it goes off in four directions.",
         .items = {{.name = "Bombs", .carry = 9, .amount = 3, .weapon = "Bomb", .onDeath = OnDeath::Dropped}},
         .weapons = {{.name = "Bomb", .damage = 100, .reloadMs = 800, .speed = 0, .blast = 2, .ammo = "Bombs"}}},
        {.name = "Plain item", .help = "An item that can be carried, and does nothing yet.",
         .items = {{.name = "Item", .carry = 1}}},

        mobPiece(Behaviour::Guard),
        mobPiece(Behaviour::Patrol),
        mobPiece(Behaviour::Flee),
        mobPiece(Behaviour::Idle),
        {.name = "Nest", .help = "Breeds rats until it is killed.",
         .mobs = {{.name = "Nest", .behaviour = Behaviour::Idle, .health = 80, .breeds = {"Rat", 4000, 3}},
                  {.name = "Rat", .behaviour = Behaviour::Hunt, .health = 20, .sight = 7}}},
        {.name = "Boss", .help = "A strong guard, worth ten points.",
         .mobs = {{.name = "Boss", .behaviour = Behaviour::Guard, .health = 200, .sight = 6, .points = 10, .art = "demon"}},
         .match = MatchRules{.points = 10}},

        {.name = "Sling", .help = "A weapon that needs no ammunition. Give it to the player, an item or a mob.",
         .weapons = {{.name = "Sling", .range = 7, .art = "pellet"}}},
    };
    // clang-format on
    return pieces;
}

} // namespace kz
