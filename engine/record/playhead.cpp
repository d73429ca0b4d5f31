#include "engine/record/playhead.h"

namespace kz::record {

bool Playhead::seek(Position position)
{
    if (m_footage.isEmpty())
        return false;
    position = std::clamp(position, m_footage.first(), m_footage.last());
    const size_t index = m_footage.chapterAt(position);
    const Chapter& chapter = m_footage.chapters()[index];
    if (chapter.first != m_chapterStart)
        m_framesLoaded = 0;
    if (m_framesLoaded == 0 || position < this->position())
        m_decoder = {};
    m_chapterStart = chapter.first;
    if (position - chapter.first >= m_framesLoaded) {
        m_columns = m_footage.load(index, m_detail);
        m_framesLoaded = chapter.frames;
    }

    const SharedWorld world = m_view.world;
    while (this->position() < position) {
        if (!m_decoder.next(m_columns, m_view, m_proof, m_detail)) {
            m_decoder = {};
            return false;
        }
    }
    // Each keyframe has its own copy of the world, and viewers take a new one for an edit.
    if (world && world != m_view.world && *world == *m_view.world)
        m_view.world = world;
    return true;
}

bool Playhead::seekTick(Tick tick, Position near)
{
    const auto remoteness = [&](const Chapter& chapter) {
        return std::pair(std::max({chapter.firstTick - tick, tick - chapter.lastTick, Tick{0}}),
                         std::max({chapter.first - near, near - chapter.end() + 1, Position{0}}));
    };
    const auto chapter = std::ranges::min_element(m_footage.chapters(), {}, remoteness);
    if (chapter == m_footage.chapters().end())
        return false;
    for (Position next = chapter->first; seek(next); ++next) {
        if (m_view.tick >= tick || next + 1 == chapter->end())
            return true;
    }
    return false;
}

bool Playhead::isCut() const
{
    return m_decoder.framesRead() == 1 && m_footage.chapters()[m_footage.chapterAt(position())].cut;
}

} // namespace kz::record
