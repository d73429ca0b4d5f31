#pragma once

#include "tests/support/bot_game.h"
#include "tests/support/worlds.h"

namespace kz::test {

/// A corridor in which Red must take a key and open a door to have a shot at Blue, which wins the match.
inline const QByteArray duelWorld = R"(
name = "Duel"
player = { weapon = "Sling", kill_points = 1, lives = 2 }
match = { points = 1, seconds = 90, min_players = 2, countdown_ms = 500, results_ms = 2000 }
team = [{ name = "Red" }, { name = "Blue" }]
item = [{ name = "Key", carry = 1 }, { name = "Gem", carry = 1 }]
weapon = [{ name = "Sling", damage = 100, speed = 10, range = 12 }]
tile = [{ name = "Door", mark = "D", like = "wall", takes = "Key", opens = "Door" },
        { name = "Sign", mark = "S", like = "wall", says = "Mind the door." }]

[[level]]
name = "Corridor"
map = '''
#S##########
#...D......#
############
'''
spawn = [{ what = "player", team = "Red", area = [1, 1, 1, 1] },
         { what = "player", team = "Blue", area = [10, 1, 1, 1] },
         { what = "Key", area = [2, 1, 1, 1] }, { what = "Gem", area = [3, 1, 1, 1] }]
)";

/// Ann beats Bob, and the next match starts.
inline void playDuel(const std::function<void(const record::NewFrame&)>& show,
                     const QByteArray& world = duelWorld)
{
    BotGame game(shared(worldFrom(world)), 0);
    const EntityId ann = game.apply(input::Join{"Ann"}).player;
    game.apply(input::Join{"Bob"});
    for (int beat = 0; beat < 130; ++beat) {
        if (beat >= 20 && beat <= 32 && beat % 4 == 0)
            game.apply(input::Move{ann, Direction::Right, 1});
        if (beat == 40)
            game.apply(input::Fire{ann});
        show(game.beat());
    }
}

} // namespace kz::test
