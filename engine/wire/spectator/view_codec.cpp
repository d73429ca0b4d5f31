#include "engine/wire/spectator/view_codec.h"

#include "engine/wire/names.h"
#include "engine/wire/spectator/world_codec.h"

namespace kz::spectator {
namespace {

QByteArray encode(FrameType type, const GameView& before, const GameView& after)
{
    ByteWriter writer;
    writeHeader(writer, {type, after.paused, after.tick});
    if (before.world != after.world)
        writeSection(writer, Section::World,
                     [&](ByteWriter& out) { writeWorld(out, *after.world, before.world.get()); });
    writeSection(writer, Section::Bodies,
                 [&](ByteWriter& out) { writeBodies(out, before.bodies, after.bodies); });
    if (before.notice != after.notice)
        writeSection(writer, Section::Notice,
                     [&](ByteWriter& out) { out.text(after.notice.left(maxTextBytes / 3)); });
    writeSection(writer, Section::Events, [&](ByteWriter& out) { writeEvents(out, after.events); });
    writeSection(writer, Section::Clients,
                 [&](ByteWriter& out) { writeClients(out, before.clients, after.clients); });
    return writer.bytes();
}

bool isSound(const GameView& view)
{
    return view.world && std::ranges::all_of(view.bodies, [&view](const Body& body) {
               const World& world = *view.world;
               if (body.role == Role::Vacant)
                   return !body.alive;
               return body.level < world.levels.size() &&
                      (body.isPlayer() || body.type < world.mobs.size()) &&
                      body.target.value_or(0) < view.bodies.size() &&
                      (!body.alive || world.levels[body.level].terrain.contains(body.cell));
           });
}

} // namespace

QByteArray encodeDelta(const GameView& before, const GameView& after)
{
    return encode(Delta, before, after);
}

QByteArray encodeKeyframe(const GameView& view)
{
    return encode(Keyframe, {}, view);
}

bool applyFrame(GameView& view, QByteArrayView payload, Fields* fields)
{
    ByteReader reader(payload, fields);
    const FrameHeader header = readHeader(reader);
    if (header.type == Keyframe)
        view = {};
    else if (header.type != Delta)
        reader.fail();
    view.tick = header.tick;
    view.paused = header.paused;
    view.events.clear();
    readSections(reader, [&](Section section) {
        if (section == Section::World) {
            view.world = readWorld(reader, view.world.get());
        } else if (section == Section::Bodies) {
            readBodies(reader, view.bodies);
        } else if (section == Section::Notice) {
            reader.carrying(Cargo::Notices);
            view.notice = reader.text("notice", maxTextBytes);
        } else if (section == Section::Events) {
            view.events = readEvents(reader);
        } else if (section == Section::Clients) {
            readClients(reader, view.clients);
        }
    });
    if (reader.ok() && isSound(view))
        return true;
    view = {};
    return false;
}

} // namespace kz::spectator
