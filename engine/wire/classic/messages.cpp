#include "engine/wire/classic/messages.h"

namespace kz::classic {
namespace {

enum Command : uint8_t { Join = 1, Move, State, Hello };

uint8_t readCommand(ByteReader& reader)
{
    reader.carrying(Cargo::Framing);
    const uint8_t command = reader.u8("command");
    reader.explain([command] {
        return std::array{"unknown", "join", "move", "state", "hello"}[command <= Hello ? command : 0];
    });
    return command;
}

void writePlace(ByteWriter& writer, Cell cell, int health)
{
    writer.u8(cell.x);
    writer.u8(cell.y);
    writer.u8(std::min(health, UINT8_MAX));
}

Cell readCell(ByteReader& reader)
{
    return {reader.u8("x"), reader.u8("y")};
}

JoinReply readJoinReply(ByteReader& reader)
{
    reader.carrying(Cargo::Entities);
    JoinReply reply{reader.str("player id"), readCell(reader), reader.u8("health")};
    reader.carrying(Cargo::Framing);
    reply.version = reader.str("server version");
    return reply;
}

MoveReply readMoveReply(ByteReader& reader, Protocol dialect)
{
    reader.carrying(Cargo::Entities);
    MoveReply reply{readCell(reader), reader.u8("health")};
    reader.carrying(Cargo::Notices);
    reply.fought = reader.u8("fought") != 0;
    reply.message = reader.str("message");
    if (dialect == Protocol::ClassicLong)
        reply.loserId = reader.str("loser id");
    return reply;
}

StateReply readStateReply(ByteReader& reader)
{
    StateReply reply;
    reply.entities.resize(reader.u8("count"));
    reply.tick = reader.u16("tick");
    reader.carrying(Cargo::Notices);
    reply.message = reader.str("message");
    reader.carrying(Cargo::Entities);
    for (StateReply::Entry& entry : reply.entities) {
        entry.kind = static_cast<char>(reader.u8("kind"));
        reader.explain([&] { return QString(QLatin1Char(entry.kind)); });
        entry.cell = readCell(reader);
    }
    return reply;
}

} // namespace

int maxMoveMessage(Protocol dialect)
{
    // The Short client copies the message into a 17-byte buffer without looking.
    constexpr int shortLimit = 16;
    return dialect == Protocol::ClassicShort ? shortLimit : maxStateMessage;
}

std::optional<Direction> MoveRequest::direction(Protocol dialect) const
{
    const std::string_view keys = dialect == Protocol::ClassicArticle ? "wsad" : "udlr";
    const size_t index = keys.find(key);
    return index == std::string_view::npos ? std::nullopt : std::optional(allDirections[index]);
}

QByteArray encode(const Request& request)
{
    ByteWriter writer;
    writer.u8(request.index());
    if (const auto* join = std::get_if<JoinRequest>(&request))
        writer.str(join->name);
    else if (const auto* move = std::get_if<MoveRequest>(&request))
        writer.u8(move->key);
    else if (const auto* hello = std::get_if<HelloRequest>(&request))
        writer.str(hello->version);
    return writer.bytes();
}

QByteArray encode(const Reply& reply, Protocol dialect)
{
    ByteWriter writer;
    writer.reserve(128);
    writer.u8(Join + reply.index());
    if (const auto* join = std::get_if<JoinReply>(&reply)) {
        writer.str(join->id);
        writePlace(writer, join->cell, join->health);
        writer.str(join->version);
    } else if (const auto* move = std::get_if<MoveReply>(&reply)) {
        writePlace(writer, move->cell, move->health);
        writer.u8(move->fought);
        writer.str(move->message);
        if (dialect == Protocol::ClassicLong)
            writer.str(move->loserId);
    } else if (const auto* state = std::get_if<StateReply>(&reply)) {
        writer.u8(state->entities.size());
        writer.u16(state->tick);
        writer.str(state->message);
        std::array<char, size_t{3} * maxEntities> entries{};
        char* out = entries.data();
        for (const StateReply::Entry& entry :
             std::span(state->entities).first(std::min<size_t>(state->entities.size(), maxEntities))) {
            *out++ = entry.kind;
            *out++ = static_cast<char>(entry.cell.x);
            *out++ = static_cast<char>(entry.cell.y);
        }
        writer.raw({entries.data(), out});
    }
    return writer.bytes();
}

std::optional<Request> decodeRequest(ByteReader& reader)
{
    const uint8_t command = readCommand(reader);
    reader.carrying(Cargo::Input);
    Request request;
    if (command == Join) {
        request = JoinRequest{reader.str("name")};
    } else if (command == Move) {
        const auto key = static_cast<char>(reader.u8("direction"));
        reader.explain([key] { return QString(QLatin1Char(key)); });
        request = MoveRequest{key};
    } else if (command == State) {
        request = StateRequest{};
    } else if (command == Hello) {
        request = HelloRequest{reader.str("client version")};
    }
    return reader.ok() ? std::optional(std::move(request)) : std::nullopt;
}

std::optional<Reply> decodeReply(ByteReader& reader, Protocol dialect)
{
    std::optional<Reply> reply;
    const uint8_t command = readCommand(reader);
    if (command == Join)
        reply = readJoinReply(reader);
    else if (command == Move)
        reply = readMoveReply(reader, dialect);
    else if (command == State)
        reply = readStateReply(reader);
    return reader.ok() ? reply : std::nullopt;
}

} // namespace kz::classic
