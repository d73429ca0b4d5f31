#pragma once

#include "engine/view/stream/update_planner.h"

namespace kz::stream {

/// What a client's picture was after each recent update. Losses are rare and a copy for each update is dear,
/// so it keeps a copy now and then, and the updates since.
class MirrorLog {
public:
    /// `payload` has just made `mirror`, from the picture of update `base`. Updates are numbered from 1, and
    /// none before `oldest` will be asked for again.
    void add(int64_t number, int64_t base, QByteArrayView payload, const Mirror& mirror, int64_t oldest);
    Mirror after(int64_t number) const;
    /// Speeds a call of add() that comes a little later.
    void prepare() const;

private:
    struct Stretch {
        int64_t first = 0;
        Mirror mirror;    ///< After the first update.
        ByteWriter later; ///< Each builds on the one before.
    };

    Stretch m_newest;
    std::vector<Stretch> m_older;
};

} // namespace kz::stream
