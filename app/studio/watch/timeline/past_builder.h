#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "engine/record/footage.h"

#include <QCache>

namespace kz {

/// Works out what the log and the byte plots hold at any moment of one piece of footage.
class PastBuilder {
public:
    explicit PastBuilder(const record::Footage& footage);

    /// The more entities there are at that moment, the less far back the log reaches.
    Past before(record::Position position, size_t entities);

private:
    struct ChapterLog {
        int frames = 0;
        std::vector<record::Position> positions; ///< Of each entry.
        std::vector<LogEntry> entries;
    };

    /// The first chapter worth going back to from this one: never an earlier game's.
    size_t horizon(size_t chapter, size_t entities) const;
    /// Valid until the next call.
    const ChapterLog& logOf(const record::Chapter& chapter);

    const record::Footage& m_footage;
    QCache<record::Position, ChapterLog> m_logs;
};

} // namespace kz
