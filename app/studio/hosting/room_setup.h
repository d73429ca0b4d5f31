#pragma once

#include "engine/host/host_options.h"

#include <QStringList>

namespace kz {

/// A room as the user has set it up. The first of a game's rooms plays the open world before its `worlds`.
struct RoomSetup {
    QString name = usualRoomName;
    QStringList worlds; ///< Paths, which for a bundled world are those of its resource.

    bool operator==(const RoomSetup&) const = default;
};

/// Never empty, and every name is valid and its own.
std::vector<RoomSetup> storedRooms();
void storeRooms(const std::vector<RoomSetup>& rooms);

/// Why a room cannot be added to `others` under this name, in a sentence. Empty if it can.
QString objectionToRoomName(const QString& name, const std::vector<RoomSetup>& others);

struct RoomWorld {
    SharedWorld world; ///< Null if it cannot be played.
    QString error;
};

RoomWorld loadRoomWorld(const QString& path);

struct PlannedRooms {
    std::vector<RoomPlan> plans;
    QStringList errors; ///< Of the worlds that were left out.
};

/// A world that cannot be played is left out, and so is a room that then has none.
PlannedRooms planRooms(const std::vector<RoomSetup>& rooms, const SharedWorld& openWorld);

} // namespace kz
