#include "app/cli/room_option.h"

#include "app/cli/console.h"
#include "engine/wire/room_name.h"
#include "engine/wire/stream/messages.h"

#include <QFileInfo>

namespace kz::cli {

void addRooms(Command& command, std::vector<RoomSource>& target)
{
    const auto parse = [&target](const QString& text) -> QString {
        const QString name = text.section('=', 0, 0);
        const QString list = text.section('=', 1);
        const QStringList worlds = QFileInfo(list).isFile() ? QStringList{list} : list.split(',');
        if (worlds.contains(QString()))
            return QString("must be like hall=arena,flags, not \"%1\"").arg(text);
        if (!isRoomName(name))
            return QString("needs a name of %1, not \"%2\"").arg(roomNameRule, name);
        if (std::ranges::any_of(
                target, [&](const RoomSource& other) { return other.name.toLower() == name.toLower(); }))
            return QString("names two rooms \"%1\"").arg(name);
        if (target.size() + 1 == stream::maxRooms)
            return QString("may be given up to %1 times").arg(target.size());
        target.push_back({name, worlds});
        return {};
    };
    command.repeated("--room", "NAME=WORLD[,WORLD...]", parse,
                     "A room, whose worlds take turns, a match each. Clients that name none get the first");
}

std::optional<std::vector<RoomPlan>> loadRooms(const std::vector<RoomSource>& sources)
{
    std::map<QString, SharedWorld> loaded;
    std::vector<RoomPlan> plans;
    for (const RoomSource& source : sources) {
        if (!plans.empty() && plans.front().name == source.name.toLower()) {
            fail(QString("WORLD is the room \"%1\", so --room needs another name").arg(usualRoomName));
            return std::nullopt;
        }
        plans.push_back({source.name});
        for (const QString& path : source.worlds) {
            if (!loaded.contains(path)) {
                auto world = loadPlayableWorld(path);
                if (!world)
                    return std::nullopt;
                loaded[path] = std::make_shared<const World>(std::move(*world));
            }
            plans.back().worlds.push_back(loaded[path]);
            if (source.worlds.size() > 1 && !loaded[path]->match)
                printMessage(
                    QString("%1 has no matches, so the room %2 will stay on it until the host skips it")
                        .arg(path, source.name));
        }
    }
    return plans;
}

} // namespace kz::cli
