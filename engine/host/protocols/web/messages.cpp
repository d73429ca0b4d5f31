#include "engine/host/protocols/web/messages.h"

#include <QJsonDocument>

namespace kz::web {

Reply Reply::json(const QJsonObject& object, Status code)
{
    return {code, QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

Reply Reply::error(Status code, const QString& text)
{
    return json({{"success", false}, {"error", text}}, code);
}

std::vector<std::pair<QByteArray, QByteArray>> Reply::headers() const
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
            {"Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'none'"}};
}

QByteArray Reply::lastWords() const
{
    QByteArray message = "HTTP/1.1 " + QByteArray::number(static_cast<int>(status)) + " Refused\r\n";
    for (const auto& [name, value] : headers())
        message += name + ": " + value + "\r\n";
    return message + "Connection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
           body;
}

} // namespace kz::web
