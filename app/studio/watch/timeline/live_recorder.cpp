#include "app/studio/watch/timeline/live_recorder.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/model/live_source.h"
#include "engine/host/host.h"
#include "engine/host/host_recorder.h"

namespace kz {

LiveRecorder::LiveRecorder(HostedGame& hosted, LiveSource& live, QObject* parent)
    : QObject(parent)
    , m_hosted(&hosted)
    , m_live(live)
{
    connect(&hosted, &HostedGame::stopped, this, [this] {
        if (m_atHost || !m_live.isAnotherHost())
            stop();
    });
    connect(&live, &FrameSource::cleared, this, [this] {
        if (!m_atHost)
            stop();
    });
    connect(&live, &FrameSource::frameReady, this, [this](Continuity continuity) {
        if (m_recorder && !m_atHost)
            m_recorder->add({m_live.view(), continuity != Continuity::Next});
    });
}

LiveRecorder::~LiveRecorder()
{
    close();
}

bool LiveRecorder::canStart() const
{
    return m_live.isAnotherHost() || (m_hosted && m_hosted->isRunning());
}

void LiveRecorder::start(const QString& path)
{
    stop();
    if (!canStart())
        return emit failed("There is no live game to record. Host one with F5, or watch another.");
    auto recorder = std::make_unique<record::Recorder>();
    if (const QString error = recorder->open(path); !error.isEmpty())
        return emit failed(error);
    const auto giveUp = [this](const QString& message) {
        close();
        emit stateChanged();
        emit failed(message);
    };
    connect(recorder.get(), &record::Recorder::failed, this, giveUp, Qt::QueuedConnection);
    m_recorder = std::move(recorder);
    m_path = path;
    m_atHost = !m_live.isRemote();
    if (m_atHost)
        m_hosted->host().post([target = m_recorder.get()](Host& host) { recordBeats(host, *target); });
    else if (m_live.view().world)
        m_recorder->add({m_live.view()});
    emit stateChanged();
}

void LiveRecorder::close()
{
    // The host's thread must let go of the recorder before it is destroyed.
    if (m_recorder && m_atHost && m_hosted)
        m_hosted->host().call([this](Host& host) { host.disconnect(m_recorder.get()); });
    m_recorder.reset();
}

void LiveRecorder::stop()
{
    if (!m_recorder)
        return;
    close();
    emit stateChanged();
    emit saved(m_path);
}

} // namespace kz
