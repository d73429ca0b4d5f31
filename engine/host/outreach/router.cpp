#include "engine/host/outreach/router.h"

#include <QDeadlineTimer>
#include <QThread>
#include <QtEndian>

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <natpmp.h>

namespace kz {
namespace {

constexpr int routerPatienceMs = 1500;

class UpnpRouter : public Router {
public:
    UpnpRouter()
    {
        UPNPDev* devices = upnpDiscover(routerPatienceMs, nullptr, "", UPNP_LOCAL_PORT_ANY, 0, 2, nullptr);
#if MINIUPNPC_API_VERSION >= 18
        UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), addressSize, nullptr, 0);
#else
        UPNP_GetValidIGD(devices, &m_urls, &m_data, m_ownAddress.data(), addressSize);
#endif
        freeUPNPDevlist(devices);
    }
    ~UpnpRouter() override
    {
        FreeUPNPUrls(&m_urls);
    }
    Q_DISABLE_COPY_MOVE(UpnpRouter)

    bool isThere() const
    {
        return m_urls.controlURL != nullptr && m_data.first.servicetype[0] != 0;
    }

    QHostAddress publicAddress() override
    {
        std::array<char, addressSize> text{};
        UPNP_GetExternalIPAddress(m_urls.controlURL, m_data.first.servicetype, text.data());
        return QHostAddress(QString::fromLatin1(text.data()));
    }

    QString open(Forward& forward) override
    {
        constexpr int portIsTaken = 718;
        constexpr int onlyForEver = 725;
        int result = 0;
        for (int tries = 0, seconds = forward.seconds; tries < 8; ++tries) {
            result = UPNP_AddPortMapping(m_urls.controlURL, m_data.first.servicetype,
                                         QByteArray::number(forward.publicPort).constData(),
                                         QByteArray::number(forward.port).constData(), m_ownAddress.data(),
                                         "KillZone", forward.isUdp ? "UDP" : "TCP", nullptr,
                                         QByteArray::number(seconds).constData());
            if (result == portIsTaken && forward.publicPort < UINT16_MAX)
                ++forward.publicPort;
            else if (result != onlyForEver || std::exchange(seconds, 0) == 0)
                break;
        }
        const char* words = strupnperror(result);
        return result == UPNPCOMMAND_SUCCESS
                   ? QString()
                   : QString("UPnP error %1, %2").arg(result).arg(words != nullptr ? words : "unknown");
    }

    void close(const Forward& forward) override
    {
        UPNP_DeletePortMapping(m_urls.controlURL, m_data.first.servicetype,
                               QByteArray::number(forward.publicPort).constData(),
                               forward.isUdp ? "UDP" : "TCP", nullptr);
    }

private:
    static constexpr int addressSize = 64;

    UPNPUrls m_urls{};
    IGDdatas m_data{};
    std::array<char, addressSize> m_ownAddress{};
};

class NatPmpRouter : public Router {
public:
    bool isThere() { return !publicAddress().isNull(); }

    QHostAddress publicAddress() override
    {
        const bool answered = exchange(sendpublicaddressrequest) == 0;
        return answered ? QHostAddress(qFromBigEndian(m_answer.pnu.publicaddress.addr.s_addr))
                        : QHostAddress();
    }

    QString open(Forward& forward) override
    {
        if (const int error = ask(forward); error != 0)
            return error == NATPMP_ERR_NOTAUTHORIZED ? QString("NAT-PMP is not allowed")
                                                     : QString("NAT-PMP error %1").arg(-error);
        forward.publicPort = m_answer.pnu.newportmapping.mappedpublicport;
        forward.seconds =
            static_cast<int>(std::min<uint32_t>(m_answer.pnu.newportmapping.lifetime, forward.seconds));
        return {};
    }

    void close(const Forward& forward) override { ask({forward.isUdp, forward.port}); }

private:
    int ask(const Forward& forward)
    {
        return exchange([&forward](natpmp_t* link) {
            return sendnewportmappingrequest(link, forward.isUdp ? NATPMP_PROTOCOL_UDP : NATPMP_PROTOCOL_TCP,
                                             forward.port, forward.publicPort, forward.seconds);
        });
    }

    /// Returns 0 or an error. Each request has its own socket, or the second answer to one that was repeated
    /// would pass for the answer to the next.
    int exchange(const std::function<int(natpmp_t*)>& send)
    {
        natpmp_t link{};
        int result = initnatpmp(&link, 0, 0);
        if (result == 0)
            result = send(&link);
        result = result < 0 ? result : NATPMP_TRYAGAIN;
        // Left alone, the library would go on trying for two minutes.
        for (const QDeadlineTimer patience(routerPatienceMs);
             result == NATPMP_TRYAGAIN && !patience.hasExpired();) {
            QThread::msleep(10);
            result = readnatpmpresponseorretry(&link, &m_answer);
        }
        closenatpmp(&link);
        return result;
    }

    natpmpresp_t m_answer{};
};

} // namespace

std::unique_ptr<Router> Router::find()
{
    if (auto upnp = std::make_unique<UpnpRouter>(); upnp->isThere())
        return upnp;
    if (auto natPmp = std::make_unique<NatPmpRouter>(); natPmp->isThere())
        return natPmp;
    return nullptr;
}

} // namespace kz
