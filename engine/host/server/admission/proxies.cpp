#include "engine/host/server/admission/proxies.h"

#include "engine/host/server/admission/subnet.h"

#include <QRegularExpression>
#include <QtEndian>

namespace kz {
namespace {

/// Null unless the text is one whole address.
QHostAddress exactAddress(const QString& text)
{
    const auto subnet = text.contains('/') ? std::nullopt : Subnet::parse(text);
    return subnet ? subnet->start : QHostAddress();
}

/// "PROXY TCP4 192.0.2.7 192.0.2.1 56324 6809\r\n"
ProxyHeader readProxyLine(QByteArrayView bytes)
{
    constexpr qsizetype longest = 107;
    const qsizetype end = bytes.first(std::min(bytes.size(), longest)).indexOf("\r\n");
    if (end < 0)
        return {bytes.size() < longest ? ProxyHeader::Incomplete : ProxyHeader::Broken};
    const QStringList words = QString::fromLatin1(bytes.first(end)).split(' ');
    if (words[1] == "UNKNOWN")
        return {ProxyHeader::Whole, end + 2};
    const bool isTcp = words.size() == 6 && (words[1] == "TCP4" || words[1] == "TCP6");
    const QHostAddress visitor = isTcp ? exactAddress(words[2]) : QHostAddress();
    return {visitor.isNull() ? ProxyHeader::Broken : ProxyHeader::Whole, end + 2, visitor};
}

/// After the signature come the version and command, the family and transport, and the length of the rest,
/// which starts with the visitor's address.
ProxyHeader readProxyBlock(QByteArrayView bytes)
{
    constexpr qsizetype headSize = 16;
    constexpr char forItself = 0x20;
    constexpr char forVisitor = 0x21;
    if (bytes.size() < headSize)
        return {ProxyHeader::Incomplete};
    const char command = bytes[12];
    const int family = static_cast<uint8_t>(bytes[13]) >> 4;
    const qsizetype length = qFromBigEndian<quint16>(bytes.data() + 14);
    const bool isFour = command == forVisitor && family == 1;
    const bool isSix = command == forVisitor && family == 2;
    if ((command != forItself && command != forVisitor) || (isFour && length < 12) || (isSix && length < 36))
        return {ProxyHeader::Broken};
    if (bytes.size() < headSize + length)
        return {ProxyHeader::Incomplete};
    ProxyHeader header{ProxyHeader::Whole, headSize + length};
    if (isFour)
        header.visitor.setAddress(qFromBigEndian<quint32>(bytes.data() + headSize));
    else if (isSix)
        header.visitor.setAddress(reinterpret_cast<const quint8*>(bytes.data() + headSize));
    return header;
}

} // namespace

ProxyHeader readProxyHeader(QByteArrayView bytes)
{
    const QByteArrayView line = "PROXY ";
    const QByteArrayView block("\r\n\r\n\0\r\nQUIT\n", 12);
    if (bytes.startsWith(line))
        return readProxyLine(bytes);
    if (bytes.startsWith(block))
        return readProxyBlock(bytes);
    return {line.startsWith(bytes) || block.startsWith(bytes) ? ProxyHeader::Incomplete
                                                              : ProxyHeader::Absent};
}

std::optional<QHostAddress> forwardedVisitor(const QByteArray& list, const QList<QHostAddress>& proxies)
{
    // Some proxies add the visitor's port, as in "192.0.2.7:56324" and "[2001:db8::7]:56324".
    static const QRegularExpression withPort(R"(\A(?|\[(.*)\](?::\d+)?|([^:]*):\d+)\z)");
    QStringList entries = QString::fromLatin1(list).simplified().remove(' ').split(',', Qt::SkipEmptyParts);
    QHostAddress visitor;
    while (!entries.isEmpty() && (visitor.isNull() || isAmong(visitor, proxies))) {
        visitor = exactAddress(entries.takeLast().replace(withPort, "\\1"));
        if (visitor.isNull())
            return std::nullopt;
    }
    return visitor;
}

bool isAmong(const QHostAddress& address, const QList<QHostAddress>& proxies)
{
    return std::ranges::any_of(proxies, [plain = plainAddress(address)](const QHostAddress& proxy) {
        return plainAddress(proxy) == plain || (isLocalHost(proxy) && isLocalHost(plain));
    });
}

} // namespace kz
