#include "engine/host/protocols/tnfs/tnfs_service.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

QByteArrayList seeds()
{
    const auto hex = [](const char* digits) { return QByteArray::fromHex(digits); };
    const QByteArray mount = hex("0000 01 00 0201 2f00 00 00");
    const QByteArray file = QByteArray("/") + tnfs::fileName + '\0';
    return {joined({mount, hex("0100 02 24") + file, hex("0100 03 29 0100 0000") + file,
                    hex("0100 04 21 00 0002"), hex("0100 05 25 00 00 10000000"), hex("0100 06 23 00"),
                    hex("0100 07 01")}),
            joined({mount, hex("0100 02 17 00 00 0000 2a2e3f6578 00 2f00"), hex("0100 03 18 00 00"),
                    hex("0100 04 10 2f00"), hex("0100 05 11 01"), hex("0100 06 16 01 00000000"),
                    hex("0100 07 15 01"), hex("0100 08 12 01")})};
}

tnfs::Folder twoFiles(const tnfs::Request& /*request*/)
{
    return {{tnfs::fileName, "side.xex"},
            [](qsizetype index) { return QByteArray(1500, static_cast<char>(index)); }};
}

/// A datagram whose session is 1 is sent with the real one, which is random.
void tryInput(const QByteArray& input)
{
    tnfs::Service service(twoFiles);
    const QHostAddress host(QHostAddress::LocalHost);
    QByteArray session;
    qint64 now = 0;
    for (const QByteArrayView datagram : messagesIn(input)) {
        QByteArray bytes = datagram.toByteArray();
        const bool knowsSession = !session.isEmpty() && bytes.startsWith(QByteArrayView("\1\0", 2));
        if (knowsSession)
            bytes.replace(0, 2, session);
        const QByteArray reply = service.answer({bytes, host, 1024, host, now += 30});
        require(reply.size() <= tnfs::Service::largestRequest, "a reply fits a datagram");
        if (!reply.isEmpty() && bytes[3] == 0)
            session = reply.first(2);

        tnfs::Service unmet(twoFiles);
        const bool isBareUnmount = bytes.size() == 4 && bytes[3] == 1;
        require(unmet.answer({bytes, host, 1024, host, now}).size() <= bytes.size() + (isBareUnmount ? 1 : 0),
                "a stranger gets no more than it sent");
    }
}

} // namespace kz::fuzz
