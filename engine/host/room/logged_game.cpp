#include "engine/host/room/logged_game.h"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace kz {
namespace {

/// A one-way function of the seed, so that the entropy already published says nothing about the next.
uint32_t seededEntropy(uint64_t seed, const GameState& state)
{
    ByteWriter message;
    for (const uint64_t value : {seed, static_cast<uint64_t>(state.tick), state.random})
        message.fixed(value, 8);
    const QByteArray hash = QCryptographicHash::hash(message.bytes(), QCryptographicHash::Sha256);
    return static_cast<uint32_t>(ByteReader(hash).fixed("entropy", 4));
}

} // namespace

LoggedGame::LoggedGame(const SharedWorld& world, std::optional<uint64_t> seed)
    : m_seed(seed)
    , m_game(world, seed ? seededEntropy(*seed, {}) : QRandomGenerator::system()->generate64())
{}

void LoggedGame::reseedOnce()
{
    if (!m_beat.inputs.empty())
        return;
    const input::Reseed reseed{m_seed ? seededEntropy(*m_seed, m_game.state())
                                      : QRandomGenerator::system()->generate()};
    m_game.apply(reseed);
    m_beat.inputs.emplace_back(reseed);
}

Outcome LoggedGame::apply(const Input& input)
{
    reseedOnce();
    const Outcome outcome = m_game.apply(input);
    if (outcome.accepted)
        m_beat.inputs.push_back(input);
    return outcome;
}

void LoggedGame::tick()
{
    reseedOnce();
    m_game.tick();
    m_beat.ticked = true;
}

std::span<const Event> LoggedGame::takeNewEvents()
{
    return m_game.events().subspan(std::exchange(m_eventsTaken, m_game.events().size()));
}

std::pair<spectator::Beat, std::vector<Event>> LoggedGame::finishBeat()
{
    m_eventsTaken = 0;
    return {std::exchange(m_beat, {}), m_game.takeEvents()};
}

} // namespace kz
