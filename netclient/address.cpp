#include "netclient/address.h"

#include <QUrl>

namespace kz {

QString Address::text() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

std::optional<Address> parseAddress(const QString& text)
{
    constexpr int usualPort = 6809;
    const QString trimmed = text.trimmed();
    const QUrl url(trimmed.contains("://") ? trimmed : "tcp://" + trimmed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.path().size() > 1 || !url.userInfo().isEmpty() ||
        url.port() == 0)
        return std::nullopt;
    return Address{url.host(), static_cast<quint16>(url.port(usualPort))};
}

} // namespace kz
