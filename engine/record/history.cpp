#include "engine/record/history.h"

namespace kz::record {

void History::add(const GameView& view, bool cut)
{
    const Block& pending = m_encoder.pending();
    int framesBefore = pending.frames;
    if (const auto finished = m_encoder.add({view, cut})) {
        m_packedBytes += m_packed.emplace_back(m_packer.pack(*finished)).size();
        framesBefore = 0;
    }
    if (pending.frames == framesBefore)
        return;

    BlockSummary frame{.kind = framesBefore == 0 ? BlockKind::Opening : BlockKind::Continuation,
                       .rate = pending.rate,
                       .cut = pending.cut,
                       .firstTick = view.tick,
                       .lastTick = view.tick,
                       .frames = 1};
    if (!pending.kills.empty() && pending.kills.back().position == framesBefore)
        frame.kills = {{0, pending.kills.back().ofPlayer}};
    if (!pending.matches.empty() && pending.matches.back().position == framesBefore)
        frame.matches = {{0, pending.matches.back().isEnd, pending.matches.back().winner}};
    index(frame);

    while (!m_packed.empty() &&
           (bytes() > m_mostBytes || secondsAt(last()) - chapters()[1].startSeconds > mostSeconds)) {
        m_packedBytes -= m_packed.front().size();
        m_packed.pop_front();
        dropFirstChapter();
    }
}

qsizetype History::bytes() const
{
    return m_packedBytes + static_cast<qsizetype>(m_packed.size() * (sizeof(Chapter) + sizeof(QByteArray)) +
                                                  kills().size() * sizeof(Kill));
}

Columns History::load(size_t chapter, Detail detail) const
{
    return chapter < m_packed.size() ? unpackChapter(m_packed[chapter], detail) : m_encoder.pending().columns;
}

} // namespace kz::record
