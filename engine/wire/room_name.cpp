#include "engine/wire/room_name.h"

#include "engine/wire/stream/messages.h"

namespace kz {

bool isRoomName(const QString& name)
{
    const auto fits = [](QChar letter) {
        return letter == '-' || letter == '_' || (letter.unicode() < 0x80 && letter.isLetterOrNumber());
    };
    return !name.isEmpty() && name.size() <= stream::maxRoomName && std::ranges::all_of(name, fits);
}

} // namespace kz
