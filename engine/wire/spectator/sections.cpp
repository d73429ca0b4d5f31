#include "engine/wire/spectator/sections.h"

#include "engine/sim/state_fields.h"
#include "engine/wire/names.h"
#include "engine/wire/spectator/field_codec.h"
#include "engine/wire/spectator/world_codec.h"

namespace kz::spectator {
namespace {

enum BodyCode : uint8_t { Skip = 64, Record = 128 };
enum ClientMask : uint8_t { Identity = 1, Ping = 2, BytesIn = 4, BytesOut = 8, Gone = 16 };

constexpr size_t stepReach = 32;
constexpr int mostEvents = 1 << 17;

template <typename Number>
void writeOptional(ByteWriter& writer, const std::optional<Number>& value)
{
    writer.varint(value ? uint64_t{1} + *value : 0);
}

template <typename Number>
std::optional<Number> readOptional(ByteReader& reader, const char* name, int limit)
{
    const int value = reader.number(name, limit);
    return value == 0 ? std::nullopt : std::optional(static_cast<Number>(value - 1));
}

int maskOf(const Body& from, const Body& to)
{
    int mask = 0;
    FieldsOf<Body>::each(
        [&]<typename Value>(const StateField& field, const Value& was, const Value& now) {
            if constexpr (std::same_as<Value, QString>)
                mask |= !was.isSharedWith(now) && was != now ? field.first.mask : 0;
            else if constexpr (!hasLength<Value>)
                mask |= was != now ? field.first.mask : 0;
        },
        from, to);
    return mask;
}

void writeFields(ByteWriter& writer, int mask, const Body& body)
{
    FieldsOf<Body>::each(
        [&](const StateField& field, const auto& value) {
            if ((field.first.mask & mask) != 0)
                writeMember(writer, field, value);
        },
        body);
}

void readFields(ByteReader& reader, int mask, Body& body)
{
    FieldsOf<Body>::each(
        [&](const StateField& field, auto& value) {
            if ((field.first.mask & mask) != 0)
                readMember(reader, field, value);
        },
        body);
}

void writeParty(ByteWriter& writer, const Party& party)
{
    writer.varint(party.id);
    writer.text(party.name);
    writeOptional(writer, party.mob);
    writer.varint(party.health);
}

Party readParty(ByteReader& reader)
{
    return {static_cast<EntityId>(reader.number("id", maxEntities)), reader.text("name", maxNameBytes),
            readOptional<int>(reader, "mob", maxMobTypes), reader.number("health", UINT16_MAX)};
}

void readEvent(ByteReader& reader, Event& event)
{
    if (event.type == EventType::Edit || event.type == EventType::Announcement) {
        event.text = reader.text("text", maxTextBytes);
        return;
    }
    event.level = reader.u8("level");
    event.cell = readCell(reader);
    event.subject = readParty(reader);
    if (event.type < EventType::Pickup && event.type != EventType::Fight)
        return;
    event.defender = readParty(reader);
    if (event.type != EventType::Fight) {
        event.text = reader.text("text", maxTextBytes);
        event.amount = reader.number("amount", INT_MAX);
        return;
    }
    event.attackerWeight = std::max(1, reader.number("attacker's weight", INT_MAX / 2));
    event.defenderWeight = std::max(1, reader.number("defender's weight", INT_MAX / 2));
    event.result.rounds = reader.number("rounds", 63);
    event.result.attackerRounds = reader.varint("rounds won", (uint64_t{1} << event.result.rounds) - 1);
}

void writeClient(ByteWriter& writer, const ClientInfo& from, const ClientInfo& to, bool isNew)
{
    const bool identity = isNew || from.name != to.name || from.protocol != to.protocol ||
                          from.player != to.player || from.budget != to.budget;
    const int mask = (identity ? Identity : 0) | (from.pingMs != to.pingMs ? Ping : 0) |
                     (from.bytesIn != to.bytesIn ? BytesIn : 0) |
                     (from.bytesOut != to.bytesOut ? BytesOut : 0);
    if (mask == 0)
        return;
    writer.varint(to.id);
    writer.u8(mask);
    if (identity) {
        writer.text(to.name);
        writer.u8(to.protocol);
        writeOptional(writer, to.player);
        writer.varint(to.budget);
    }
    if ((mask & Ping) != 0)
        writeOptional(writer, to.pingMs);
    if ((mask & BytesIn) != 0)
        writer.varint(to.bytesIn - from.bytesIn);
    if ((mask & BytesOut) != 0)
        writer.varint(to.bytesOut - from.bytesOut);
}

void readClient(ByteReader& reader, int mask, ClientInfo& client)
{
    constexpr int64_t mostBytes = INT64_MAX / 2;
    if ((mask & Identity) != 0) {
        client.name = reader.text("name", maxNameBytes);
        const uint8_t protocol = reader.u8("protocol");
        client.protocol =
            protocol < protocolNames.size() ? static_cast<Protocol>(protocol) : Protocol::Unknown;
        client.player = readOptional<EntityId>(reader, "player", maxEntities);
        client.budget = reader.number("budget", UINT16_MAX);
    }
    if ((mask & Ping) != 0)
        client.pingMs = readOptional<int>(reader, "ping", INT_MAX);
    if ((mask & BytesIn) != 0)
        client.bytesIn += static_cast<int64_t>(reader.varint("bytes in", mostBytes - client.bytesIn));
    if ((mask & BytesOut) != 0)
        client.bytesOut += static_cast<int64_t>(reader.varint("bytes out", mostBytes - client.bytesOut));
}

} // namespace

void writeHeader(ByteWriter& writer, const FrameHeader& header)
{
    writer.u8(header.type);
    writer.varint(header.tick << 1 | (header.paused ? 1 : 0));
}

FrameHeader readHeader(ByteReader& reader)
{
    const uint8_t type = reader.u8("frame");
    reader.explain([type] {
        return type == Keyframe       ? "keyframe"
               : type == Delta        ? "delta"
               : type == LockstepBeat ? "inputs"
                                      : "snapshot";
    });
    const uint64_t both = reader.varint("tick", maxTick);
    const FrameHeader header{type, (both & 1) != 0, static_cast<Tick>(both >> 1)};
    reader.explain([&] { return QString::number(header.tick) + (header.paused ? ", paused" : ""); });
    return header;
}

void writeSection(ByteWriter& writer, Section section, const std::function<void(ByteWriter&)>& write)
{
    ByteWriter body;
    write(body);
    if (body.size() == 0)
        return;
    writer.u8(section);
    writer.blob(body.bytes());
}

void readSections(ByteReader& reader, const std::function<void(Section)>& read)
{
    while (reader.more()) {
        reader.carrying(Cargo::Framing);
        const uint8_t section = reader.u8("section");
        reader.explain([&] { return sectionNames[section < sectionNames.size() ? section : 0]; });
        reader.within(reader.count("length", maxFrame), [&] { read(static_cast<Section>(section)); });
    }
}

void writeBodies(ByteWriter& writer, const std::vector<Body>& before, const std::vector<Body>& after)
{
    const Body vacant;
    size_t cursor = 0;
    for (size_t id = 0; id < std::max(before.size(), after.size()); ++id) {
        const Body& from = id < before.size() ? before[id] : vacant;
        const Body& to = id < after.size() ? after[id] : vacant;
        const int mask = maskOf(from, to);
        // The last is always mentioned when the list grows, which gives the reader its length.
        if (mask == 0 && (id < before.size() || id + 1 != after.size()))
            continue;
        const size_t gap = id - std::exchange(cursor, id + 1);
        if (mask == PlaceBit && from.level == to.level && distance(from.cell, to.cell) == 1 &&
            gap < stepReach * Skip) {
            if (gap >= stepReach)
                writer.u8(Record | Skip | gap / stepReach);
            writer.u8(gap % stepReach << 2 | static_cast<size_t>(towards(from.cell, to.cell)));
        } else {
            writer.u8(Record | mask);
            writer.varint(gap);
            writeFields(writer, mask, to);
        }
    }
}

void readBodies(ByteReader& reader, std::vector<Body>& bodies)
{
    reader.carrying(Cargo::Entities);
    for (size_t id = 0; reader.more();) {
        const bool isStep = reader.peek() < Record;
        const uint8_t code = reader.u8(isStep                             ? "step"
                                       : reader.peek() >= (Record | Skip) ? "skip"
                                                                          : "changed fields");
        if (code >= (Record | Skip)) {
            id += (code - (Record | Skip)) * stepReach;
            continue;
        }
        id += isStep ? code >> 2 : reader.number("entity", maxEntities);
        reader.explain([&] {
            return QString("id %1 ").arg(id) +
                   (isStep ? std::array{"up", "down", "left", "right"}[code & 3] : "");
        });
        if (id >= maxEntities)
            return reader.fail();
        bodies.resize(std::max(bodies.size(), id + 1));
        Body& body = bodies[id++];
        if (isStep) {
            const Cell next = stepped(body.cell, allDirections[code & 3]);
            body.cell = {next.x & UINT8_MAX, next.y & UINT8_MAX};
        } else {
            readFields(reader, code, body);
        }
    }
}

void writeEvents(ByteWriter& writer, const std::vector<Event>& events)
{
    for (const Event& event : events) {
        ByteWriter body;
        if (event.type == EventType::Edit || event.type == EventType::Announcement) {
            body.text(event.text.left(maxTextBytes / 3));
        } else {
            body.u8(event.level);
            writeCell(body, event.cell);
            writeParty(body, event.subject);
        }
        if (event.type == EventType::Fight) {
            writeParty(body, event.defender);
            for (const int value : {event.attackerWeight, event.defenderWeight, event.result.rounds})
                body.varint(value);
            body.varint(event.result.attackerRounds);
        } else if (event.type >= EventType::Pickup) {
            writeParty(body, event.defender);
            body.text(event.text.left(maxTextBytes / 3));
            body.varint(event.amount);
        }
        writer.u8(event.type);
        writer.blob(body.bytes());
    }
}

std::vector<Event> readEvents(ByteReader& reader)
{
    reader.carrying(Cargo::Notices);
    std::vector<Event> events;
    while (reader.more() && events.size() < mostEvents) {
        const uint8_t type = reader.u8("event");
        const bool known = type < eventTypeNames.size();
        reader.explain([&] { return known ? eventTypeNames[type] : "unknown"; });
        reader.within(reader.count("length", maxFrame), [&] {
            if (known)
                readEvent(reader, events.emplace_back(Event{static_cast<EventType>(type)}));
        });
    }
    return events;
}

void writeClients(ByteWriter& writer, const std::vector<ClientInfo>& before,
                  const std::vector<ClientInfo>& after)
{
    auto old = before.begin();
    const auto dropBefore = [&](uint64_t id) {
        for (; old != before.end() && old->id < id; ++old) {
            writer.varint(old->id);
            writer.u8(Gone);
        }
    };
    for (const ClientInfo& client : after) {
        dropBefore(client.id);
        if (old != before.end() && old->id == client.id)
            writeClient(writer, *old++, client, false);
        else
            writeClient(writer, {}, client, true);
    }
    dropBefore(UINT64_MAX);
}

void readClients(ByteReader& reader, std::vector<ClientInfo>& clients)
{
    // Records come in the order of their ids, which lets one pass merge them.
    std::vector<ClientInfo> merged;
    auto old = clients.begin();
    for (std::optional<ClientId> previous; reader.more();) {
        const auto id = static_cast<ClientId>(reader.varint("client", UINT32_MAX));
        const int mask = reader.u8("changed fields");
        if (id <= std::exchange(previous, id) || merged.size() > maxClients)
            return reader.fail();
        for (; old != clients.end() && old->id < id; ++old)
            merged.push_back(*old);
        ClientInfo client = old != clients.end() && old->id == id ? *old++ : ClientInfo{id};
        readClient(reader, mask, client);
        if ((mask & Gone) == 0)
            merged.push_back(std::move(client));
    }
    merged.insert(merged.end(), old, clients.end());
    if (merged.size() > maxClients)
        return reader.fail();
    clients = std::move(merged);
}

} // namespace kz::spectator
