#pragma once

#include "engine/record/footage.h"
#include "engine/record/frame_codec.h"

namespace kz::record {

/// A live game's latest frames, for rewinding. The oldest chapters go once it outgrows an hour or its memory.
class History : public Footage {
public:
    static constexpr int mostSeconds = 3600;
    static constexpr qsizetype defaultBytes = 32 << 20;

    explicit History(qsizetype mostBytes = defaultBytes) : m_mostBytes(mostBytes) {}

    void add(const GameView& view, bool cut);
    /// What the finished chapters take, with their index.
    qsizetype bytes() const;

    Columns load(size_t chapter, Detail detail) const override;

private:
    qsizetype m_mostBytes;
    FrameEncoder m_encoder;
    BlockPacker m_packer{BlockPacker::Effort::Quick};
    std::deque<QByteArray> m_packed; ///< Every chapter but the last, which the encoder holds.
    qsizetype m_packedBytes = 0;
};

} // namespace kz::record
