#include "engine/wire/spectator/view_codec.h"

#include "engine/sim/state_fields.h"
#include "engine/wire/names.h"
#include "engine/wire/spectator/field_codec.h"
#include "engine/wire/spectator/world_codec.h"

template <>
struct kz::FieldsOf<kz::GameView> {
    template <typename Visit, typename... Views>
    static void each(const Visit& row, Views&... view)
    {
        FieldsOf<PublicState>::each(row, view...);
        row(entitiesField, view.bodies...);
    }
};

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
    if ((before.rules != firstRules || after.rules != firstRules) && differs({}, before, after))
        writeSection(writer, Section::Details,
                     [&](ByteWriter& out) { writeChanges(out, {}, before, after); });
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
    return view.world && referencesHold({}, view, *view.world, view.bodies.size()) &&
           view.fits(*view.world) &&
           std::ranges::all_of(view.bodies, [&view](const Body& body) { return body.fits(*view.world); });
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

bool applyFrame(GameView& view, QByteArrayView payload, Fields* fields, Reading reading)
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
        } else if (section == Section::Details && reading == Reading::Everything) {
            reader.carrying(Cargo::Entities);
            readChanges(reader, {}, view);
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
