#pragma once

#include <QHostAddress>

#include <memory>

namespace kz {

/// The network's router, by UPnP or by NAT-PMP. Every call waits for its answer.
class Router {
public:
    struct Forward {
        bool isUdp = false;
        quint16 port = 0;
        quint16 publicPort = 0;
        int seconds = 0; ///< How long it lasts.
    };

    /// Null if none answers.
    static std::unique_ptr<Router> find();

    Router() = default;
    virtual ~Router() = default;
    Q_DISABLE_COPY_MOVE(Router)

    /// Null if it does not say.
    virtual QHostAddress publicAddress() = 0;
    /// Makes or renews it, and changes it to what the router granted. Returns the cause of a failure, if any.
    virtual QString open(Forward& forward) = 0;
    virtual void close(const Forward& forward) = 0;
};

} // namespace kz
