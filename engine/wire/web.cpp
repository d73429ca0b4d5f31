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

std::optional<qsizetype> headSize(QByteArrayView message)
{
    for (qsizetype end = message.indexOf('\n'); end >= 0; end = message.indexOf('\n', end + 1)) {
        for (const QByteArrayView blank : {QByteArrayView("\n\r\n"), QByteArrayView("\n\n")}) {
            if (message.sliced(end).startsWith(blank))
                return end + blank.size();
        }
    }
    return std::nullopt;
}

Fields dissectHttp(const QByteArray& message)
{
    const auto head = headSize(message);
    if (!head)
        return {};
    const bool isReply = message.startsWith("HTTP/");
    Fields fields;
    for (qsizetype start = 0; start < *head; start += fields.back().length) {
        const QByteArray line = message.sliced(start, message.indexOf('\n', start) + 1 - start);
        const char* name = start == 0                    ? (isReply ? "status line" : "request line")
                           : start + line.size() < *head ? "header"
                                                         : "end of headers";
        fields.push_back({start, line.size(), Cargo::Framing, name, shown(line)});
    }
    const QByteArray body = message.sliced(*head);
    const Cargo cargo = !isReply                        ? Cargo::Input
                        : !body.startsWith('{')         ? Cargo::Framing
                        : body.contains("\"players\":") ? Cargo::Entities
                                                        : Cargo::Notices;
    if (!body.isEmpty())
        fields.push_back({*head, body.size(), cargo, "body", shown(body)});
    return fields;
}

std::optional<FrameHeader> readFrameHeader(QByteArrayView frame, Fields* fields)
{
    constexpr uint8_t wholeBinary = 0x82;
    constexpr uint8_t masked = 0x80;
    constexpr int twoByteLength = 126;
    ByteReader reader(frame, fields);
    FrameHeader header{.isBinary = reader.u8("WebSocket opcode") == wholeBinary};
    const uint8_t second = reader.u8("WebSocket length");
    header.payloadSize = second & ~masked;
    if (header.payloadSize >= twoByteLength) {
        const int width = std::exchange(header.payloadSize, 0) == twoByteLength ? 2 : 8;
        for (const char byte : reader.raw("WebSocket length", width))
            header.payloadSize =
                std::min<qsizetype>(header.payloadSize, INT_MAX >> 9) << 8 | static_cast<uint8_t>(byte);
    }
    reader.explain([&header] { return QString::number(header.payloadSize); });
    if ((second & masked) != 0)
        header.mask = reader.raw("WebSocket mask", 4);
    header.size = reader.position();
    return reader.ok() ? std::optional(header) : std::nullopt;
}

QByteArray binaryMessage(const QByteArray& frame)
{
    const FrameHeader header = readFrameHeader(frame).value_or(FrameHeader());
    if (!header.isBinary)
        return {};
    QByteArray payload = frame.mid(header.size, header.payloadSize);
    for (qsizetype index = 0; !header.mask.isEmpty() && index < payload.size(); ++index)
        payload[index] = static_cast<char>(payload[index] ^ header.mask[index % 4]);
    return payload;
}

} // namespace kz::web
