#pragma once

#include "engine/sim/board.h"
#include "engine/sim/minds/path_finder.h"

namespace kz {

/// What an entity is to a player. The values are those of the stream protocol.
enum class Threat : uint8_t { Player, Harmless, Attacker };

Threat threatOf(const World& world, const Body& body);

/// What a bot knows, whether from the game itself or from a network client's picture.
struct Surroundings {
    struct Sighting {
        Cell cell;
        Threat threat;
    };

    const TerrainGrid* terrain = nullptr;
    Cell self;
    bool wounded = false;
    std::vector<Sighting> others;
    std::vector<Cell> exits; ///< Portals, and edges of the picture that may lead on.

    /// What a player in the game would see: the page that it is on.
    void observe(const Board& board, EntityId player);
};

enum class BotStyle : uint8_t {
    Cautious, ///< Keeps away from players and attackers, rests in sanctuary, and picks on harmless mobs when
              ///< unhurt.
    Hunting,  ///< Goes for whatever is nearest.
    Random,
};

inline constexpr std::array botStyleNames{"cautious", "hunting", "random"};

/// Decides a bot's steps. The same seed and surroundings give the same steps.
class BotMind {
public:
    static constexpr int stepsPerSecond = 5;
    static constexpr int respawnDelayMs = 1500;

    BotMind(BotStyle style, uint64_t seed) : m_style(style), m_random(Random::scramble(seed)) {}

    /// A mixed crowd: the style of its `index`th member.
    static BotStyle styleInCrowd(int index);

    std::optional<Direction> decide(const Surroundings& around, PathFinder& paths);

private:
    std::optional<Direction> evade(const Surroundings& around);
    std::optional<Direction> explore(const Surroundings& around, PathFinder& paths);

    BotStyle m_style;
    Random m_random;
    std::optional<Cell> m_goal;
    Direction m_heading = Direction::Up;
    int m_outing = 0; ///< Steps left in which it keeps to its goal, whatever prey it sees.
};

} // namespace kz
