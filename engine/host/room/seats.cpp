#include "engine/host/room/seats.h"

#include <QRandomGenerator>

namespace kz {

std::optional<stream::Token> Seats::take(const QString& name)
{
    if (m_match.isFull())
        return std::nullopt;
    stream::Token token = 0;
    while (token == 0 || m_seats.contains(token))
        token = QRandomGenerator::system()->generate64();
    m_seats[token] = {m_match.apply(input::Join{name}).player};
    return token;
}

Seat* Seats::find(stream::Token token)
{
    const auto found = m_seats.find(token);
    return found != m_seats.end() ? &found->second : nullptr;
}

void Seats::release(stream::Token token)
{
    if (const auto seat = m_seats.extract(token))
        m_match.apply(input::Leave{seat.mapped().player});
}

void Seats::releaseHeldBy(ClientId holder)
{
    const auto held =
        std::ranges::find(m_seats, holder, [](const auto& entry) { return entry.second.holder; });
    if (held != m_seats.end())
        release(held->first);
}

void Seats::expire(stream::Millis now)
{
    // In the order of their ids, so that the secret tokens have no say in the game.
    std::map<EntityId, stream::Token> silent;
    for (const auto& [token, seat] : m_seats) {
        if (now - seat.lastHeard > stream::silenceLimitMs)
            silent[seat.player] = token;
    }
    for (const auto& [player, token] : silent)
        release(token);
}

} // namespace kz
