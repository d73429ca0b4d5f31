#pragma once

#include <QHostAddress>
#include <QJsonObject>
#include <QUrl>

namespace kz {
class Account;
}

namespace kz::web {

enum class Method : uint8_t { Get, Head, Post, Options, Other };

enum class Status : uint16_t {
    Ok = 200,
    Created = 201,
    NoContent = 204,
    BadRequest = 400,
    Forbidden = 403,
    NotFound = 404,
    Timeout = 408,
    TooLarge = 413,
    Unavailable = 503
};

/// Versions are numbered as Beast does it.
inline constexpr unsigned http11 = 11;

using Headers = std::vector<std::pair<QByteArray, QByteArray>>;

struct Request {
    Method method = Method::Other;
    QUrl url;
    QByteArray body;
    QHostAddress peer;
    Headers headers; ///< With their names in lower case.
    unsigned version = http11;
    bool isLast = true; ///< The connection closes after the reply.

    /// The first of that name; empty if there is none.
    QByteArray header(QByteArrayView name) const;
};

struct Reply {
    Status status = Status::Ok;
    QByteArray body;
    QByteArray type = "application/json; charset=utf-8";
    /// The player's account, if the bytes of this exchange are to be counted there.
    Account* account = nullptr;

    static Reply json(const QJsonObject& object, Status code = Status::Ok);
    static Reply error(Status code, const QString& text);

    /// `host` is the Host header of the request, unchecked.
    Headers headers(const QByteArray& host) const;
};

} // namespace kz::web
