#include "engine/wire/stream/messages.h"

namespace kz::stream {
namespace {

constexpr uint8_t wantsScoresBit = 0x80;

void write(ByteWriter& writer, const Hello& hello)
{
    writer.raw("KZS");
    writer.u8(hello.version);
    writer.u8(hello.role);
    writer.u8(hello.nonce);
    writer.u8(hello.limits.width);
    writer.u8(hello.limits.height);
    writer.u8(hello.limits.slotCount);
    writer.u16(hello.limits.budget);
    writer.u16(hello.limits.bytesPerSecond);
    writer.u8(hello.limits.updatesPerSecond);
    writer.fixed(hello.token, sizeof(Token));
    writer.str(hello.name);
    if (hello.version > firstVersion) {
        writer.u8(hello.rules);
        writer.u8(hello.extras.abilities);
        writer.u8(hello.extras.drawings);
        if (!hello.room.isEmpty() || hello.firstListed != 0) {
            writer.str(hello.room);
            writer.u8(hello.firstListed);
        }
    }
}

void write(ByteWriter& writer, const Report& report)
{
    writer.u8('I');
    writer.u8(report.applied | (report.wantsScores ? wantsScoresBit : 0));
    writer.u8(report.seen);
    writer.u8(report.firstInput);
    for (const PlayerInput& input : report.inputs) {
        writer.u8(input.action);
        writer.u8(input.tick);
    }
}

void write(ByteWriter& writer, const ListedRoom& room)
{
    writer.u8('M');
    for (const uint8_t value : {room.nonce, room.index, room.roomCount, room.phase})
        writer.u8(value);
    for (const int count : {room.players, room.bots, room.maxPlayers})
        writer.u16(count);
    writer.str(room.name);
    writer.str(room.world);
}

ListedRoom readListedRoom(ByteReader& reader)
{
    return {reader.u8("nonce"),         reader.u8("index"),    reader.u8("rooms"),
            reader.u8("phase"),         reader.u16("players"), reader.u16("bots"),
            reader.u16("most players"), reader.str("name"),    reader.str("world")};
}

Token readToken(ByteReader& reader)
{
    const Token token = reader.fixed("token", sizeof(Token));
    reader.explain([token] { return token == 0 ? "none" : "secret"; });
    return token;
}

Hello readHello(ByteReader& reader)
{
    if (reader.raw("mark", 2) != "ZS")
        reader.fail();
    Hello hello{reader.u8("version"),
                static_cast<ClientRole>(reader.u8("role")),
                reader.u8("nonce"),
                {reader.u8("width"), reader.u8("height"), reader.u8("slots"), reader.u16("budget"),
                 reader.u16("bytes a second"), reader.u8("updates a second")},
                readToken(reader),
                reader.str("name"),
                firstRules};
    if (hello.version > firstVersion && reader.more())
        hello.rules = reader.u8("rules");
    if (hello.version > firstVersion && reader.remaining() >= 2) {
        hello.extras.abilities = reader.u8("abilities");
        reader.explain([&] { return flagsIn(abilityNames, hello.extras.abilities); });
        hello.extras.drawings = reader.u8("drawings");
        if (reader.more())
            hello.room = reader.str("room");
        if (reader.more())
            hello.firstListed = reader.u8("first room listed");
    }
    return hello;
}

Welcome readWelcome(ByteReader& reader)
{
    Welcome welcome{reader.u8("version"),      reader.u8("nonce"),
                    reader.u8("resumed") != 0, reader.u8("last input"),
                    readToken(reader),         static_cast<uint32_t>(reader.fixed("client", 4))};
    if (welcome.version > firstVersion)
        welcome.rules = reader.u8("rules");
    return welcome;
}

Report readReport(ByteReader& reader)
{
    const uint8_t applied = reader.u8("applied");
    Report report{static_cast<uint8_t>(applied & sequenceMask),
                  static_cast<uint8_t>(reader.u8("seen") & sequenceMask), (applied & wantsScoresBit) != 0};
    reader.carrying(Cargo::Input);
    report.firstInput = reader.u8("first input");
    while (reader.remaining() >= 2 && report.inputs.size() < maxInputsPerReport) {
        const uint8_t action = reader.u8("action");
        reader.explain([action] { return nameIn(actionNames, action); });
        report.inputs.push_back({static_cast<Action>(action), reader.u8("tick seen")});
    }
    return report;
}

template <typename Message>
std::optional<Message> named(ByteReader& reader, const char* name,
                             const std::function<Message(ByteReader&)>& read)
{
    reader.explain([name] { return name; });
    Message message = read(reader);
    return reader.ok() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace

bool Limits::isValid() const
{
    return width > 0 && height > 0 && slotCount > 0 && budget >= minBudget &&
           (bytesPerSecond == 0 || bytesPerSecond >= minBytesPerSecond);
}

Refusal Refusal::because(Reason why)
{
    // Those that a player can get are short enough for the least budget.
    constexpr std::array texts{"Unknown protocol version",
                               "The game is full",
                               "Not allowed here",
                               "Bad hello",
                               "The host is stopping",
                               "This game has newer rules than your program can follow in lockstep. Update "
                               "it, or watch without lockstep",
                               "There is no such room"};
    return {why, texts[why - Version]};
}

QByteArray encode(const ClientMessage& message)
{
    ByteWriter writer;
    if (const auto* hello = std::get_if<Hello>(&message))
        write(writer, *hello);
    else if (const auto* report = std::get_if<Report>(&message))
        write(writer, *report);
    else
        writer.u8(std::holds_alternative<Bye>(message) ? 'B' : 'Y');
    return writer.bytes();
}

QByteArray encode(const Greeting& greeting)
{
    ByteWriter writer;
    if (const auto* welcome = std::get_if<Welcome>(&greeting)) {
        writer.u8('W');
        writer.u8(welcome->version);
        writer.u8(welcome->nonce);
        writer.u8(welcome->resumed);
        writer.u8(welcome->lastInput);
        writer.fixed(welcome->token, sizeof(Token));
        writer.fixed(welcome->client, 4);
        if (welcome->version > firstVersion)
            writer.u8(welcome->rules);
    } else if (const auto* refusal = std::get_if<Refusal>(&greeting)) {
        writer.u8('R');
        writer.u8(refusal->reason);
        writer.str(refusal->text);
    } else if (const auto* room = std::get_if<ListedRoom>(&greeting)) {
        write(writer, *room);
    } else {
        writer.u8('?');
    }
    return writer.bytes();
}

std::optional<ClientMessage> decodeClientMessage(QByteArrayView payload, Fields* fields)
{
    ByteReader reader(payload, fields);
    switch (reader.u8("message")) {
    case 'K': return named<ClientMessage>(reader, "hello", readHello);
    case 'I': return named<ClientMessage>(reader, "report", readReport);
    case 'B': return named<ClientMessage>(reader, "bye", [](ByteReader&) { return Bye{}; });
    case 'Y': return named<ClientMessage>(reader, "resync", [](ByteReader&) { return Resync{}; });
    default: return std::nullopt;
    }
}

std::optional<Greeting> decodeGreeting(QByteArrayView payload, Fields* fields)
{
    ByteReader reader(payload, fields);
    switch (reader.u8("message")) {
    case 'W': return named<Greeting>(reader, "welcome", readWelcome);
    case 'R':
        return named<Greeting>(reader, "refusal", [](ByteReader& in) {
            return Refusal{static_cast<Refusal::Reason>(in.u8("reason")), in.str("text")};
        });
    case 'M': return named<Greeting>(reader, "room", readListedRoom);
    case '?': return named<Greeting>(reader, "who", [](ByteReader&) { return Who{}; });
    default: return std::nullopt;
    }
}

} // namespace kz::stream
