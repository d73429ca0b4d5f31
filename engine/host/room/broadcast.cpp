#include "engine/host/room/broadcast.h"

#include "engine/view/display.h"
#include "engine/wire/framing.h"
#include "engine/wire/spectator/view_codec.h"

namespace kz {

using namespace spectator;

void Broadcast::publish(Beat beat, std::vector<Event> events, std::vector<ClientInfo> clients, bool paused)
{
    m_paused = paused;
    m_beat = std::move(beat);
    m_events = std::move(events);
    m_clientsBefore = std::exchange(m_clients, std::move(clients));
    m_viewIsCurrent = false;
    m_frames.clear();
    m_displayFrames.clear();
    m_standInFrames.clear();
}

const GameView& Broadcast::view()
{
    if (!std::exchange(m_viewIsCurrent, true)) {
        std::swap(m_view, m_viewBefore);
        m_view.show(m_game.state());
        if (m_announcements.isShowing())
            m_view.notice = m_announcements.text();
        m_view.paused = m_paused;
        m_view.events = m_events;
        m_view.clients = m_clients;
    }
    return m_view;
}

QByteArray Broadcast::payload(FrameType type)
{
    const GameState& state = m_game.state();
    if (type == LockstepSnapshot)
        return encodeSnapshot(state, m_paused, m_clients);
    if (type == LockstepBeat)
        return encodeBeat(m_beat, state, m_paused, m_clientsBefore, m_clients);
    const GameView& current = view();
    return type == Keyframe ? encodeKeyframe(current) : encodeDelta(m_viewBefore, current);
}

const QByteArray& Broadcast::frame(FrameType type)
{
    QByteArray& cached = m_frames[type];
    if (cached.isEmpty())
        cached = toFrame(payload(type));
    return cached;
}

const QByteArray& Broadcast::displayFrame(FrameType type)
{
    QByteArray& cached = m_displayFrames[type];
    if (cached.isEmpty()) {
        const GameView& current = view();
        cached =
            toFrame(type == Keyframe ? display::keyframe(current) : display::delta(m_viewBefore, current));
    }
    return cached;
}

const QByteArray& Broadcast::standInFrame(FrameType type)
{
    if (m_standInFrames.empty())
        m_standInViewBefore = std::exchange(m_standInView, m_standIn.of(view()));
    QByteArray& cached = m_standInFrames[type];
    if (cached.isEmpty())
        cached = toFrame(type == Keyframe ? encodeKeyframe(m_standInView)
                                          : encodeDelta(m_standInViewBefore, m_standInView));
    return cached;
}

} // namespace kz
