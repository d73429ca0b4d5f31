#include "engine/host/room/match.h"

#include <QCryptographicHash>
#include <QDateTime>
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

Match::Match(const SharedWorld& world, std::optional<uint64_t> seed)
    : m_seed(seed)
    , m_game(world, seed ? seededEntropy(*seed, {}) : QRandomGenerator::system()->generate64())
    , m_startedAtMs(QDateTime::currentMSecsSinceEpoch())
{}

void Match::reseedOnce()
{
    if (!m_beat.inputs.empty())
        return;
    const input::Reseed reseed{m_seed ? seededEntropy(*m_seed, m_game.state())
                                      : QRandomGenerator::system()->generate()};
    m_game.apply(reseed);
    m_beat.inputs.emplace_back(reseed);
}

bool Match::isFull() const
{
    return m_game.isFull() || m_game.board().playerCount() >= m_playerCap.value_or(INT_MAX);
}

Outcome Match::apply(const Input& input)
{
    if (std::holds_alternative<input::Join>(input) && isFull())
        return {};
    reseedOnce();
    const Outcome outcome = m_game.apply(input);
    if (outcome.accepted)
        m_beat.inputs.push_back(input);
    noteEvents();
    return outcome;
}

void Match::tick()
{
    reseedOnce();
    m_game.tick();
    m_beat.ticked = true;
    noteEvents();
}

void Match::noteEvents()
{
    for (const Event& event : m_game.events().subspan(std::exchange(m_eventsNoted, m_game.events().size()))) {
        if (event.type == EventType::Join)
            m_players[event.subject.id] = {};
        else if (event.type == EventType::Leave)
            m_players.erase(event.subject.id);
        if (event.type != EventType::Fight)
            continue;
        const Phrase phrase = Phrase::defeat(event.winner().name, event.loser().name);
        Phrase scored = phrase;
        scored.ending = QString(" %1-%2").arg(event.result.winnerScore()).arg(event.result.loserScore());
        ++m_fights;
        m_latestFight = {event, QDateTime::currentMSecsSinceEpoch()};
        const auto nameOfPlayer = [](const Party& party) { return party.mob ? QString() : party.name; };
        m_bouts.push_back({nameOfPlayer(event.winner()), nameOfPlayer(event.loser()),
                           m_game.entity(event.winner().id).score.bestStreak});
        for (const Party* party : {&event.subject, &event.defender}) {
            if (!party->mob) {
                m_players[party->id] = {m_fights,
                                        phrase,
                                        scored.fitted(stream::maxLineLength),
                                        party == &event.winner(),
                                        !event.loser().mob,
                                        m_game.entity(event.loser().id).birth};
            }
        }
    }
}

std::pair<spectator::Beat, std::vector<Event>> Match::finishBeat()
{
    m_eventsNoted = 0;
    m_casting.clear();
    m_scoreLines = rankingLines(scoreTable());
    refreshNotice();
    return {std::exchange(m_beat, {}), m_game.takeEvents()};
}

void Match::refreshNotice()
{
    // In a crowd the notice changes every tick, which nobody could read and a serial line could ill afford.
    const GameState& state = m_game.state();
    if ((state.time >= m_noticeHeldUntil || m_paused) && m_notice != state.notice.phrase) {
        m_notice = state.notice.phrase;
        m_noticeLine = m_notice.fitted(stream::maxLineLength);
        m_noticeHeldUntil = state.time + milliseconds(500);
    }
}

Ranking Match::scoreTable() const
{
    constexpr ptrdiff_t rows = stream::LineCount - stream::FirstScoreLine - 1;
    Ranking shown(m_ranking.begin(), m_ranking.begin() + std::min(rows, std::ssize(m_ranking)));
    for (auto player = m_players.begin(); player != m_players.end() && std::ssize(shown) < rows; ++player) {
        const QString& name = m_game.entity(player->first).name;
        if (std::ranges::find(shown, name, &Standing::name) == shown.end())
            shown.push_back({name});
    }
    return shown;
}

} // namespace kz
