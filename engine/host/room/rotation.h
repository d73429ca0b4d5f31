#pragma once

#include "engine/world/world.h"

namespace kz {

class Room;

/// A room's worlds, which take turns, a match each.
class Rotation {
public:
    /// The room is playing the first.
    Rotation(Room& room, std::vector<SharedWorld> worlds) : m_room(room), m_worlds(std::move(worlds)) {}

    size_t current() const { return m_current; }
    size_t size() const { return m_worlds.size(); }
    /// It is a live edit if that world is being played.
    void replace(size_t index, SharedWorld world);
    /// For when that world is replaced by another game, in which its points and its clock must not count.
    void dropMatchOf(size_t index);
    /// Goes on to the next world, or starts the only one afresh.
    void skip();
    /// Call it before the room advances.
    void turnIfDue();

private:
    Room& m_room;
    std::vector<SharedWorld> m_worlds;
    size_t m_current = 0;
};

} // namespace kz
