#include "engine/host/host_thread.h"

#include "engine/host/host.h"
#include "engine/host/outreach/beacon.h"

namespace kz {

HostThread::HostThread(QObject* parent) : QObject(parent)
{
    m_thread.setObjectName("host");
    m_context.moveToThread(&m_thread);
    m_thread.start();
}

HostThread::~HostThread()
{
    stop();
    m_thread.quit();
    m_thread.wait();
}

std::optional<ListenError> HostThread::start(const SharedWorld& world, const HostOptions& options)
{
    stop();
    std::optional<ListenError> error;
    const auto open = [&] {
        m_host = std::make_unique<Host>(world, options);
        connect(m_host.get(), &Host::tapped, this, &HostThread::tapped);
        connect(m_host.get(), &Host::troubled, this, &HostThread::troubled);
        error = m_host->start();
        m_listeners = m_host->listeners();
        Beacon::addIfOpen(*m_host);
        if (error)
            m_host.reset();
    };
    QMetaObject::invokeMethod(&m_context, open, Qt::BlockingQueuedConnection);
    return error;
}

void HostThread::stop()
{
    QMetaObject::invokeMethod(
        &m_context, [this] { m_host.reset(); }, Qt::BlockingQueuedConnection);
    m_listeners.clear();
}

void HostThread::post(std::function<void(Host&)> command)
{
    const auto run = [this, command = std::move(command)] {
        if (m_host)
            command(*m_host);
    };
    QMetaObject::invokeMethod(&m_context, run, Qt::QueuedConnection);
}

void HostThread::call(const std::function<void(Host&)>& command)
{
    if (isRunning())
        QMetaObject::invokeMethod(
            &m_context, [&] { command(*m_host); }, Qt::BlockingQueuedConnection);
}

void HostThread::setWorld(const SharedWorld& world)
{
    post([world](Host& host) { host.setWorld(world); });
}

void HostThread::setPaused(bool paused)
{
    post([paused](Host& host) { host.setPaused(paused); });
}

void HostThread::step()
{
    post(&Host::step);
}

void HostThread::setClassicTenOnly(bool tenOnly)
{
    post([tenOnly](Host& host) { host.setClassicTenOnly(tenOnly); });
}

} // namespace kz
