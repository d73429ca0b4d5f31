#include "app/studio/watch/timeline/past_builder.h"

#include "app/studio/watch/model/combat_log.h"
#include "engine/record/playhead.h"

namespace kz {

using namespace record;

namespace {

constexpr size_t mostChaptersBack = 60;
/// Opening a chapter costs time for each entity, even when only its events are wanted.
constexpr size_t mostEntitiesBack = 60'000;
constexpr size_t mostEntries = CombatLog::capacity;
constexpr Position trafficFrames = 1200;
constexpr size_t mostTrafficSamples = 50'000;

} // namespace

PastBuilder::PastBuilder(const Footage& footage) : m_footage(footage), m_logs(3 * mostEntries) {}

size_t PastBuilder::horizon(size_t chapter, size_t entities) const
{
    const size_t reach = std::clamp<size_t>(mostEntitiesBack / (entities + 1), 1, mostChaptersBack);
    const auto& chapters = m_footage.chapters();
    size_t first = chapter;
    while (first > 0 && chapter - first < reach && chapters[first - 1].lastTick <= chapters[first].firstTick)
        --first;
    return first;
}

const PastBuilder::ChapterLog& PastBuilder::logOf(const Chapter& chapter)
{
    if (const ChapterLog* known = m_logs.object(chapter.first); known && known->frames == chapter.frames)
        return *known;
    auto log = std::make_unique<ChapterLog>(ChapterLog{chapter.frames});
    Playhead head(m_footage, Detail::NoBodies);
    for (Position position = chapter.first;
         position < chapter.end() && log->entries.size() < mostEntries && head.seek(position); ++position) {
        std::ranges::move(LogEntry::allOf(head.view()), std::back_inserter(log->entries));
        log->positions.resize(log->entries.size(), position);
    }
    const auto cost = static_cast<qsizetype>(std::min(log->entries.size() + 1, mostEntries));
    m_logs.insert(chapter.first, log.release(), cost);
    return *m_logs.object(chapter.first);
}

Past PastBuilder::before(Position position, size_t entities)
{
    const auto& chapters = m_footage.chapters();
    const size_t present = m_footage.chapterAt(position);
    const size_t first = horizon(present, entities);
    Past past;
    for (size_t chapter = present + 1; chapter-- > first && past.log.size() < mostEntries;) {
        const ChapterLog& log = logOf(chapters[chapter]);
        const auto earlier = std::ranges::lower_bound(log.positions, position) - log.positions.begin();
        past.log.insert(past.log.end(), log.entries.rend() - earlier, log.entries.rend());
    }
    std::ranges::reverse(past.log);

    Playhead head(m_footage, Detail::NoBodies);
    std::deque<std::pair<Tick, std::vector<ClientInfo>>> frames;
    size_t samples = 0;
    for (Position frame = std::max(chapters[first].first, position - trafficFrames);
         frame < position && head.seek(frame); ++frame) {
        samples += frames.emplace_back(head.view().tick, head.view().clients).second.size();
        for (; samples > mostTrafficSamples; frames.pop_front())
            samples -= frames.front().second.size();
    }
    std::ranges::move(frames, std::back_inserter(past.clients));
    return past;
}

} // namespace kz
