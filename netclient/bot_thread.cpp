#include "netclient/bot_thread.h"

#include "netclient/bot_swarm.h"

namespace kz {

BotThread::BotThread(const BotOptions& options) : m_swarm(new BotSwarm(options))
{
    m_thread.setObjectName("bots");
    m_swarm->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_swarm, &QObject::deleteLater);
    m_thread.start();
}

BotThread::~BotThread()
{
    m_thread.quit();
    m_thread.wait();
}

void BotThread::setCount(int count)
{
    QMetaObject::invokeMethod(
        m_swarm, [swarm = m_swarm, count] { swarm->setCount(count); }, Qt::QueuedConnection);
}

void BotThread::setLink(const LinkProfile& profile)
{
    QMetaObject::invokeMethod(
        m_swarm, [swarm = m_swarm, profile] { swarm->setLink(profile); }, Qt::QueuedConnection);
}

} // namespace kz
