#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "engine/wire/web.h"
#include "tests/fuzz/dissection.h"

namespace kz::fuzz {

QByteArrayList seeds()
{
    const QByteArray hello = toFrame(encode(stream::ClientMessage(stream::Hello{.name = "ann"})));
    return {"POST /api/player/join HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}",
            "HTTP/1.1 200 OK\n\n{\"players\":[]}",
            '\x82' + QByteArray(1, static_cast<char>(0x80 | hello.size())) + QByteArray(4, 0) + hello,
            QByteArray::fromHex("827e0005") + toFrame("B"), QByteArray::fromHex("897f000000000000000100")};
}

void tryInput(const QByteArray& input)
{
    require(web::headSize(input).value_or(0) <= input.size(), "a head lies within its message");
    const web::FrameHeader header = web::readFrameHeader(input).value_or(web::FrameHeader());
    require(header.size <= input.size() && header.payloadSize >= 0, "a frame's sizes are sane");
    for (const Protocol protocol : {Protocol::Http, Protocol::WebSocket}) {
        for (const Flow flow : {Flow::ToHost, Flow::ToClient})
            requireDissection(protocol, flow, input);
    }
}

} // namespace kz::fuzz
