#include "engine/view/follower.h"

namespace kz::spectator {

Follower::Result Follower::apply(GameView& view, QByteArrayView payload)
{
    LockstepFrame frame = decodeLockstep(payload, m_clients);
    const bool isSnapshot = frame.header.type == LockstepSnapshot;
    if (!isSnapshot && !m_game)
        return Result::Waiting;
    m_rules = frame.rules;
    if (m_rules > newestRules) {
        m_game.reset();
        return Result::TooNew;
    }

    if (!frame.isWellFormed || (isSnapshot && !(frame.state.world && frame.state.isSound()))) {
        m_game.reset();
    } else if (isSnapshot) {
        m_game.emplace(std::move(frame.state));
    } else {
        for (const Input& input : frame.beat.inputs)
            m_game->apply(input);
        if (frame.beat.ticked)
            m_game->tick();
    }
    if (!m_game || m_game->state().tick != frame.header.tick ||
        frame.checksum != m_game->state().checksum()) {
        m_game.reset();
        return Result::Diverged;
    }
    view.show(m_game->state());
    view.paused = frame.header.paused;
    view.events = m_game->takeEvents();
    view.clients = m_clients;
    for (const Event& event : view.events)
        m_announcements.note(event);
    m_announcements.passBeat(view.world->rules.tickRate);
    if (m_announcements.isShowing())
        view.notice = m_announcements.text();
    return Result::InStep;
}

QString describeNewerRules(int rules)
{
    return QString("it runs under rules %1, and this release knows them up to %2")
        .arg(rules)
        .arg(newestRules);
}

} // namespace kz::spectator
