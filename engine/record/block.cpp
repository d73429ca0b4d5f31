#include "engine/record/block.h"

#include "engine/wire/spectator/sections.h"

#include <zlib.h>
#include <zstd.h>

namespace kz::record {
namespace {

constexpr int windowLog = 20;
constexpr int mostRate = 1000;

uint32_t checksumOf(uint8_t kind, QByteArrayView body)
{
    // Given a null pointer, zlib starts afresh.
    const uLong start = crc32_z(0, &kind, 1);
    return body.isEmpty() ? start : crc32_z(start, reinterpret_cast<const Bytef*>(body.data()), body.size());
}

bool holdsFrames(BlockKind kind)
{
    return kind == BlockKind::Opening || kind == BlockKind::Continuation;
}

void writeSummary(ByteWriter& writer, const BlockSummary& summary)
{
    if (summary.kind == BlockKind::Opening) {
        writer.varint(summary.rate);
        writer.u8(summary.cut);
        writer.varint(summary.firstTick);
    }
    writer.varint(summary.lastTick);
    writer.varint(summary.frames);
    writer.varint(summary.kills.size());
    for (const Kill& kill : summary.kills)
        writer.varint(kill.position << 1 | (kill.ofPlayer ? 1 : 0));
}

/// Leaves the reader, which holds one whole block, at the columns.
std::optional<BlockSummary> readSummary(ByteReader& reader)
{
    reader.raw("magic", blockMagic.size());
    BlockSummary summary{.kind = static_cast<BlockKind>(reader.u8("kind"))};
    reader.fixed("length and checksum", 8);
    if (!holdsFrames(summary.kind))
        return summary;
    if (summary.kind == BlockKind::Opening) {
        summary.rate = std::max(1, reader.number("rate", mostRate));
        summary.cut = reader.u8("cut") != 0;
        summary.firstTick = static_cast<Tick>(reader.varint("first tick", spectator::maxTick));
    }
    summary.lastTick = static_cast<Tick>(reader.varint("last tick", spectator::maxTick));
    summary.frames = reader.number("frames", maxChapterFrames);
    summary.kills.resize(reader.count("kills", summary.frames));
    Position least = 0;
    for (Kill& kill : summary.kills) {
        const int both = reader.number("kill", 2 * summary.frames - 1);
        kill = {both >> 1, (both & 1) != 0};
        if (kill.position < std::exchange(least, kill.position + 1))
            reader.fail();
    }
    return reader.ok() && summary.frames > 0 ? std::optional(summary) : std::nullopt;
}

/// They follow the columns, where the first release reads nothing.
void writeMatchMarks(ByteWriter& writer, const std::vector<MatchMark>& marks)
{
    if (marks.empty())
        return;
    writer.varint(marks.size());
    for (const MatchMark& mark : marks) {
        writer.varint(mark.position << 1 | (mark.isEnd ? 1 : 0));
        if (mark.isEnd)
            writer.blob(mark.winner.toUtf8());
    }
}

/// The frames are worth more than their marks, so marks that make no sense are just left out.
std::vector<MatchMark> readMatchMarks(ByteReader& reader, int frames)
{
    for (int column = 0; column < ColumnCount; ++column)
        reader.raw("column", reader.count("length", maxChapterBytes));
    std::vector<MatchMark> marks(reader.count("matches", frames));
    Position least = 0;
    for (MatchMark& mark : marks) {
        const int both = reader.number("match", 2 * frames - 1);
        mark = {both >> 1, (both & 1) != 0};
        if (mark.isEnd)
            mark.winner = QString::fromUtf8(reader.raw("winner", reader.count("length", maxNameBytes)));
        if (mark.position < std::exchange(least, mark.position + 1))
            reader.fail();
    }
    return reader.ok() ? marks : std::vector<MatchMark>();
}

QByteArray compress(ZSTD_CCtx* stream, const QByteArray& bytes)
{
    constexpr size_t roomForHeaders = 64;
    QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(bytes.size()) + roomForHeaders), '\0');
    ZSTD_inBuffer in{bytes.data(), static_cast<size_t>(bytes.size()), 0};
    ZSTD_outBuffer out{packed.data(), static_cast<size_t>(packed.size()), 0};
    // With space for the worst case, only a failed allocation leaves anything undone.
    if (ZSTD_compressStream2(stream, &out, &in, ZSTD_e_flush) != 0)
        throw std::bad_alloc();
    packed.truncate(static_cast<qsizetype>(out.pos));
    return packed;
}

