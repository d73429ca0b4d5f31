#include "engine/wire/dissector.h"

#include "engine/wire/classic/messages.h"
#include "engine/wire/framing.h"
#include "engine/wire/score_table.h"
#include "engine/wire/spectator/lockstep.h"
#include "engine/wire/spectator/view_codec.h"
#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/update.h"
#include "engine/wire/web.h"

namespace kz {
namespace {

void coverRest(Fields& fields, qsizetype size, const char* name)
{
    const qsizetype covered = fields.empty() ? 0 : fields.back().offset + fields.back().length;
    if (covered < size)
        fields.push_back({covered, size - covered, Cargo::Framing, name});
}

Fields dissectPayload(Flow flow, const QByteArray& payload)
{
    // Decoders go through a frame the same way whatever came before it, so an empty state will do.
    Fields fields;
    stream::Picture picture;
    GameView view;
    const char type = payload.front();
    if (flow == Flow::ToHost)
        stream::decodeClientMessage(payload, &fields);
    else if (stream::isUpdate(payload))
        stream::applyUpdate(picture, payload, &fields);
    else if (type == spectator::Keyframe || type == spectator::Delta)
        spectator::applyFrame(view, payload, &fields);
    else if (type == spectator::LockstepSnapshot || type == spectator::LockstepBeat)
        spectator::decodeLockstep(payload, view.clients, &fields);
    else if (type == scoreTableMark)
        decodeScoreTable(payload, &fields);
    else
        stream::decodeGreeting(payload, &fields);
    coverRest(fields, payload.size(), "unknown");
    return fields;
}

/// Moves fields from the payload to the line. A COBS code stands where its zero was, except the first and
/// those that follow a full run, which are extra bytes.
Fields onTheLine(const Fields& payloadFields, const QByteArray& frame)
{
    constexpr uint8_t fullRun = 0xff;
    std::vector<qsizetype> extras{0};
    for (qsizetype code = 0; frame[code] != 0; code += static_cast<uint8_t>(frame[code])) {
        if (static_cast<uint8_t>(frame[code]) == fullRun && frame[code + fullRun] != 0)
            extras.push_back(code + fullRun);
    }
    Fields fields;
    auto extra = extras.begin();
    qsizetype position = 0;
    const auto passExtra = [&] {
        if (extra != extras.end() && *extra == position) {
            fields.push_back({position, 1, Cargo::Framing, "COBS code",
                              QString::number(static_cast<uint8_t>(frame[position]))});
            ++position;
            ++extra;
        }
    };
    for (const Field& field : payloadFields) {
        for (qsizetype left = field.length; left > 0;) {
            passExtra();
            const qsizetype length = std::min(left, extra != extras.end() ? *extra - position : left);
            fields.push_back({position, length, field.cargo, field.name, field.value});
            position += length;
            left -= length;
        }
    }
    passExtra();
    return fields;
}

Fields dissectFrame(Flow flow, const QByteArray& frame, const QByteArray& payload)
{
    Fields fields = dissectPayload(flow, payload);
    fields.push_back(
        {payload.size(), 2, Cargo::Framing, "CRC", QString("%1").arg(crc16(payload), 4, 16, QChar('0'))});
    fields = onTheLine(fields, frame);
    coverRest(fields, frame.size(), "end of frame");
    return fields;
}

/// A browser masks what it sends, so there the values are not those of the bytes shown.
Fields dissectWebSocket(Flow flow, const QByteArray& bytes)
{
    Fields fields;
    const QByteArray frame = web::binaryMessage(bytes, &fields);
    const qsizetype start = bytes.size() - frame.size();
    if (const auto payload = fromFrame(frame)) {
        for (Field field : dissectFrame(flow, frame, *payload)) {
            field.offset += start;
            fields.push_back(std::move(field));
        }
    }
    coverRest(fields, bytes.size(), "WebSocket payload");
    return fields;
}

} // namespace

Fields dissect(Protocol protocol, Flow flow, const QByteArray& bytes)
{
    Fields fields;
    if (isClassic(protocol)) {
        ByteReader reader(bytes, &fields);
        while (reader.more() && (flow == Flow::ToHost ? classic::decodeRequest(reader).has_value()
                                                      : classic::decodeReply(reader, protocol).has_value())) {
        }
        coverRest(fields, bytes.size(), "unknown");
    } else if (protocol == Protocol::Http) {
        fields = web::dissectHttp(bytes);
        coverRest(fields, bytes.size(), "unknown");
    } else if (protocol == Protocol::WebSocket) {
        fields = dissectWebSocket(flow, bytes);
    } else if (const auto payload = fromFrame(bytes)) {
        fields = dissectFrame(flow, bytes, *payload);
    } else {
        coverRest(fields, bytes.size(),
                  bytes == QByteArray(1, 0)       ? "end of frame"
                  : protocol == Protocol::Unknown ? "opening"
                                                  : "damaged");
    }
    return fields;
}

CargoBytes cargoOf(const Fields& fields)
{
    CargoBytes bytes{};
    for (const Field& field : fields)
        bytes[static_cast<size_t>(field.cargo)] += static_cast<int>(field.length);
    return bytes;
}

} // namespace kz
