#include "engine/host/room/seats.h"

#include "engine/wire/names.h"

#include <QRandomGenerator>

namespace kz {

SharedSeat Seats::add(Seat seat)
{
    SharedSeat added = m_all.emplace_back(std::make_shared<Seat>(std::move(seat)));
    if (added->terms.resumable) {
        while (added->token == 0 || m_byToken.contains(added->token))
            added->token = QRandomGenerator::system()->generate64();
        m_byToken[added->token] = added;
    }
    return added;
}

void Seats::place(Seat& seat, EntityId player, const QString& shownName)
{
    seat.player = player;
    seat.shownName = shownName;
    m_likenesses << likenessOf(shownName);
    m_byPlayer[player] = &seat;
}

void Seats::remove(Seat& seat)
{
    seat.hasLeft = true;
    if (const auto player = std::exchange(seat.player, std::nullopt)) {
        m_byPlayer.erase(*player);
        m_likenesses.remove(likenessOf(seat.shownName));
    }
    m_byToken.erase(seat.token);
    std::erase_if(m_all, [removed = &seat](const SharedSeat& each) { return each.get() == removed; });
}

SharedSeat Seats::withToken(stream::Token token) const
{
    const auto found = m_byToken.find(token);
    return found != m_byToken.end() ? found->second : nullptr;
}

std::vector<SharedSeat> Seats::heldBy(ClientId holder) const
{
    std::vector<SharedSeat> found;
    std::ranges::copy_if(m_all, std::back_inserter(found),
                         [holder](const SharedSeat& seat) { return seat->holder == holder; });
    return found;
}

SharedSeat Seats::abandonedBy(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_all, [&name](const SharedSeat& seat) { return seat->abandonedUntil && seat->name == name; });
    return found != m_all.end() ? *found : nullptr;
}

SharedSeat Seats::mostIdle(GameTime limit) const
{
    const auto idleness = [](const SharedSeat& seat) { return seat->abandonedUntil ? never : seat->idleFor; };
    const auto found = std::ranges::max_element(m_all, {}, idleness);
    return found != m_all.end() && idleness(*found) > limit ? *found : nullptr;
}

bool Seats::hasLookalike(const QString& name) const
{
    return m_likenesses.contains(likenessOf(name));
}

std::vector<SharedSeat> Seats::silent(Millis now) const
{
    std::vector<SharedSeat> found;
    for (const SharedSeat& seat : m_all) {
        if (seat->terms.silenceLimitMs && now - seat->lastHeard > *seat->terms.silenceLimitMs)
            found.push_back(seat);
    }
    std::ranges::sort(found, {}, &Seat::player);
    return found;
}

} // namespace kz