QByteArray decompress(const QByteArray& packed, qsizetype most)
{
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(stream.get(), ZSTD_d_windowLogMax, windowLog);
    QByteArray bytes;
    QByteArray piece(static_cast<qsizetype>(ZSTD_DStreamOutSize()), Qt::Uninitialized);
    ZSTD_inBuffer in{packed.data(), static_cast<size_t>(packed.size()), 0};
    for (;;) {
        ZSTD_outBuffer out{piece.data(), static_cast<size_t>(piece.size()), 0};
        const bool failed = ZSTD_isError(ZSTD_decompressStream(stream.get(), &out, &in)) != 0;
        const auto size = static_cast<qsizetype>(out.pos);
        if (failed || bytes.size() + size > most)
            return bytes;
        bytes.append(piece.data(), size);
        if (in.pos == in.size && out.pos < out.size)
            return bytes;
    }
}

} // namespace

qsizetype sizeOf(const Columns& columns)
{
    qsizetype size = 0;
    for (const QByteArray& column : columns)
        size += column.size();
    return size;
}

QByteArray fileHeader()
{
    ByteWriter writer;
    writer.raw(fileMagic);
    writer.u16(formatVersion);
    return writer.bytes();
}

BlockPacker::BlockPacker(Effort effort)
{
    for (auto& stream : m_streams) {
        stream.reset(ZSTD_createCCtx(), ZSTD_freeCCtx);
        const auto set = [&](ZSTD_cParameter name, int value) {
            ZSTD_CCtx_setParameter(stream.get(), name, value);
        };
        set(ZSTD_c_compressionLevel, 1);
        set(ZSTD_c_windowLog, windowLog);
        if (effort == Effort::Small) {
            // Only the optimal parser weighs a short match against literals, and codes short runs of those.
            set(ZSTD_c_strategy, ZSTD_btultra2);
            set(ZSTD_c_chainLog, 16);
            set(ZSTD_c_searchLog, 3);
            set(ZSTD_c_minMatch, 4);
            set(ZSTD_c_targetLength, 64);
        }
    }
}

QByteArray BlockPacker::pack(const Block& block)
{
    ByteWriter body;
    if (holdsFrames(block.kind)) {
        writeSummary(body, block);
        for (size_t column = 0; column < m_streams.size(); ++column) {
            if (block.kind == BlockKind::Opening)
                ZSTD_CCtx_reset(m_streams[column].get(), ZSTD_reset_session_only);
            body.blob(compress(m_streams[column].get(), block.columns[column]));
        }
        body.blob(block.columns[NoiseColumn]);
        writeMatchMarks(body, block.matches);
    }
    ByteWriter writer;
    writer.reserve(blockHeaderSize + body.size());
    writer.raw(blockMagic);
    writer.u8(block.kind);
    writer.fixed(body.size(), 4);
    writer.fixed(checksumOf(static_cast<uint8_t>(block.kind), body.bytes()), 4);
    writer.raw(body.bytes());
    return writer.bytes();
}

std::optional<qsizetype> blockSize(QByteArrayView header)
{
    if (header.size() < blockHeaderSize || !header.startsWith(blockMagic))
        return std::nullopt;
    const auto size =
        blockHeaderSize + static_cast<qsizetype>(ByteReader(header.sliced(4)).fixed("length", 4));
    return size <= maxChapterBytes ? std::optional(size) : std::nullopt;
}

std::optional<BlockSummary> summarise(QByteArrayView block)
{
    if (blockSize(block) != block.size() || ByteReader(block.sliced(8)).fixed("checksum", 4) !=
                                                checksumOf(block[3], block.sliced(blockHeaderSize)))
        return std::nullopt;
    ByteReader reader(block);
    auto summary = readSummary(reader);
    if (summary && holdsFrames(summary->kind))
        summary->matches = readMatchMarks(reader, summary->frames);
    return summary;
}

Columns unpackChapter(QByteArrayView blocks, Detail detail)
{
    Columns columns;
    while (const auto size = blockSize(blocks)) {
        if (*size > blocks.size() || !summarise(blocks.first(*size)))
            break;
        ByteReader reader(blocks.first(*size));
        if (const auto summary = readSummary(reader); summary && holdsFrames(summary->kind)) {
            for (QByteArray& column : columns)
                column += reader.raw("column", reader.count("length", maxChapterBytes));
        }
        blocks = blocks.sliced(*size);
    }
    qsizetype space = maxChapterBytes;
    for (size_t column = 0; column < NoiseColumn; ++column) {
        const bool wanted = detail == Detail::Whole || column == StoryColumn || column == TrafficColumn;
        columns[column] = wanted ? decompress(columns[column], space) : QByteArray();
        space -= columns[column].size();
    }
    return columns;
}

} // namespace kz::record
