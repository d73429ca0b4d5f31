#pragma once

#include "engine/host/room/seat.h"
#include "engine/sim/minds/player/skill.h"

namespace kz {

class Room;

/// The bots that make a room up to a number of players, and give way to people. They have seats like anyone
/// else, but no sockets, and cost nothing while the room sleeps.
class Filler {
public:
    Filler(Room& room, std::optional<uint64_t> seed);
    ~Filler();
    Q_DISABLE_COPY_MOVE(Filler)

    /// Without a skill they are a mixed crowd.
    void fillTo(int players, std::optional<Skill> skill);
    int botCount() const;
    /// Call it before the room advances.
    void play(Millis now);

private:
    struct Bot;
    struct Senses;

    void keepNumber(Millis now);
    QString freeName() const;
    void playByStyle(Bot& bot);
    void playToWin(Bot& bot);

    Room& m_room;
    Random m_random;
    int m_wanted = 0;
    std::optional<Skill> m_skill;
    bool m_hadOthers = false;
    std::vector<std::unique_ptr<Bot>> m_bots;
    std::unique_ptr<Senses> m_senses; ///< Made for each world, once somebody is there to see the bots play.
};

} // namespace kz
