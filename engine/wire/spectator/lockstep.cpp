#include "engine/wire/spectator/lockstep.h"

#include "engine/sim/state_fields.h"
#include "engine/wire/names.h"
#include "engine/wire/spectator/field_codec.h"
#include "engine/wire/spectator/world_codec.h"

namespace kz::spectator {
namespace {

/// Those from EditUnderRules on have a length, so that each can grow.
enum InputKind : uint8_t {
    ReseedInput,
    JoinInput,
    LeaveInput,
    RespawnInput,
    MoveInput,
    EditInput,
    AnnounceInput,
    EditUnderRules,
    FireInput,
    RefereeInput,
    TransferInput,
    TickMark = 0x7f
};

constexpr std::array inputNames{"reseed",   "join", "leave", "respawn", "move",    "edit",
                                "announce", "edit", "fire",  "referee", "transfer"};

class InputWriter {
public:
    explicit InputWriter(ByteWriter& writer) : m_writer(writer) {}

    void operator()(const input::Reseed& reseed) { start(ReseedInput).fixed(reseed.entropy, 4); }
    void operator()(const input::Join& join) { start(JoinInput).text(join.name); }
    void operator()(const input::Leave& leave) { start(LeaveInput).varint(leave.player); }
    void operator()(const input::Respawn& respawn) { start(RespawnInput).varint(respawn.player); }
    void operator()(const input::Announce& announce) { start(AnnounceInput).text(announce.text); }
    void operator()(const input::Move& move)
    {
        start(MoveInput).varint(move.player);
        m_writer.varint((move.rewind.value_or(-1) + 1) << 2 | static_cast<int>(move.direction));
    }
    void operator()(const input::Fire& fire) { writeNumbers(FireInput, {fire.player}); }
    void operator()(const input::Referee& referee) { writeNumbers(RefereeInput, {referee.call}); }
    void operator()(const input::Transfer& transfer)
    {
        writeNumbers(TransferInput, {transfer.player, transfer.team});
    }
    void operator()(const input::Edit& edit)
    {
        if (edit.rules == firstRules && edit.world->format() == 1)
            return writeWorld(start(EditInput), *edit.world, nullptr);
        ByteWriter body;
        body.varint(edit.rules);
        writeWorld(body, *edit.world, nullptr);
        start(EditUnderRules).blob(body.bytes());
    }

private:
    ByteWriter& start(InputKind kind)
    {
        m_writer.u8(kind);
        return m_writer;
    }

