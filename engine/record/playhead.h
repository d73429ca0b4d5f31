#pragma once

#include "engine/record/footage.h"
#include "engine/record/frame_codec.h"

namespace kz::record {

/// A place in some footage, and the game as it was there. Seeking decodes the very frames that playing does,
/// from the nearest keyframe, so both reach the same moment.
class Playhead {
public:
    explicit Playhead(const Footage& footage, Detail detail = Detail::Whole)
        : m_footage(footage)
        , m_detail(detail)
    {}

    /// Goes to the nearest frame that there is. False if that cannot be decoded; the view is then unusable.
    bool seek(Position position);
    /// Goes to a tick's first frame. Where games follow one another, that is the one nearest to `near`.
    bool seekTick(Tick tick, Position near);

    Position position() const { return m_chapterStart + m_decoder.framesRead() - 1; }
    const GameView& view() const { return m_view; }
    const std::optional<Proof>& proof() const { return m_proof; }
    /// Whether this frame does not follow on from the one before.
    bool isCut() const;

private:
    const Footage& m_footage;
    Detail m_detail;
    Position m_chapterStart = 0;
    int m_framesLoaded = 0;
    Columns m_columns;
    FrameDecoder m_decoder;
    GameView m_view;
    std::optional<Proof> m_proof;
};

} // namespace kz::record
