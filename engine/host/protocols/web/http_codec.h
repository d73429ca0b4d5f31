#pragma once

#include "engine/host/protocols/web/messages.h"

#include <memory>
#include <optional>

namespace kz::web {

/// With its headers. A parser must not be fed more.
inline constexpr qsizetype longestRequest = 32 << 10;

/// Parses one HTTP request, in whatever pieces it arrives.
class RequestParser {
public:
    RequestParser();
    ~RequestParser();
    Q_DISABLE_COPY_MOVE(RequestParser)

    /// Takes bytes up to the end of the request, and returns how many.
    qsizetype feed(QByteArrayView bytes);
    /// Set once the whole request has come.
    std::optional<Request>& request() { return m_request; }
    /// False while there have been only blank lines, which may come between requests.
    bool hasBegun() const;
    /// True once the bytes have turned out not to be HTTP.
    bool isBroken() const;
    /// True once, if the client waits for "100 Continue" before it sends its body.
    bool takeExpectation();

private:
    class Beast;

    std::unique_ptr<Beast> m_beast;
    std::optional<Request> m_request;
};

/// The whole message. The default request is for a client that never got as far as making one.
QByteArray encodeReply(const Reply& reply, const Request& request = {});

} // namespace kz::web
