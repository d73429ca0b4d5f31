#include "engine/host/protocols/web/messages.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace kz::web {
namespace {

/// Early Safari 15 does not count a WebSocket as 'self', so the host is named too, if its name is a plain
/// one.
QByteArray contentPolicy(const QByteArray& host)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][A-Za-z0-9.-]{0,252}(:[0-9]{1,5})?\z)");
    QByteArray policy = "default-src 'self'; connect-src 'self'";
    if (plain.match(QString::fromLatin1(host)).hasMatch())
        policy += " ws://" + host + " wss://" + host;
    return policy + "; base-uri 'none'; form-action 'none'";
}

} // namespace

QByteArray Request::header(QByteArrayView name) const
{
    for (const auto& [key, value] : headers) {
        if (key == name)
            return value;
    }
    return {};
}

Reply Reply::json(const QJsonObject& object, Status code)
{
    return {code, QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

Reply Reply::error(Status code, const QString& text)
{
    return json({{"success", false}, {"error", text}}, code);
}

Headers Reply::headers(const QByteArray& host) const
{
    if (status == Status::NoContent) {
        return {{"Access-Control-Allow-Origin", "*"},
                {"Access-Control-Allow-Methods", "GET, HEAD, POST"},
                {"Access-Control-Allow-Headers", "*"}};
    }
    if (type.startsWith("application/json"))
        return {{"Content-Type", type}, {"Access-Control-Allow-Origin", "*"}, {"Cache-Control", "no-store"}};
    return {{"Content-Type", type},
            {"Cache-Control", "no-cache"},
            {"X-Content-Type-Options", "nosniff"},
            {"Content-Security-Policy", contentPolicy(host)}};
}

} // namespace kz::web
