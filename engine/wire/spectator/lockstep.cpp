#include "engine/wire/spectator/lockstep.h"

#include "engine/wire/names.h"
#include "engine/wire/spectator/world_codec.h"

namespace kz::spectator {
namespace {

/// In the inputs, after the alternatives of Input.
constexpr uint8_t tickMark = 0x7f;
constexpr GameTime maxTime = GameTime{1} << 60;

class InputWriter {
public:
    explicit InputWriter(ByteWriter& writer) : m_writer(writer) {}

    void operator()(const input::Reseed& reseed) { m_writer.fixed(reseed.entropy, 4); }
    void operator()(const input::Join& join) { m_writer.text(join.name); }
    void operator()(const input::Leave& leave) { m_writer.varint(leave.player); }
    void operator()(const input::Respawn& respawn) { m_writer.varint(respawn.player); }
    void operator()(const input::Edit& edit) { writeWorld(m_writer, *edit.world, nullptr); }
    void operator()(const input::Announce& announce) { m_writer.text(announce.text); }
    void operator()(const input::Move& move)
    {
        m_writer.varint(move.player);
        m_writer.varint((move.rewind.value_or(-1) + 1) << 2 | static_cast<int>(move.direction));
    }

private:
    ByteWriter& m_writer;
};

EntityId readId(ByteReader& reader, const char* name = "player")
{
    return reader.number(name, maxEntities);
}

input::Move readMove(ByteReader& reader)
{
    const EntityId player = readId(reader);
    const int packed = reader.number("direction and rewind", UINT16_MAX);
    return {player, allDirections[packed & 3],
            packed >> 2 == 0 ? std::nullopt : std::optional((packed >> 2) - 1)};
}

Beat readBeat(ByteReader& reader)
{
    constexpr std::array names{"reseed", "join", "leave", "respawn", "move", "edit", "announce"};
    static_assert(names.size() == std::variant_size_v<Input>);
    constexpr size_t mostInputs = 1 << 20;
    Beat beat;
    // A host applies one edit a beat at most, which also bounds the work and memory that a frame can demand.
    for (bool edited = false; reader.more() && !beat.ticked && beat.inputs.size() < mostInputs;) {
        reader.carrying(Cargo::Input);
        const uint8_t kind = reader.u8("input");
        reader.explain([&] { return kind < names.size() ? names[kind] : "tick"; });
        switch (kind) {
        case 0:
            beat.inputs.emplace_back(input::Reseed{static_cast<uint32_t>(reader.fixed("entropy", 4))});
            break;
        case 1: beat.inputs.emplace_back(input::Join{reader.text("name", maxNameBytes)}); break;
        case 2: beat.inputs.emplace_back(input::Leave{readId(reader)}); break;
        case 3: beat.inputs.emplace_back(input::Respawn{readId(reader)}); break;
        case 4: beat.inputs.emplace_back(readMove(reader)); break;
        case 5:
            if (std::exchange(edited, true))
                reader.fail();
            beat.inputs.emplace_back(input::Edit{readWorld(reader, nullptr)});
            break;
        case 6: beat.inputs.emplace_back(input::Announce{reader.text("text", maxTextBytes)}); break;
        case tickMark: beat.ticked = true; break;
        default: reader.fail();
        }
    }
    return beat;
}

void writeState(ByteWriter& writer, const GameState& state)
{
    writer.varint(state.time);
    writer.fixed(state.random, 8);
    writer.varint(state.births);
    const Phrase& phrase = state.notice.phrase;
    for (const QString& part : {phrase.subject, phrase.verb, phrase.object, phrase.ending})
        writer.text(part);
    writer.varint(state.notice.expires);
    for (const Entity& entity : state.entities) {
        for (const int64_t value : std::initializer_list<int64_t>{
                 entity.birth, entity.arrived, entity.nextAction, entity.nextLook, entity.closingMs,
                 entity.stepCredit, entity.spawn, entity.waypoint})
            writer.varint(value);
        writeCell(writer, entity.post);
    }
    writer.varint(state.vacant.size());
    for (const EntityId id : state.vacant)
        writer.varint(id);
    writer.varint(state.footprints.size());
    for (const Footprint& print : state.footprints) {
        for (const int64_t value :
             std::initializer_list<int64_t>{print.id, print.birth, print.level, print.from, print.until})
            writer.varint(value);
        writeCell(writer, print.cell);
    }
}

void readState(ByteReader& reader, GameState& state)
{
    constexpr int most = INT_MAX / 2;
    constexpr int mostFootprints = 1 << 21;
    const auto readTime = [&reader](const char* name) {
        return static_cast<int64_t>(reader.varint(name, maxTime));
    };
    const auto readBirth = [&reader] { return static_cast<uint32_t>(reader.varint("birth", UINT32_MAX)); };
    reader.carrying(Cargo::Entities);
    state.time = readTime("time");
    state.random = reader.fixed("generator", 8);
    state.births = readBirth();
    Phrase& phrase = state.notice.phrase;
    for (QString* part : {&phrase.subject, &phrase.verb, &phrase.object, &phrase.ending})
        *part = reader.text("notice", maxTextBytes);
    state.notice.expires = readTime("expires");
    for (Entity& entity : state.entities) {
        entity.birth = readBirth();
        entity.arrived = readTime("arrived");
        entity.nextAction = readTime("next action");
        entity.nextLook = readTime("next look");
        entity.closingMs = reader.number("closing", most);
        entity.stepCredit = reader.number("step credit", most);
        entity.spawn = reader.number("spawn", most);
        entity.waypoint = reader.number("waypoint", most);
        entity.post = readCell(reader);
    }
    state.vacant.resize(reader.count("vacant ids", maxEntities));
    std::ranges::generate(state.vacant, [&] { return readId(reader, "id"); });
    state.footprints.resize(reader.count("footprints", mostFootprints));
    for (Footprint& print : state.footprints) {
        print = {.id = readId(reader, "id"),
                 .birth = readBirth(),
                 .level = static_cast<uint8_t>(reader.number("level", maxLevels)),
                 .from = readTime("from"),
                 .until = readTime("until")};
        print.cell = readCell(reader);
    }
}

void writeChecksum(ByteWriter& writer, const GameState& state)
{
    writeSection(writer, Section::Checksum, [&](ByteWriter& out) { out.fixed(state.checksum(), 4); });
}

} // namespace

QByteArray encodeSnapshot(const GameState& state, bool paused, const std::vector<ClientInfo>& clients)
{
    ByteWriter writer;
    writeHeader(writer, {LockstepSnapshot, paused, state.tick});
    writeSection(writer, Section::World, [&](ByteWriter& out) { writeWorld(out, *state.world, nullptr); });
    writeSection(writer, Section::Bodies, [&](ByteWriter& out) {
        writeBodies(out, {}, {state.entities.begin(), state.entities.end()});
    });
    writeSection(writer, Section::State, [&](ByteWriter& out) { writeState(out, state); });
    writeChecksum(writer, state);
    writeSection(writer, Section::Clients, [&](ByteWriter& out) { writeClients(out, {}, clients); });
    return writer.bytes();
}

QByteArray encodeBeat(const Beat& beat, const GameState& state, bool paused,
                      const std::vector<ClientInfo>& clientsBefore, const std::vector<ClientInfo>& clients)
{
    ByteWriter writer;
    writeHeader(writer, {LockstepBeat, paused, state.tick});
    writeSection(writer, Section::Inputs, [&](ByteWriter& out) {
        for (const Input& input : beat.inputs) {
            out.u8(input.index());
            std::visit(InputWriter(out), input);
        }
        if (beat.ticked)
            out.u8(tickMark);
    });
    writeChecksum(writer, state);
    writeSection(writer, Section::Clients,
                 [&](ByteWriter& out) { writeClients(out, clientsBefore, clients); });
    return writer.bytes();
}

Follower::Result Follower::apply(GameView& view, QByteArrayView payload, Fields* fields)
{
    ByteReader reader(payload, fields);
    const FrameHeader header = readHeader(reader);
    const bool isSnapshot = header.type == LockstepSnapshot;
    if (isSnapshot)
        m_clients.clear();
    GameState state{.tick = header.tick};
    Beat beat;
    std::optional<uint32_t> checksum;
    readSections(reader, [&](Section section) {
        if (section == Section::World) {
            state.world = readWorld(reader, nullptr);
        } else if (section == Section::Bodies) {
            std::vector<Body> bodies;
            readBodies(reader, bodies);
            state.entities.resize(bodies.size());
            std::ranges::transform(bodies, state.entities.begin(),
                                   [](const Body& body) { return Entity{body}; });
        } else if (section == Section::State) {
            readState(reader, state);
        } else if (section == Section::Inputs) {
            beat = readBeat(reader);
        } else if (section == Section::Checksum) {
            checksum = static_cast<uint32_t>(reader.fixed("checksum", 4));
        } else if (section == Section::Clients) {
            readClients(reader, m_clients);
        }
    });
    if (!isSnapshot && !m_game)
        return Result::Waiting;

    if (!reader.ok() || (isSnapshot && !(state.world && state.isSound()))) {
        m_game.reset();
    } else if (isSnapshot) {
        m_game.emplace(std::move(state));
    } else {
        for (const Input& input : beat.inputs)
            m_game->apply(input);
        if (beat.ticked)
            m_game->tick();
    }
    if (!m_game || m_game->state().tick != header.tick || checksum != m_game->state().checksum()) {
        m_game.reset();
        return Result::Diverged;
    }
    view.show(m_game->state());
    view.paused = header.paused;
    view.events = m_game->takeEvents();
    view.clients = m_clients;
    return Result::InStep;
}

} // namespace kz::spectator