    void writeNumbers(InputKind kind, std::initializer_list<int64_t> numbers)
    {
        ByteWriter body;
        for (const int64_t number : numbers)
            body.varint(number);
        start(kind).blob(body.bytes());
    }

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

Input readInput(ByteReader& reader, uint8_t kind)
{
    switch (kind) {
    case ReseedInput: return input::Reseed{static_cast<uint32_t>(reader.fixed("entropy", 4))};
    case JoinInput: return input::Join{reader.text("name", maxNameBytes)};
    case LeaveInput: return input::Leave{readId(reader)};
    case RespawnInput: return input::Respawn{readId(reader)};
    case MoveInput: return readMove(reader);
    case EditInput: return input::Edit{readWorld(reader, nullptr, WorldExtent::FormatOne), firstRules};
    case AnnounceInput: return input::Announce{reader.text("text", maxTextBytes)};
    case FireInput: return input::Fire{readId(reader)};
    case RefereeInput:
        return input::Referee{static_cast<input::Referee::Call>(reader.number("call", UINT8_MAX))};
    case TransferInput: return input::Transfer{readId(reader), reader.number("team", maxTeams)};
    default: break;
    }
    const int rules = reader.number("rules", newestRules);
    return input::Edit{readWorld(reader, nullptr), std::max(rules, firstRules)};
}

Beat readBeat(ByteReader& reader)
{
    constexpr size_t mostInputs = 1 << 20;
    Beat beat;
    // A host applies one edit a beat at most, which also bounds the work and memory that a frame can demand.
    for (bool edited = false; reader.more() && !beat.ticked && beat.inputs.size() < mostInputs;) {
        reader.carrying(Cargo::Input);
        const uint8_t kind = reader.u8("input");
        const bool known = kind < inputNames.size();
        reader.explain([&] { return known ? inputNames[kind] : kind == TickMark ? "tick" : "unknown"; });
        const auto read = [&] {
            if (known)
                beat.inputs.push_back(readInput(reader, kind));
        };
        if (kind == TickMark)
            beat.ticked = true;
        else if ((kind == EditInput || kind == EditUnderRules) && std::exchange(edited, true))
            reader.fail();
        else if (kind < EditUnderRules)
            read();
        else
            reader.within(reader.count("length", maxFrame), read);
    }
    return beat;
}

bool isOnlyInSnapshots(const StateField& field)
{
    return field.tag == 0 && field.first.mask == 0;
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
        FieldsOf<Entity>::each(
            [&](const StateField& field, const auto& value) {
                if (isOnlyInSnapshots(field))
                    writeMember(writer, field, value);
            },
            entity);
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
    constexpr int mostFootprints = 1 << 21;
    const auto readTime = [&reader](const char* name) {
        return static_cast<int64_t>(reader.varint(name, maxGameTime));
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
        FieldsOf<Entity>::each(
            [&](const StateField& field, auto& value) {
                if (isOnlyInSnapshots(field))
                    readMember(reader, field, value);
            },
            entity);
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

/// It comes first, so that a follower learns that it is too old before it meets anything that it cannot read.
void writeRules(ByteWriter& writer, const GameState& state)
{
    if (state.rules != firstRules)
        writeSection(writer, Section::Rules, [&](ByteWriter& out) { out.varint(state.rules); });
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
    writeRules(writer, state);
    writeSection(writer, Section::World, [&](ByteWriter& out) { writeWorld(out, *state.world, nullptr); });
    writeSection(writer, Section::Bodies, [&](ByteWriter& out) {
        writeBodies(out, {}, {state.entities.begin(), state.entities.end()});
    });
    writeSection(writer, Section::State, [&](ByteWriter& out) { writeState(out, state); });
    if (state.rules != firstRules)
        writeSection(writer, Section::Details, [&](ByteWriter& out) { writeChanges(out, {}, {}, state); });
    writeChecksum(writer, state);
    writeSection(writer, Section::Clients, [&](ByteWriter& out) { writeClients(out, {}, clients); });
    return writer.bytes();
}

QByteArray encodeBeat(const Beat& beat, const GameState& state, bool paused,
                      const std::vector<ClientInfo>& clientsBefore, const std::vector<ClientInfo>& clients)
{
    ByteWriter writer;
    writeHeader(writer, {LockstepBeat, paused, state.tick});
    writeRules(writer, state);
    writeSection(writer, Section::Inputs, [&](ByteWriter& out) {
        for (const Input& input : beat.inputs)
            std::visit(InputWriter(out), input);
        if (beat.ticked)
            out.u8(TickMark);
    });
    writeChecksum(writer, state);
    writeSection(writer, Section::Clients,
                 [&](ByteWriter& out) { writeClients(out, clientsBefore, clients); });
    return writer.bytes();
}

LockstepFrame decodeLockstep(QByteArrayView payload, std::vector<ClientInfo>& clients, Fields* fields)
{
    ByteReader reader(payload, fields);
    LockstepFrame frame{readHeader(reader)};
    if (frame.header.type == LockstepSnapshot)
        clients.clear();
    GameState& state = frame.state;
    state.tick = frame.header.tick;
    readSections(reader, [&](Section section) {
        if (section == Section::Rules) {
            frame.rules = reader.number("rules", UINT16_MAX);
        } else if (section == Section::World) {
            state.world = readWorld(reader, nullptr);
        } else if (section == Section::Bodies) {
            std::vector<Body> bodies;
            readBodies(reader, bodies);
            state.entities.resize(bodies.size());
            std::ranges::transform(bodies, state.entities.begin(), [](const Body& body) {
                return Entity{{}, body};
            });
        } else if (section == Section::State) {
            readState(reader, state);
        } else if (section == Section::Details) {
            readChanges(reader, {}, state);
        } else if (section == Section::Inputs) {
            frame.beat = readBeat(reader);
        } else if (section == Section::Checksum) {
            frame.checksum = static_cast<uint32_t>(reader.fixed("checksum", 4));
        } else if (section == Section::Clients) {
            readClients(reader, clients);
        }
    });
    frame.rules = std::max(frame.rules, state.rules);
    frame.isWellFormed = reader.ok();
    return frame;
}

} // namespace kz::spectator
