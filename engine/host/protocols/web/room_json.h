#pragma once

#include <QJsonObject>

namespace kz {
class Room;
class Rooms;
} // namespace kz

namespace kz::web {

QJsonObject roomsJson(const Rooms& rooms);
/// Without `wantsAll`, the ranking is cut to the rows that an Atari shows.
QJsonObject scoresJson(const Room& room, bool wantsAll);

} // namespace kz::web
