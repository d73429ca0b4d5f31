#include "engine/record/footage.h"

#include <cmath>

namespace kz::record {
namespace {

constexpr size_t mostKills = 1 << 21;
constexpr size_t mostMatchMarks = 1 << 16;

template <typename Value>
size_t lastStartingBy(const std::deque<Chapter>& chapters, Value value, Value Chapter::*start)
{
    return std::max<ptrdiff_t>(0,
                               std::ranges::upper_bound(chapters, value, {}, start) - chapters.begin() - 1);
}

} // namespace

size_t Footage::chapterAt(Position position) const
{
    return lastStartingBy(m_chapters, position, &Chapter::first);
}

double Footage::secondsAt(Position position) const
{
    return m_chapters[chapterAt(position)].secondsAt(std::clamp(position, first(), last()));
}

Position Footage::positionAt(double seconds) const
{
    constexpr double rounding = 1e-6;
    const Chapter& chapter =
        m_chapters[lastStartingBy(m_chapters, seconds + rounding, &Chapter::startSeconds)];
    const double frames = std::floor((seconds + rounding - chapter.startSeconds) * chapter.rate);
    return chapter.first + static_cast<Position>(std::clamp(frames, 0.0, chapter.frames - 1.0));
}

void Footage::index(const BlockSummary& block)
{
    if (block.kind == BlockKind::Opening) {
        const Chapter before = isEmpty() ? Chapter{} : m_chapters.back();
        m_chapters.push_back({.first = before.end(),
                              .rate = block.rate,
                              .cut = block.cut,
                              .startSeconds = before.secondsAt(before.end()),
                              .firstTick = block.firstTick});
    }
    Chapter& chapter = m_chapters.back();
    for (const Kill& kill : block.kills) {
        if (m_kills.size() < mostKills)
            m_kills.push_back({chapter.end() + kill.position, kill.ofPlayer});
    }
    for (const MatchMark& mark : block.matches) {
        if (m_matches.size() < mostMatchMarks)
            m_matches.push_back({chapter.end() + mark.position, mark.isEnd, mark.winner});
    }
    chapter.frames += block.frames;
    chapter.lastTick = block.lastTick;
}

void Footage::dropFirstChapter()
{
    m_chapters.pop_front();
    m_kills.erase(m_kills.begin(), std::ranges::lower_bound(m_kills, first(), {}, &Kill::position));
    m_matches.erase(m_matches.begin(),
                    std::ranges::lower_bound(m_matches, first(), {}, &MatchMark::position));
}

} // namespace kz::record
