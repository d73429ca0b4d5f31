#include "netclient/classic_poller.h"

#include "engine/wire/names.h"

namespace kz {
namespace {

using Entry = classic::StateReply::Entry;

constexpr char stateCommand = 3;

SharedWorld originalField()
{
    return std::make_shared<const World>(
        World{.name = "Original server",
              .rules = {.tickRate = ClassicPoller::pollsPerSecond},
              .mobs = {{.name = "Goblin"}, {.name = "Hunter", .behaviour = Behaviour::Hunt}},
              .levels = {{.name = "Field", .terrain = TerrainGrid(pageWidth, pageHeight)}}});
}

Body bodyOf(const World& world, const Entry& entry)
{
    if (entry.kind == 'P' || entry.kind == 'M')
        return {.role = Role::Player, .alive = true, .cell = entry.cell, .health = world.player.health};
    const uint8_t type = entry.kind == 'H' ? 1 : 0;
    const MobType& mob = world.mobs[type];
    return {.role = Role::Mob,
            .alive = true,
            .type = type,
            .cell = entry.cell,
            .health = mob.health,
            .name = mob.name};
}

/// Gives each of `seen` an id, the closest pairs first.
std::vector<Body> identify(const std::vector<Body>& before, std::vector<Body> seen)
{
    std::vector<std::tuple<int, size_t, size_t>> pairs;
    for (size_t id = 0; id < before.size(); ++id) {
        for (size_t index = 0; index < seen.size(); ++index) {
            if (before[id].role == seen[index].role && before[id].type == seen[index].type)
                pairs.emplace_back(distance(before[id].cell, seen[index].cell), id, index);
        }
    }
    std::ranges::sort(pairs);
    std::vector<Body> bodies(before.size());
    for (const auto& [apart, id, index] : pairs) {
        if (!bodies[id].alive && seen[index].alive)
            bodies[id] = std::exchange(seen[index], {});
    }
    for (const Body& newcomer : seen) {
        if (!newcomer.alive)
            continue;
        const auto vacant = std::ranges::find(bodies, false, &Body::alive);
        (vacant != bodies.end() ? *vacant : bodies.emplace_back()) = newcomer;
    }
    return bodies;
}

} // namespace

void showClassicState(GameView& view, const classic::StateReply& state)
{
    if (!view.world)
        view.world = originalField();
    view.tick += static_cast<uint16_t>(state.tick - view.tick);

    std::vector<Body> seen;
    for (const Entry& entry : state.entities) {
        if (view.world->levels[0].terrain.contains(entry.cell))
            seen.push_back(bodyOf(*view.world, entry));
    }
    view.bodies = identify(view.bodies, std::move(seen));
    for (size_t id = 0; id < view.bodies.size(); ++id) {
        if (view.bodies[id].isPlayer())
            view.bodies[id].name = QString("Player %1").arg(id);
    }

    const QString notice = plainText(QString::fromUtf8(state.message));
    view.events.clear();
    if (std::exchange(view.notice, notice) != notice && !notice.isEmpty())
        view.events.push_back({.type = EventType::Announcement, .text = notice});
}

ClassicPoller::ClassicPoller(Link& link) : m_link(link)
{
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.setInterval(1000 / pollsPerSecond);
    connect(&m_pause, &QTimer::timeout, this, &ClassicPoller::poll);
}

void ClassicPoller::start()
{
    m_active = true;
    m_unread.clear();
    m_waiting = false;
    // Even a server that hangs up after each answer is not polled any faster.
    if (!m_pause.isActive())
        poll();
}

void ClassicPoller::poll()
{
    if (!m_active)
        return;
    m_waiting = true;
    m_link.send(classic::encode(classic::StateRequest{}));
}

void ClassicPoller::take(const QByteArray& bytes)
{
    if (bytes.isEmpty())
        return;
    m_unread += bytes;
    ByteReader reader(m_unread);
    const auto reply = classic::decodeReply(reader, Protocol::ClassicLong);
    if (!m_waiting || m_unread.front() != stateCommand || (reply && reader.more()))
        return m_link.fail(m_link.address().text() + " does not answer in the classic protocol");
    if (!reply)
        return;
    m_waiting = false;
    m_pause.start();
    emit answered(std::get<classic::StateReply>(*reply), std::exchange(m_unread, {}).size());
}

} // namespace kz
