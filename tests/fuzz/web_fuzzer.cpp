#include "engine/host/protocols/web/http_codec.h"
#include "engine/host/protocols/web/websocket_codec.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "tests/fuzz/dissection.h"

namespace kz::fuzz {
namespace {

const QByteArray webHandshake =
    "GET /stream HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n\r\n";

/// Returns the binary messages, joined.
QByteArray readWebSocket(const web::Request& handshake, QByteArrayView input, qsizetype pieceSize)
{
    static web::WebSocketContext context;
    web::WebSocketCodec codec(context);
    if (!codec.accept(handshake))
        return {};
    QByteArray counted;
    QByteArray messages;
    for (qsizetype start = 0; start < input.size(); start += pieceSize) {
        QByteArrayView unread = input.sliced(start, std::min(pieceSize, input.size() - start));
        while (const auto arrival = codec.read(unread)) {
            require(arrival->message.size() <= web::WebSocketCodec::longestMessage,
                    "a message keeps the limit");
            counted += arrival->bytes;
            messages += arrival->message;
        }
        require(unread.isEmpty() || codec.hasEnded(), "an open WebSocket takes all that it is given");
    }
    require(input.startsWith(counted), "the bytes that are counted are those that came");
    return messages;
}

void tryWebSocket(const web::Request& handshake, QByteArrayView input)
{
    require(readWebSocket(handshake, input, 1) == readWebSocket(handshake, input, input.size()),
            "messages do not depend on how their bytes arrive");
}

void tryRequest(const QByteArray& input)
{
    web::RequestParser whole;
    const qsizetype taken = whole.feed(input);
    web::RequestParser piecemeal;
    qsizetype takenPiecemeal = 0;
    for (const char& byte : input)
        takenPiecemeal += piecemeal.feed({&byte, 1});
    require(taken == takenPiecemeal && whole.request().has_value() == piecemeal.request().has_value(),
            "a request does not depend on how its bytes arrive");
    if (const auto& request = whole.request()) {
        const web::Reply page{.type = "text/html"};
        require(encodeReply(page, *request).count('\n') ==
                    encodeReply(page, {.isLast = request->isLast}).count('\n'),
                "a request cannot add lines to its reply");
        tryWebSocket(*request, QByteArrayView(input).sliced(taken));
    }
}

} // namespace

QByteArrayList seeds()
{
    const QByteArray hello = toFrame(encode(stream::ClientMessage(stream::Hello{.name = "ann"})));
    const QByteArray frame =
        '\x82' + QByteArray(1, static_cast<char>(0x80 | hello.size())) + QByteArray(4, 0) + hello;
    return {"POST /api/player/join HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}",
            "POST / HTTP/1.1\nHost: a:1\nTransfer-Encoding: chunked\n\n2\r\n{}\r\n0\r\n\r\n",
            "HTTP/1.1 200 OK\n\n{\"players\":[]}",
            frame,
            webHandshake + frame,
            QByteArray::fromHex("02810000000041 898000000000 80810000000042 88820000000003e8"),
            QByteArray::fromHex("827e0005") + toFrame("B"),
            QByteArray::fromHex("897f000000000000000100")};
}

void tryInput(const QByteArray& input)
{
    tryRequest(input.left(web::longestRequest));
    web::RequestParser good;
    good.feed(webHandshake);
    tryWebSocket(good.request().value_or(web::Request()), input);
    for (const Protocol protocol : {Protocol::Http, Protocol::WebSocket}) {
        for (const Flow flow : {Flow::ToHost, Flow::ToClient})
            requireDissection(protocol, flow, input);
    }
}

} // namespace kz::fuzz
