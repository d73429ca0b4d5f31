#pragma once

#include "engine/record/block.h"
#include "engine/wire/spectator/lockstep.h"

namespace kz::record {

/// What a host adds to a frame, so that the game can be run again.
struct Proof {
    QByteArray inputs; ///< As in a lockstep frame.
    uint32_t checksum = 0;
    QByteArray snapshot; ///< Of the state after the inputs, in a chapter's first frame only.

    /// For a beat that is over and has left `state`.
    static Proof of(const spectator::Beat& beat, const GameState& state);
    /// What a Follower takes for the beat that left `view`.
    QByteArray lockstepBeat(const GameView& view) const;
};

/// One frame on its way into a recording.
struct NewFrame {
    const GameView& view;
    bool cut = false; ///< Frames were missed before it, or it is another game's.
    const Proof* proof = nullptr;
    const GameState* state = nullptr; ///< Given with a proof.
};

/// Gathers frames into blocks, and opens a new chapter often enough for a quick seek.
class FrameEncoder {
public:
    /// Returns the block before, if this frame opens a chapter. Leaves out a frame of a paused game in which
    /// nothing happened.
    std::optional<Block> add(const NewFrame& frame);
    const Block& pending() const { return m_block; }
    /// The pending frames, if any. The next ones continue their chapter.
    std::optional<Block> flush();

private:
    bool isIdle(const NewFrame& frame) const;
    bool needsChapter(const NewFrame& frame) const;
    void write(const NewFrame& frame, bool keyframe);

    Block m_block;
    GameView m_before;
    bool m_proven = false;
    int m_chapterFrames = 0;
    qsizetype m_chapterWork = 0;
};

/// Reads a chapter's frames in order.
class FrameDecoder {
public:
    /// Turns the frame before into the next. `columns` may have grown since the last call. False if they are
    /// malformed, which leaves `view` unusable.
    bool next(const Columns& columns, GameView& view, std::optional<Proof>& proof, Detail detail);
    int framesRead() const { return m_frames; }

private:
    std::array<qsizetype, ColumnCount> m_offsets{};
    int m_frames = 0;
};

} // namespace kz::record
