#pragma once

#include "engine/sim/entity.h"

struct ZSTD_CCtx_s;

/// Recordings, and the history of a live game: see docs/recording-format.md.
namespace kz::record {

inline constexpr int formatVersion = 1;
inline constexpr QByteArrayView fileMagic = "KZREC\r\n\x1a";
inline constexpr QByteArrayView blockMagic = "KZB";
inline constexpr int fileHeaderSize = 10;
inline constexpr int blockHeaderSize = 12;
inline constexpr int maxChapterFrames = 4096;
/// Packed or unpacked.
inline constexpr qsizetype maxChapterBytes = 128 << 20;

/// Counts frames from the start of a recording. Unlike a tick, it never repeats or goes back.
using Position = int64_t;

/// Like is kept with like, which compresses far better than whole frames do. Noise does not compress at all.
enum Column : uint8_t { StoryColumn, BodiesColumn, TrafficColumn, InputsColumn, NoiseColumn, ColumnCount };
using Columns = std::array<QByteArray, ColumnCount>;

qsizetype sizeOf(const Columns& columns);

/// Leaving out bodies and proofs makes a pass for events or traffic cheap, however many entities there are.
enum class Detail : uint8_t { Whole, NoBodies };

/// A frame in which somebody was killed.
struct Kill {
    Position position = 0;
    bool ofPlayer = false;

    bool operator==(const Kill&) const = default;
};

/// A frame in which a match started or ended.
struct MatchMark {
    Position position = 0;
    bool isEnd = false;
    QString winner; ///< Of an end; empty if nobody won.

    bool operator==(const MatchMark&) const = default;
};

enum class BlockKind : uint8_t { Opening = 'K', Continuation = 'C', End = 'E' };

/// What a block says of itself without being unpacked.
struct BlockSummary {
    BlockKind kind = BlockKind::Opening;
    int rate = 0;     ///< Frames a second. This, `cut` and `firstTick` are stored for an Opening only.
    bool cut = false; ///< It does not follow on from the frame before.
    Tick firstTick = 0;
    Tick lastTick = 0;
    int frames = 0;
    std::vector<Kill> kills; ///< These and the matches are counted from the block's first frame.
    std::vector<MatchMark> matches;
};

/// Some frames. A chapter is an Opening, whose first frame is a keyframe, and the Continuations after it.
struct Block : BlockSummary {
    Columns columns;
};

QByteArray fileHeader();

/// Compresses blocks, each with what the earlier ones of its chapter have taught it.
class BlockPacker {
public:
    enum class Effort : uint8_t { Quick, Small };

    explicit BlockPacker(Effort effort);

    QByteArray pack(const Block& block);

private:
    std::array<std::shared_ptr<ZSTD_CCtx_s>, NoiseColumn> m_streams;
};

/// The size of the whole block that starts with these blockHeaderSize bytes, if one does.
std::optional<qsizetype> blockSize(QByteArrayView header);
/// Nothing if the block is damaged. Its kind may be a later release's.
std::optional<BlockSummary> summarise(QByteArrayView block);
/// Joins the columns of a chapter's blocks, as far as they are sound.
Columns unpackChapter(QByteArrayView blocks, Detail detail);

} // namespace kz::record
