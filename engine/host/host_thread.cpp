#include "engine/host/host_thread.h"

#include "engine/host/host.h"
#include "engine/host/outreach/beacon.h"
#include "engine/host/room/rooms.h"

#include <future>

namespace kz {

HostThread::HostThread(QObject* parent) : QObject(parent)
{
    m_thread.setObjectName("host");
    m_toHost.moveToThread(&m_thread);
    m_thread.start();
}

HostThread::~HostThread()
{
    stop();
    m_thread.quit();
    m_thread.wait();
}

std::optional<ListenError> HostThread::start(const std::vector<RoomPlan>& rooms, const HostOptions& options)
{
    stop();
    std::optional<ListenError> error;
    const auto open = [&] {
        m_host = std::make_unique<Host>(rooms, options);
        connect(m_host.get(), &Host::tapped, [this](const TappedBeat& beat) {
            if (m_tapped.put(beat))
                m_toOwner.post([this] { deliverTapped(); });
        });
        const auto relay = [this]<typename Value>(void (Host::*from)(const Value&),
                                                  void (HostThread::*to)(const Value&)) {
            connect(m_host.get(), from, [this, to](const Value& value) {
                m_toOwner.post([this, to, value] { emit(this->*to)(value); });
            });
        };
        relay(&Host::noted, &HostThread::noted);
        relay(&Host::troubled, &HostThread::troubled);
        relay(&Host::mended, &HostThread::mended);
        relay(&Host::reported, &HostThread::reported);
        relay(&Host::addressChanged, &HostThread::addressChanged);
        error = m_host->start();
        m_listeners = m_host->listeners();
        Beacon::addIfOpen(*m_host);
        if (error)
            m_host.reset();
    };
    runAndWait(open);
    return error;
}

void HostThread::stop()
{
    runAndWait([this] { m_host.reset(); });
    m_listeners.clear();
}

void HostThread::deliverTapped()
{
    for (const TappedBeat& beat : m_tapped.takeAll())
        emit tapped(beat);
}

void HostThread::post(std::function<void(Host&)> command)
{
    m_toHost.post([this, command = std::move(command)] {
        if (m_host)
            command(*m_host);
    });
}

void HostThread::call(const std::function<void(Host&)>& command)
{
    if (isRunning())
        runAndWait([&] { command(*m_host); });
}

void HostThread::runAndWait(const std::function<void()>& work)
{
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    m_toHost.post([&work, done] {
        work();
        done->set_value();
    });
    finished.wait();
}

void HostThread::setWorld(const SharedWorld& world)
{
    post([world](Host& host) { host.setWorld(world); });
}

void HostThread::setPaused(bool paused)
{
    post([paused](const Host& host) {
        for (HostedRoom& hosted : host.rooms().all())
            hosted.room.setPaused(paused);
    });
}

void HostThread::step()
{
    post(&Host::step);
}

} // namespace kz
