#include "netclient/classic_bot.h"

#include "engine/wire/names.h"

namespace kz {

using namespace classic;

ClassicBot::ClassicBot(const BotOptions& options, int index, PathFinder& paths)
    : Bot(options, index, paths)
    , m_link(options.seed + index)
    , m_belongsToHost(options.belongsToHost)
{
    m_around.terrain = &m_terrain;
    connect(&m_link, &Link::lost, this, &Bot::lost);
    connect(&m_link, &Link::received, this, &ClassicBot::take);
    connect(&m_link, &Link::connected, this, [this] {
        m_unread.clear();
        join();
    });
    ClassicBot::setLink(options.link);
    m_link.open(options.address);
}

void ClassicBot::setLink(const LinkProfile& profile)
{
    m_link.setProfile({profile.baud, profile.delayMs, profile.jitterMs});
}

Traffic ClassicBot::traffic() const
{
    return {m_traffic.updates, m_link.bytesReceived(), m_link.bytesSent(), m_traffic.largestUpdate};
}

void ClassicBot::ask(const Request& request)
{
    m_waiting = true;
    m_link.send(encode(request));
}

void ClassicBot::join()
{
    m_dead = false;
    ask(JoinRequest{m_belongsToHost ? nameBytes(name()) + botMark : nameBytes(name())});
}

void ClassicBot::takeTurn()
{
    constexpr int mostStalledTurns = 3 * BotMind::stepsPerSecond;
    if (!m_unread.isEmpty() && ++m_turnsStalled == mostStalledTurns)
        m_link.fail(m_link.address().text() +
                    " stops in the middle of a reply. If that is the short port, use the game port");
    if (m_waiting || !m_link.isConnected())
        return;
    if (m_dead) {
        if (hasMournedEnough())
            join();
        return;
    }
    m_lastStep = decide(m_around);
    ask(m_lastStep ? Request(MoveRequest::towards(*m_lastStep)) : Request(StateRequest{}));
}

void ClassicBot::take(const QByteArray& bytes)
{
    m_unread += bytes;
    m_turnsStalled = 0;
    for (;;) {
        ByteReader reader(m_unread);
        const auto reply = decodeReply(reader, Protocol::ClassicLong);
        if (!reply)
            break;
        m_unread.remove(0, reader.position());
        handle(*reply, static_cast<int>(reader.position()));
    }
    if (m_unread.size() > longestReply)
        m_link.fail(m_link.address().text() + " does not answer in the classic protocol");
}

void ClassicBot::handle(const Reply& reply, int size)
{
    if (const auto* state = std::get_if<StateReply>(&reply)) {
        ++m_traffic.updates;
        m_traffic.largestUpdate = std::max(m_traffic.largestUpdate, size);
        m_around.others.clear();
        for (const StateReply::Entry& entry : state->entities) {
            if (entry.kind != 'M')
                m_around.others.push_back({entry.cell, entry.kind == 'P'   ? Threat::Player
                                                       : entry.kind == 'H' ? Threat::Attacker
                                                                           : Threat::Harmless});
        }
        m_waiting = false;
        return;
    }
    if (const auto* joined = std::get_if<JoinReply>(&reply)) {
        m_id = joined->id;
        m_around.self = joined->cell;
        m_terrain = TerrainGrid(pageWidth, pageHeight);
    } else if (const auto* moved = std::get_if<MoveReply>(&reply)) {
        if (m_lastStep && !moved->fought && moved->cell == m_around.self)
            m_terrain.set(stepped(moved->cell, *m_lastStep), Terrain::Wall);
        else if (distance(moved->cell, m_around.self) > 1)
            m_terrain = TerrainGrid(pageWidth, pageHeight);
        m_around.self = moved->cell;
        m_dead = moved->fought && moved->loserId == m_id;
    }
    ask(StateRequest{});
}

} // namespace kz
