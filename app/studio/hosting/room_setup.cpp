#include "app/studio/hosting/room_setup.h"

#include "engine/import/world_or_map.h"
#include "engine/wire/room_name.h"
#include "engine/wire/stream/messages.h"

#include <QDir>
#include <QSettings>

#include <map>

namespace kz {
namespace {

constexpr const char* roomsKey = "hosting/rooms";

} // namespace

std::vector<RoomSetup> storedRooms()
{
    std::vector<RoomSetup> rooms;
    QSettings settings;
    const int count = std::min<int>(settings.beginReadArray(roomsKey), stream::maxRooms);
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        RoomSetup room{settings.value("name").toString(), settings.value("worlds").toStringList()};
        if (objectionToRoomName(room.name, rooms).isEmpty())
            rooms.push_back(std::move(room));
    }
    return rooms.empty() ? std::vector<RoomSetup>(1) : rooms;
}

void storeRooms(const std::vector<RoomSetup>& rooms)
{
    QSettings settings;
    settings.remove(roomsKey);
    settings.beginWriteArray(roomsKey);
    for (int index = 0; const RoomSetup& room : rooms) {
        settings.setArrayIndex(index++);
        settings.setValue("name", room.name);
        settings.setValue("worlds", room.worlds);
    }
    settings.endArray();
}

QString objectionToRoomName(const QString& name, const std::vector<RoomSetup>& others)
{
    if (!isRoomName(name))
        return QString("A room's name is %1.").arg(roomNameRule);
    const bool isTaken = std::ranges::any_of(
        others, [&name](const RoomSetup& other) { return other.name.toLower() == name.toLower(); });
    return isTaken ? "Another room has that name." : "";
}

RoomWorld loadRoomWorld(const QString& path)
{
    OpenedWorld loaded = loadAndCheckWorld(path);
    const auto error = std::ranges::find(loaded.problems, Severity::Error, &Problem::severity);
    if (error != loaded.problems.end())
        return {.error = error->text(QDir::toNativeSeparators(path))};
    return {std::make_shared<const World>(std::move(loaded.world.value()))};
}

PlannedRooms planRooms(const std::vector<RoomSetup>& rooms, const SharedWorld& openWorld)
{
    PlannedRooms planned;
    std::map<QString, RoomWorld> loaded;
    for (const RoomSetup& room : rooms) {
        RoomPlan plan{room.name};
        if (planned.plans.empty())
            plan.worlds.push_back(openWorld);
        for (const QString& path : room.worlds) {
            if (!loaded.contains(path))
                loaded[path] = loadRoomWorld(path);
            if (const RoomWorld& each = loaded[path]; each.world)
                plan.worlds.push_back(each.world);
            else
                planned.errors << each.error;
        }
        if (!plan.worlds.empty())
            planned.plans.push_back(std::move(plan));
    }
    planned.errors.removeDuplicates();
    return planned;
}

} // namespace kz
