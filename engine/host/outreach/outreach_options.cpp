#include "engine/host/outreach/outreach_options.h"

namespace kz {

bool OutreachOptions::setPublicAddress(const QString& text)
{
    const QUrl url("tcp://" + text.trimmed(), QUrl::StrictMode);
    const bool isValid = url.isValid() && !url.host().isEmpty() && url.path().isEmpty() &&
                         url.userInfo().isEmpty() && url.port() != 0;
    publicHost = isValid ? url.host(QUrl::FullyEncoded) : QString();
    publicPort = isValid ? static_cast<quint16>(url.port(0)) : 0;
    return isValid || text.trimmed().isEmpty();
}

bool OutreachOptions::setLobby(const QString& text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isValid =
        url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
    lobby = isValid ? url : QUrl();
    return isValid;
}

} // namespace kz
