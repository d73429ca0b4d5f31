#include "engine/record/clip.h"

#include "engine/record/playhead.h"
#include "engine/view/follower.h"

#include <QSaveFile>

namespace kz::record {

QString saveClip(const Footage& footage, Position first, Position last, const QString& path,
                 const std::function<bool(double)>& progress)
{
    const auto failure = [&path](const QString& cause) {
        return QString("Cannot save %1: %2").arg(path, cause);
    };
    if (footage.isEmpty() || last < std::max(first, footage.first()) || first > footage.last())
        return failure("the clip has no frames");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    file.write(fileHeader());
    BlockPacker packer(BlockPacker::Effort::Small);
    const auto write = [&](const std::optional<Block>& block) {
        if (block)
            file.write(packer.pack(*block));
    };

    // The clip's keyframes need the game's whole state, which only running it from an earlier one gives.
    FrameEncoder encoder;
    Playhead head(footage);
    spectator::Follower follower;
    GameView run;
    const Position start = footage.chapters()[footage.chapterAt(first)].first;
    last = std::min(last, footage.last());
    for (Position position = start; position <= last; ++position) {
        if (progress &&
            !progress(static_cast<double>(position - start) / static_cast<double>(last - start + 1)))
            return {};
        // A live game's history may move on meanwhile.
        if (position < footage.first() || !head.seek(position))
            return failure("some of its frames can no longer be read");
        NewFrame frame{head.view(), head.isCut()};
        if (const std::optional<Proof>& proof = head.proof()) {
            follower.apply(run,
                           proof->snapshot.isEmpty() ? proof->lockstepBeat(head.view()) : proof->snapshot);
            frame.state = follower.state();
            frame.proof = frame.state != nullptr ? &*proof : nullptr;
        }
        if (position >= first)
            write(encoder.add(frame));
    }
    write(encoder.flush());
    write(Block{{.kind = BlockKind::End}, {}});
    return file.commit() ? QString() : failure(file.errorString());
}

} // namespace kz::record
