#include "engine/host/server/sockets.h"

#include <QSocketNotifier>
#include <QTcpSocket>
#include <QTimer>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <span>
#endif

namespace kz {

#ifdef Q_OS_LINUX

class Sockets::Poller {
public:
    explicit Poller(const std::function<void(ClientId)>& onNews)
        : m_onNews(onNews)
        , m_epoll(epoll_create1(EPOLL_CLOEXEC))
        , m_notifier(m_epoll, QSocketNotifier::Read)
    {
        QObject::connect(&m_notifier, &QSocketNotifier::activated, [this] { takeNews(); });
        m_rest.setSingleShot(true);
        m_rest.setTimerType(Qt::PreciseTimer);
        m_rest.callOnTimeout([this] { takeNews(); });
    }

    ~Poller()
    {
        m_notifier.setEnabled(false);
        ::close(m_epoll);
    }

    Q_DISABLE_COPY_MOVE(Poller)

    /// Null if the socket has ended already, or no descriptor is to be had.
    std::unique_ptr<Socket> take(QTcpSocket* socket, ClientId client)
    {
        const int descriptor = fcntl(static_cast<int>(socket->socketDescriptor()), F_DUPFD_CLOEXEC, 0);
        if (descriptor < 0)
            return nullptr;
        if (!watch(EPOLL_CTL_ADD, descriptor)) {
            ::close(descriptor);
            return nullptr;
        }
        auto polled = std::make_unique<Polled>(*this, descriptor, client, socket->readAll());
        socket->abort();
        socket->deleteLater();
        return polled;
    }

    void catchUp()
    {
        if (m_count >= crowd)
            takeNews();
    }

private:
    class Polled : public Socket {
    public:
        Polled(Poller& poller, int descriptor, ClientId client, QByteArray readByQt)
            : m_poller(poller)
            , m_descriptor(descriptor)
            , m_client(client)
            , m_readByQt(std::move(readByQt))
        {
            poller.m_sockets.resize(std::max<size_t>(poller.m_sockets.size(), descriptor + 1));
            poller.m_sockets[descriptor] = this;
            ++poller.m_count;
        }

        ~Polled() override
        {
            // Closing on unread bytes resets the connection, which may lose the last reply.
            receive();
            m_poller.m_sockets[m_descriptor] = nullptr;
            --m_poller.m_count;
            epoll_ctl(m_poller.m_epoll, EPOLL_CTL_DEL, m_descriptor, nullptr);
            ::close(m_descriptor);
        }

        QByteArray read() override
        {
            if (m_readByQt.isEmpty())
                return m_mayHaveBytes ? receive() : QByteArray();
            QByteArray bytes = m_readByQt.left(readSize);
            m_readByQt = m_readByQt.mid(readSize);
            return bytes;
        }

        qsizetype write(QByteArrayView bytes) override
        {
            const ssize_t sent =
                ::send(m_descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
            m_hasEnded = m_hasEnded || (sent < 0 && errno != EAGAIN);
            return std::max<qsizetype>(0, sent);
        }

        bool takesWritesFromAnyThread() const override { return true; }
        qint64 unsent() const override { return 0; }
        bool isOpen() const override { return !m_hasEnded; }

        ClientId client() const { return m_client; }
        void expectBytes() { m_mayHaveBytes = true; }
        /// An orderly end comes after the bytes that were sent before it.
        void expectEnd(bool isBroken)
        {
            m_mayHaveBytes = m_peerIsDone = true;
            m_hasEnded = m_hasEnded || isBroken;
        }

    private:
        QByteArray receive()
        {
            std::array<char, readSize>& buffer = m_poller.m_buffer;
            const ssize_t size = ::recv(m_descriptor, buffer.data(), buffer.size(), MSG_DONTWAIT);
            // After a short read the system says when there is more, which saves asking it in vain.
            m_mayHaveBytes = size == readSize || m_peerIsDone;
            // After a full one it does not, unless it is asked afresh.
            if (size == readSize)
                m_poller.watch(EPOLL_CTL_MOD, m_descriptor);
            m_hasEnded = m_hasEnded || (size == 0 && m_peerIsDone) || (size < 0 && errno != EAGAIN);
            return size > 0 ? QByteArray(buffer.data(), size) : QByteArray();
        }

        Poller& m_poller;
        int m_descriptor;
        ClientId m_client;
        QByteArray m_readByQt;
        bool m_mayHaveBytes = false;
        bool m_peerIsDone = false;
        bool m_hasEnded = false;
    };

