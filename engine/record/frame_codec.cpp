#include "engine/record/frame_codec.h"

#include "engine/wire/spectator/view_codec.h"

namespace kz::record {

using spectator::Section;

namespace {

enum Flag : uint8_t {
    Paused = 1,
    TickGiven = 2,
    HasSections = 4,
    HasTraffic = 8,
    Proven = 16,
    Reseeded = 32,
    Ticked = 64
};
enum TrafficFlag : uint8_t { HasBytesIn = 1, HasPing = 2 };

constexpr int chapterSeconds = 60;
/// A seek decodes up to a chapter, at a cost for each byte and for each entity in each frame.
constexpr qsizetype mostChapterWork = 1'000'000;
constexpr int64_t mostTraffic = INT64_MAX / 2;
constexpr int reseedSize = 5;
constexpr char tickMark = 0x7f;

QByteArray readBlob(ByteReader& reader)
{
    return reader.raw("bytes", reader.count("length", maxChapterBytes));
}

void writeRawSection(ByteWriter& writer, Section section, const QByteArray& bytes)
{
    spectator::writeSection(writer, section, [&](ByteWriter& out) { out.raw(bytes); });
}

void forEachSection(const QByteArray& payload, const std::function<void(Section, const QByteArray&)>& take)
{
    ByteReader reader(payload);
    spectator::readHeader(reader);
    spectator::readSections(reader,
                            [&](Section section) { take(section, reader.raw("body", reader.remaining())); });
}

bool differOnlyInTraffic(const ClientInfo& from, const ClientInfo& to)
{
    return from.id == to.id && from.name == to.name && from.protocol == to.protocol &&
           from.player == to.player && from.budget == to.budget && to.bytesIn >= from.bytesIn &&
           to.bytesOut >= from.bytesOut;
}

void writeTraffic(ByteWriter& writer, const ClientInfo& from, const ClientInfo& to)
{
    const int flags =
        (to.bytesIn != from.bytesIn ? HasBytesIn : 0) | (to.pingMs != from.pingMs ? HasPing : 0);
    writer.varint(static_cast<uint64_t>(to.bytesOut - from.bytesOut) << 2 | flags);
    if ((flags & HasBytesIn) != 0)
        writer.varint(to.bytesIn - from.bytesIn);
    if ((flags & HasPing) != 0)
        writer.varint(to.pingMs ? uint64_t{1} + *to.pingMs : 0);
}

void readTraffic(ByteReader& reader, ClientInfo& client)
{
    const uint64_t both =
        reader.varint("bytes out", static_cast<uint64_t>(mostTraffic - client.bytesOut) << 2 | 3);
    client.bytesOut += static_cast<int64_t>(both >> 2);
    if ((both & HasBytesIn) != 0)
        client.bytesIn += static_cast<int64_t>(reader.varint("bytes in", mostTraffic - client.bytesIn));
    if ((both & HasPing) != 0) {
        const int ping = reader.number("ping", INT_MAX);
        client.pingMs = ping == 0 ? std::nullopt : std::optional(ping - 1);
    }
}

/// Returns the flags for what it left out of the inputs.
int writeProof(std::array<ByteWriter, ColumnCount>& out, const Proof& proof)
{
    int flags = Proven;
    QByteArrayView inputs = proof.inputs;
    if (inputs.size() >= reseedSize && inputs.front() == 0) {
        flags |= Reseeded;
        out[NoiseColumn].raw(inputs.sliced(1, reseedSize - 1));
        inputs = inputs.sliced(reseedSize);
    }
    if (inputs.endsWith(tickMark)) {
        flags |= Ticked;
        inputs.chop(1);
    }
    out[InputsColumn].blob(inputs);
    out[NoiseColumn].fixed(proof.checksum, 4);
    return flags;
}

Proof readProof(ByteReader& inputs, ByteReader& noise, int flags)
{
    Proof proof;
    if ((flags & Reseeded) != 0)
        proof.inputs = '\0' + noise.raw("entropy", reseedSize - 1);
    proof.inputs += readBlob(inputs);
    if ((flags & Ticked) != 0)
        proof.inputs += tickMark;
    proof.checksum = static_cast<uint32_t>(noise.fixed("checksum", 4));
    return proof;
}

bool applySections(GameView& view, const spectator::FrameHeader& header, const QByteArray& sections,
                   const QByteArray& bodies, Detail detail)
{
    if (header.type == spectator::Delta && sections.isEmpty() && bodies.isEmpty()) {
        view.tick = header.tick;
        view.paused = header.paused;
        view.events.clear();
        return true;
    }
    ByteWriter payload;
    spectator::writeHeader(payload, header);
    writeRawSection(payload, Section::Bodies, bodies);
    payload.raw(sections);
    return payload.size() <= spectator::maxFrame &&
           spectator::applyFrame(view, payload.bytes(), nullptr,
                                 detail == Detail::Whole ? spectator::Reading::Everything
                                                         : spectator::Reading::NoDetails);
}

} // namespace

Proof Proof::of(const spectator::Beat& beat, const GameState& state)
{
    Proof proof;
    forEachSection(encodeBeat(beat, state, false, {}, {}), [&](Section section, const QByteArray& bytes) {
        if (section == Section::Inputs)
            proof.inputs = bytes;
        else if (section == Section::Checksum)
            proof.checksum = static_cast<uint32_t>(ByteReader(bytes).fixed("checksum", 4));
    });
    return proof;
}

QByteArray Proof::lockstepBeat(const GameView& view) const
{
    ByteWriter writer;
    spectator::writeHeader(writer, {spectator::LockstepBeat, view.paused, view.tick});
    writeRawSection(writer, Section::Inputs, inputs);
    spectator::writeSection(writer, Section::Checksum, [this](ByteWriter& out) { out.fixed(checksum, 4); });
    return writer.bytes();
}

bool FrameEncoder::isIdle(const NewFrame& frame) const
{
    const GameView& view = frame.view;
    return view.paused && m_before.paused && !frame.cut && view.tick == m_before.tick &&
           view.events.empty() && (frame.proof == nullptr || frame.proof->inputs.isEmpty()) &&
           view.world == m_before.world && view.notice == m_before.notice && view.bodies == m_before.bodies &&
           static_cast<const PublicState&>(view) == m_before;
}

bool FrameEncoder::needsChapter(const NewFrame& frame) const
{
    const int rate = frame.view.world->rules.tickRate;
    return !m_before.world || frame.cut || rate != m_before.world->rules.tickRate ||
           m_proven != (frame.proof != nullptr) || frame.view.bodies.size() < m_before.bodies.size() ||
           m_chapterFrames >= std::min(chapterSeconds * rate, maxChapterFrames) ||
           m_chapterWork > mostChapterWork;
}

std::optional<Block> FrameEncoder::add(const NewFrame& frame)
{
    if (isIdle(frame))
        return std::nullopt;
    const GameView& view = frame.view;
    std::optional<Block> finished;
    const bool keyframe = needsChapter(frame);
    if (keyframe) {
        finished = flush();
        m_block.kind = BlockKind::Opening;
        m_block.cut = frame.cut || !m_before.world;
        m_block.firstTick = view.tick;
        m_chapterFrames = 0;
        m_chapterWork = 0;
    }
    const qsizetype sizeBefore = sizeOf(m_block.columns);
    write(frame, keyframe);
    if (!keyframe)
        m_chapterWork += sizeOf(m_block.columns) - sizeBefore + std::ssize(view.bodies);

    const auto isPlayersDeath = [](const Event& event) { return event.isDeath() && !event.loser().mob; };
    if (std::ranges::any_of(view.events, &Event::isDeath))
        m_block.kills.push_back({m_block.frames, std::ranges::any_of(view.events, isPlayersDeath)});
    const auto turn = std::ranges::find_if(view.events, [](const Event& event) {
        return event.type == EventType::MatchStart || event.type == EventType::MatchEnd;
    });
    if (turn != view.events.end())
        m_block.matches.push_back({m_block.frames, turn->type == EventType::MatchEnd, turn->text});
    m_block.rate = view.world->rules.tickRate;
    m_block.lastTick = view.tick;
    ++m_block.frames;
    ++m_chapterFrames;
    m_proven = frame.proof != nullptr;
    m_before = view;
    return finished;
}

void FrameEncoder::write(const NewFrame& frame, bool keyframe)
{
    const GameView& view = frame.view;
    const bool sameClients =
        !keyframe && std::ranges::equal(m_before.clients, view.clients, differOnlyInTraffic);
    std::array<ByteWriter, ColumnCount> out;
    ByteWriter sections;
    QByteArray bodies;
    forEachSection(keyframe ? spectator::encodeKeyframe(view) : spectator::encodeDelta(m_before, view),
                   [&](Section section, const QByteArray& bytes) {
                       if (section == Section::Bodies)
                           bodies = bytes;
                       else if (section != Section::Clients || !sameClients)
                           writeRawSection(sections, section, bytes);
                   });
    out[BodiesColumn].blob(bodies);
    for (size_t index = 0; sameClients && index < view.clients.size(); ++index)
        writeTraffic(out[TrafficColumn], m_before.clients[index], view.clients[index]);

    const int flags = (view.paused ? Paused : 0) |
                      (keyframe || view.tick != m_before.tick + 1 ? TickGiven : 0) |
                      (sections.size() > 0 ? HasSections : 0) | (sameClients ? HasTraffic : 0) |
                      (frame.proof != nullptr ? writeProof(out, *frame.proof) : 0);
    out[StoryColumn].varint(flags);
    if ((flags & TickGiven) != 0)
        out[StoryColumn].varint(view.tick);
    if ((flags & HasSections) != 0)
        out[StoryColumn].blob(sections.bytes());
    if (keyframe && frame.proof != nullptr)
        out[StoryColumn].blob(spectator::encodeSnapshot(*frame.state, view.paused, {}));
    for (size_t column = 0; column < out.size(); ++column)
        m_block.columns[column] += out[column].bytes();
}

std::optional<Block> FrameEncoder::flush()
{
    if (m_block.frames == 0)
        return std::nullopt;
    return std::exchange(m_block, {{.kind = BlockKind::Continuation}, {}});
}

bool FrameDecoder::next(const Columns& columns, GameView& view, std::optional<Proof>& proof, Detail detail)
{
    const auto rest = [&](Column column) {
        const QByteArrayView bytes = columns[column];
        return ByteReader(bytes.sliced(std::min(m_offsets[column], bytes.size())));
    };
    std::array in{rest(StoryColumn), rest(BodiesColumn), rest(TrafficColumn), rest(InputsColumn),
                  rest(NoiseColumn)};
    const bool keyframe = m_frames++ == 0;
    const int flags = in[StoryColumn].number("flags", 2 * Ticked - 1);
    const Tick tick = (flags & TickGiven) != 0 || keyframe
                          ? static_cast<Tick>(in[StoryColumn].varint("tick", spectator::maxTick))
                          : view.tick + 1;

    const spectator::FrameHeader header{keyframe ? spectator::Keyframe : spectator::Delta,
                                        (flags & Paused) != 0, tick};
    const bool whole = detail == Detail::Whole;
    const QByteArray sections = (flags & HasSections) != 0 ? readBlob(in[StoryColumn]) : QByteArray();
    const bool applied =
        applySections(view, header, sections, whole ? readBlob(in[BodiesColumn]) : QByteArray(), detail);
    if ((flags & HasTraffic) != 0) {
        for (ClientInfo& client : view.clients)
            readTraffic(in[TrafficColumn], client);
    }
    proof.reset();
    if ((flags & Proven) != 0) {
        const QByteArray snapshot = keyframe ? readBlob(in[StoryColumn]) : QByteArray();
        if (whole)
            proof.emplace(readProof(in[InputsColumn], in[NoiseColumn], flags)).snapshot = snapshot;
    }
    for (size_t column = 0; column < in.size(); ++column)
        m_offsets[column] += in[column].position();
    return applied && std::ranges::all_of(in, &ByteReader::ok);
}

} // namespace kz::record
