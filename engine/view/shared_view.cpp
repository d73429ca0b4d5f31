#include "engine/view/shared_view.h"

#include "engine/view/player_text.h"
#include "engine/wire/stream/string_codec.h"

namespace kz::stream {
namespace {

/// A sound any later than this would only puzzle.
constexpr GameTime cueLifetime = milliseconds(500);
constexpr size_t mostCues = 4096;

GameTime readingTime(const QString& text)
{
    constexpr int leastMs = 3000;
    constexpr int msPerLetter = 80;
    return milliseconds(std::max<qsizetype>(leastMs, text.size() * msPerLetter));
}

/// The parts take turns, and start again once all have been read.
QByteArray partDue(const QString& text, GameTime elapsed, LineFormat format)
{
    const QList<QByteArray> parts = format.wrapped(text);
    return parts.value(elapsed % readingTime(text) * parts.size() / readingTime(text));
}

} // namespace

SharedView::SharedView(const Board& board) : m_looks(board.state().world)
{
    refresh(board);
}

void SharedView::say(EntityId player, const QString& text, GameTime now)
{
    // Leaning on a sign must not keep its first part on the screen.
    if (Hint& hint = m_hints[player]; hint.text != text || now - hint.since >= readingTime(text))
        hint = {text, now};
}

void SharedView::note(const Event& event, const Board& board)
{
    for (const Cue& cue : cuesOf(event))
        m_cues.emplace_back(board.now(), cue);
    if (event.type == EventType::Says)
        say(event.subject.id, event.text, board.now());
    else if (event.type == EventType::Join && !board.world().about.isEmpty())
        say(event.subject.id, board.world().about, board.now());
    else if (event.type == EventType::Leave)
        m_hints.erase(event.subject.id);
}

void SharedView::refresh(const Board& board)
{
    if (m_looks.world() != board.state().world)
        m_looks = Looks(board.state().world);
    m_sides = board.rules().formatTwo ? standingsOf(board) : std::vector<Side>();
    refreshNameTags(board);

    const MatchState& match = board.state().match;
    const auto countdown = match.phase == Phase::Countdown ? match.secondsLeft : std::nullopt;
    if (std::exchange(m_countdown, countdown) != countdown && countdown)
        m_cues.emplace_back(board.now(), Cue{Sound::Countdown});
    for (; !m_cues.empty() && (m_cues.size() > mostCues || m_cues.front().first + cueLifetime < board.now());
         m_cues.pop_front())
        ++m_firstCue;
}

void SharedView::refreshNameTags(const Board& board)
{
    const auto colourOf = [&](EntityId id) { return m_looks.colour(m_looks.colourNumberOf(id, board[id])); };
    const auto isCurrent = [&](EntityId id, const auto& tagged) {
        const auto& [taggedId, colour, name] = tagged;
        return id == taggedId && colourOf(id) == colour && board[id].name.isSharedWith(name);
    };
    if (std::ranges::equal(board.playerIds(), m_tagged, isCurrent))
        return;
    m_tagged.clear();
    m_nameTags = {};
    for (const EntityId id : board.playerIds()) {
        m_tagged.emplace_back(id, colourOf(id), board[id].name);
        for (const bool utf8 : {false, true}) {
            const LineFormat format{utf8, maxNameInString};
            m_nameTags[utf8 ? 1 : 0][id] = encode(NameTag{colourOf(id), format.line(board[id].name)});
        }
    }
}

Sound SharedView::soundSince(uint64_t cue, const Board& board, EntityId player, const View& view) const
{
    Sound sound = Sound::None;
    for (size_t index = std::max(cue, m_firstCue) - m_firstCue; index < m_cues.size(); ++index) {
        if (const Cue& each = m_cues[index].second; each.reaches(player, view))
            sound = std::max(sound, each.sound);
    }
    const bool lost = sound == Sound::Win && resultFor(board, player) != MatchResult::Won;
    return lost ? Sound::Lose : sound;
}

QByteArray SharedView::personalHint(EntityId player, GameTime now, LineFormat format) const
{
    const auto found = m_hints.find(player);
    if (found == m_hints.end() || now - found->second.since >= readingTime(found->second.text))
        return {};
    return partDue(found->second.text, now - found->second.since, format);
}

QByteArray SharedView::hint(const Board& board, EntityId player, LineFormat format) const
{
    QByteArray personal = personalHint(player, board.now(), format);
    const MatchState& match = board.state().match;
    if (!personal.isEmpty() || (match.phase != Phase::Waiting && match.phase != Phase::Countdown))
        return personal;
    return partDue(board.world().about, board.now() - match.since, format);
}

QByteArray SharedView::onlyLine(const Board& board, EntityId player, const Phrase& notice,
                                LineFormat format) const
{
    QByteArray line =
        board.state().match.isFrozen() ? QByteArray() : personalHint(player, board.now(), format);
    if (line.isEmpty())
        line = format.line(bannerFor(board, player));
    return line.isEmpty() ? format.line(notice) : line;
}

} // namespace kz::stream
