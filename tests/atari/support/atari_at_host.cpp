#include "tests/atari/support/atari_at_host.h"

#include "tests/support/worlds.h"

#include <QCoreApplication>

using namespace kz::atari;

namespace kz::test {
namespace {

using Clock = std::function<double()>;

/// Holds back what comes from the host.
class LateConnection : public Connection {
public:
    LateConnection(std::unique_ptr<Connection> prompt, Clock now, double delay)
        : m_prompt(std::move(prompt))
        , m_now(std::move(now))
        , m_delay(delay)
    {}

    State state() const override { return m_prompt->state(); }
    void send(const QByteArray& bytes) override { m_prompt->send(bytes); }

    QByteArray receive() override
    {
        m_held.emplace_back(m_now() + m_delay, m_prompt->receive());
        QByteArray due;
        for (; !m_held.empty() && m_held.front().first <= m_now(); m_held.pop_front())
            due += m_held.front().second;
        return due;
    }

private:
    std::unique_ptr<Connection> m_prompt;
    Clock m_now;
    double m_delay;
    std::deque<std::pair<double, QByteArray>> m_held;
};

class LateNetwork : public Network {
public:
    LateNetwork(quint16 port, Clock now, double delay) : m_port(port), m_now(std::move(now)), m_delay(delay)
    {}

    /// Always to the test's own host, whatever line noise has made of the address.
    std::unique_ptr<Connection> connect(const QString& /*host*/, quint16 /*port*/) override
    {
        return std::make_unique<LateConnection>(m_sockets.connect("127.0.0.1", m_port), m_now, m_delay);
    }

private:
    TcpNetwork m_sockets;
    quint16 m_port;
    Clock m_now;
    double m_delay;
};

} // namespace

AtariAtHost::AtariAtHost(SharedWorld world, const Settings& settings, int pingMs, const QString& name)
    : m_world(std::move(world))
{
    startHost();
    m_network = std::make_unique<LateNetwork>(
        m_port, [this] { return m_atari->machine.seconds(); }, pingMs / 1000.0);
    m_atari = std::make_unique<AtariPlayer>(*m_network, ClientSettings{"127.0.0.1", m_port, name}, settings);
    m_atari->beforeFrame = [this] { keepUp(); };
}

AtariAtHost::~AtariAtHost() = default;

void AtariAtHost::startHost()
{
    m_host = std::make_unique<Host>(m_world, HostOptions{.gamePort = m_port, .seed = 1, .manualClock = true});
    if (const auto error = m_host->start())
        qFatal("%s", qPrintable(error->message));
    m_port = m_host->port();
}

void AtariAtHost::keepUp()
{
    QCoreApplication::processEvents();
    for (; m_nextBeat <= m_atari->machine.seconds(); m_nextBeat += 1.0 / m_world->rules.tickRate) {
        if (m_host)
            m_host->beat();
    }
}

bool AtariAtHost::joins()
{
    const bool isIn = m_atari->runUntil(
        [this] { return m_atari->state().link != ClientState::Link::None && m_atari->find('@').x() >= 0; });
    m_atari->runSeconds(1.5);
    return isIn;
}

const Entity* AtariAtHost::ann() const
{
    const StableList<Entity>& entities = m_host->game().state().entities;
    const auto found = std::ranges::find_if(entities, [](const Entity& entity) { return entity.isPlayer(); });
    return found != entities.end() ? &*found : nullptr;
}

std::vector<int> AtariAtHost::framesFromKeyToGlyph(int steps)
{
    std::vector<int> waits;
    for (int step = 0; step < steps; ++step) {
        const int dx = step / 4 % 2 ? -1 : 1;
        const QPoint goal = m_atari->find('@') + QPoint(dx, 0);
        m_atari->machine.tap(dx < 0 ? Key::Left : Key::Right);
        const auto start = m_atari->machine.counters().frames;
        m_atari->runUntil([&] { return m_atari->find('@') == goal; }, 1);
        waits.push_back(int(m_atari->machine.counters().frames - start));
        m_atari->runFrames(8 + step % 5);
    }
    return waits;
}

SharedWorld crowdedWorld(int mobs)
{
    const auto row = [](char cell) { return QByteArray(40, cell) + '\n'; };
    const QByteArray text = R"(
        [rules]
        tick_rate = 20
        steps_per_second = 10
        [[mob]]
        name = "Goblin"
        behaviour = "wander"
        step_ms = [50, 50]
        [[level]]
        map = '''
)" + row('.') + row('#') + row('.').repeated(18) +
                            R"('''
        [[level.spawn]]
        what = "player"
        area = [10, 0, 1, 1]
        [[level.spawn]]
        what = "Goblin"
        area = [0, 2, 40, 18]
        count = )" + QByteArray::number(mobs);
    return shared(worldFrom(text));
}

} // namespace kz::test
