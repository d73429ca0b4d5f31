#pragma once

#include "engine/record/block.h"

#include <deque>

namespace kz::record {

/// A keyframe, and the frames that depend on it.
struct Chapter {
    Position first = 0;
    int frames = 0;
    int rate = 1;
    bool cut = false;
    double startSeconds = 0;
    Tick firstTick = 0;
    Tick lastTick = 0;

    Position end() const { return first + frames; }
    double secondsAt(Position position) const
    {
        return startSeconds + static_cast<double>(position - first) / rate;
    }
};

/// Frames that a Playhead can seek in: a file's, or a live game's latest.
class Footage {
public:
    virtual ~Footage() = default;

    bool isEmpty() const { return m_chapters.empty(); }
    Position first() const { return isEmpty() ? 0 : m_chapters.front().first; }
    Position last() const { return isEmpty() ? 0 : m_chapters.back().end() - 1; }
    const std::deque<Chapter>& chapters() const { return m_chapters; }
    const std::deque<Kill>& kills() const { return m_kills; }
    const std::deque<MatchMark>& matches() const { return m_matches; }

    /// These take the nearest frame that there is, and need one.
    size_t chapterAt(Position position) const;
    double secondsAt(Position position) const;
    Position positionAt(double seconds) const;

    virtual Columns load(size_t chapter, Detail detail) const = 0;

protected:
    void index(const BlockSummary& block);
    void dropFirstChapter();

private:
    std::deque<Chapter> m_chapters;
    std::deque<Kill> m_kills;
    std::deque<MatchMark> m_matches;
};

} // namespace kz::record
