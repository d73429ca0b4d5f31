#include "engine/wire/web.h"

#include "engine/wire/names.h"

namespace kz::web {
namespace {

QString shown(const QByteArray& text)
{
    constexpr int mostShown = 200;
    return plainText(QString::fromUtf8(text.left(mostShown))).trimmed();
}

} // namespace

Fields dissectHttp(const QByteArray& message)
{
    const bool isReply = message.startsWith("HTTP/");
    Fields fields;
    qsizetype start = 0;
    for (bool hasBegun = false, isInHead = true; isInHead; start += fields.back().length) {
        const qsizetype end = message.indexOf('\n', start);
        if (end < 0)
            return fields;
        const QByteArray line = message.sliced(start, end + 1 - start);
        const bool isBlank = line == "\r\n" || line == "\n";
        const char* name = hasBegun  ? (isBlank ? "end of headers" : "header")
                           : isBlank ? "blank line"
                           : isReply ? "status line"
                                     : "request line";
        fields.push_back({start, line.size(), Cargo::Framing, name, shown(line)});
        isInHead = !(hasBegun && isBlank);
        hasBegun = hasBegun || !isBlank;
    }
    const QByteArray body = message.sliced(start);
    const Cargo cargo = !isReply                        ? Cargo::Input
                        : !body.startsWith('{')         ? Cargo::Framing
                        : body.contains("\"players\":") ? Cargo::Entities
                                                        : Cargo::Notices;
    if (!body.isEmpty())
        fields.push_back({start, body.size(), cargo, "body", shown(body)});
    return fields;
}

QByteArray binaryMessage(const QByteArray& frame, Fields* fields)
{
    constexpr uint8_t wholeBinary = 0x82;
    constexpr uint8_t masked = 0x80;
    constexpr int twoByteLength = 126;
    ByteReader reader(frame, fields);
    const bool isBinary = reader.u8("WebSocket opcode") == wholeBinary;
    const uint8_t second = reader.u8("WebSocket length");
    const int length = second & ~masked;
    if (length < twoByteLength) {
        reader.explain([length] { return QString::number(length); });
    } else {
        const QByteArray wide = reader.raw("WebSocket length", length == twoByteLength ? 2 : 8);
        reader.explain([&wide] { return QString::number(wide.toHex().toULongLong(nullptr, 16)); });
    }
    const QByteArray mask = (second & masked) != 0 ? reader.raw("WebSocket mask", 4) : QByteArray();
    if (!reader.ok() || !isBinary)
        return {};
    QByteArray payload = frame.sliced(reader.position());
    for (qsizetype index = 0; !mask.isEmpty() && index < payload.size(); ++index)
        payload[index] = static_cast<char>(payload[index] ^ mask[index % 4]);
    return payload;
}

} // namespace kz::web
