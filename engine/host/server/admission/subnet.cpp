#include "engine/host/server/admission/subnet.h"

namespace kz {
namespace {

int bitsOf(const QHostAddress& address)
{
    return address.protocol() == QAbstractSocket::IPv4Protocol ? 32 : 128;
}

} // namespace

QHostAddress plainAddress(const QHostAddress& address)
{
    bool mapped = false;
    const quint32 number = address.toIPv4Address(&mapped);
    QHostAddress plain = mapped && number != 0 ? QHostAddress(number) : address;
    plain.setScopeId({});
    return plain;
}

bool isLocalHost(const QHostAddress& address)
{
    const QHostAddress plain = plainAddress(address);
    return plain == QHostAddress::LocalHost || plain == QHostAddress::LocalHostIPv6;
}

std::optional<Subnet> Subnet::parse(const QString& text)
{
    // Qt would take "10.1" for a range and "7" for an address, and a slip should ban nobody.
    const QString written = text.section('/', 0, 0);
    const QHostAddress address = plainAddress(QHostAddress(written));
    if (address.isNull() || (!written.contains(':') && written != address.toString()))
        return std::nullopt;
    const auto [first, bits] = QHostAddress::parseSubnet(
        address.toString() + '/' +
        (text.contains('/') ? text.section('/', 1) : QString::number(bitsOf(address))));
    return first.isNull() ? std::nullopt : std::optional(Subnet{first, bits});
}

Subnet Subnet::around(const QHostAddress& address)
{
    const QHostAddress plain = plainAddress(address);
    if (bitsOf(plain) == 32)
        return {plain, 32};
    Q_IPV6ADDR bytes = plain.toIPv6Address();
    std::ranges::fill(std::span(bytes.c).subspan(8), 0);
    return {QHostAddress(bytes), 64};
}

bool Subnet::contains(const QHostAddress& address) const
{
    return plainAddress(address).isInSubnet(start, prefix);
}

QString Subnet::text() const
{
    return start.toString() + (prefix == bitsOf(start) ? QString() : '/' + QString::number(prefix));
}

bool isPrivateAddress(const QHostAddress& address)
{
    const std::array ranges{"10.0.0.0/8",     "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10",
                            "169.254.0.0/16", "fc00::/7",      "fe80::/10"};
    return std::ranges::any_of(ranges, [plain = plainAddress(address)](const char* range) {
        return plain.isInSubnet(QHostAddress::parseSubnet(range));
    });
}

} // namespace kz