    bool watch(int operation, int descriptor) const
    {
        epoll_event wanted{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {.fd = descriptor}};
        return epoll_ctl(m_epoll, operation, descriptor, &wanted) == 0;
    }

    void tell(int descriptor, uint32_t events)
    {
        Polled* socket = m_sockets[descriptor];
        if (socket == nullptr)
            return;
        const ClientId client = socket->client();
        if ((events & EPOLLIN) != 0)
            socket->expectBytes();
        m_onNews(client);
        // Only now, so that a client who asks and then shuts its side is answered.
        const bool isBroken = (events & (EPOLLHUP | EPOLLERR)) != 0;
        if ((isBroken || (events & EPOLLRDHUP) != 0) && m_sockets[descriptor] != nullptr) {
            socket->expectEnd(isBroken);
            m_onNews(client);
        }
    }

    void takeNews()
    {
        // Each socket has a turn. A clock that is behind would otherwise beat again after every few.
        int count = mostAtOnce;
        size_t told = 0;
        for (; count == mostAtOnce && told <= m_count; told += count) {
            count = std::max(0, epoll_wait(m_epoll, m_events.data(), mostAtOnce, 0));
            for (const epoll_event& event : std::span(m_events).first(count))
                __builtin_prefetch(m_sockets[event.data.fd]);
            for (const epoll_event& event : std::span(m_events).first(count))
                tell(event.data.fd, event.events);
        }
        // Waking for each of a crowd's reports would cost more than reading them, so let some gather.
        constexpr size_t socketsForEachMs = 50;
        constexpr size_t longestRestMs = 10;
        const bool rests = m_count >= crowd && told > 0 && count < mostAtOnce;
        m_notifier.setEnabled(!rests);
        rests ? m_rest.start(static_cast<int>(std::min(m_count / socketsForEachMs, longestRestMs)))
              : m_rest.stop();
    }

    static constexpr size_t crowd = 200;
    static constexpr int mostAtOnce = 256;

    const std::function<void(ClientId)>& m_onNews;
    int m_epoll;
    QSocketNotifier m_notifier;
    QTimer m_rest;
    /// By descriptor. None is opened while news is told, so news never reaches a descriptor's next owner.
    std::vector<Polled*> m_sockets;
    size_t m_count = 0;
    std::array<epoll_event, mostAtOnce> m_events{};
    std::array<char, Socket::readSize> m_buffer{};
};

#else

class Sockets::Poller {
public:
    explicit Poller(const std::function<void(ClientId)>& /*onNews*/) {}
    std::unique_ptr<Socket> take(QTcpSocket* /*socket*/, ClientId /*client*/) { return nullptr; }
    void catchUp() {}
};

#endif

Sockets::Sockets(std::function<void(ClientId)> onNews)
    : m_onNews(std::move(onNews))
    , m_poller(std::make_unique<Poller>(m_onNews))
{}

Sockets::~Sockets() = default;

void Sockets::catchUp()
{
    m_poller->catchUp();
}

std::unique_ptr<Socket> Sockets::adopt(QTcpSocket* socket, ClientId client)
{
    // The system would otherwise hold megabytes for each client.
    constexpr int systemSendBytes = 128 << 10;
    constexpr int systemReceiveBytes = 64 << 10;
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, systemSendBytes);
    socket->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, systemReceiveBytes);
    if (auto polled = m_poller->take(socket, client))
        return polled;
    return wrapQtSocket(socket, [this, client] { m_onNews(client); });
}

} // namespace kz
