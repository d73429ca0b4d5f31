#include "engine/wire/discovery.h"

#include "engine/wire/bytes.h"
#include "engine/world/words.h"

namespace kz::discovery {
namespace {

constexpr QByteArrayView queryMagic = "KZFIND1";
constexpr QByteArrayView replyMagic = "KZHERE1";
constexpr int mostNameBytes = 96;

} // namespace

QByteArray encodeQuery(uint32_t nonce)
{
    ByteWriter writer;
    writer.raw(queryMagic);
    writer.fixed(nonce, 4);
    return writer.bytes().leftJustified(querySize, '\0');
}

std::optional<uint32_t> decodeQuery(QByteArrayView datagram)
{
    if (datagram.size() < querySize || !datagram.startsWith(queryMagic))
        return std::nullopt;
    return static_cast<uint32_t>(ByteReader(datagram.sliced(queryMagic.size())).fixed("nonce", 4));
}

QByteArray encodeReply(const Reply& reply)
{
    ByteWriter writer;
    writer.raw(replyMagic);
    writer.fixed(reply.nonce, 4);
    for (const int value : {int{reply.port}, reply.players, reply.maxPlayers})
        writer.u16(value);
    writer.blob(truncatedUtf8(reply.world, mostNameBytes));
    return writer.bytes();
}

std::optional<Reply> decodeReply(QByteArrayView datagram)
{
    if (!datagram.startsWith(replyMagic))
        return std::nullopt;
    ByteReader reader(datagram.sliced(replyMagic.size()));
    const Reply reply{static_cast<uint32_t>(reader.fixed("nonce", 4)), reader.u16("port"),
                      reader.u16("players"), reader.u16("most players"), reader.text("world", mostNameBytes)};
    return reader.ok() && reply.port != 0 ? std::optional(reply) : std::nullopt;
}

} // namespace kz::discovery
