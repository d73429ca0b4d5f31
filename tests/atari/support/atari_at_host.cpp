#include "tests/atari/support/atari_at_host.h"

#include "engine/view/looks.h"
#include "tests/atari/support/labels.h"
#include "tests/support/paths.h"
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

AtariAtHost::ArtArrival AtariAtHost::awaitsArt()
{
    const Labels labels(programPath("killzone.lbl"));
    const Machine& machine = m_atari->machine;
    const auto hasCome = [&](const char* table, int index) {
        return machine.peek(labels["drawing_codes"] + machine.peek(labels[table] + index)) != 0;
    };
    const auto isComplete = [&] {
        const QRect view = m_atari->state().view;
        const TerrainGrid& terrain = m_host->game().board().terrain(m_atari->state().level);
        for (int at = 0; at < view.width() * view.height(); ++at) {
            const Tile tile = terrain.tileAt({view.x() + at % view.width(), view.y() + at / view.width()});
            if (!hasCome("_tileDrawing", stream::Looks::tileOf(tile.id)))
                return false;
        }
        for (int slot = 1; slot < 64; ++slot) {
            if (machine.peek(labels["_slotGlyph"] + slot) != 0 && !hasCome("_slotDrawing", slot))
                return false;
        }
        return true;
    };
    m_atari->runUntil([&] { return m_atari->state().updates > 0; });
    const double start = machine.seconds();
    const auto updates = m_atari->state().updates;
    m_atari->runUntil(isComplete);
    return {machine.seconds() - start, int(m_atari->state().updates - updates)};
}

const Entity* AtariAtHost::ann() const
{
    const StableList<Entity>& entities = m_host->game().state().entities;
    const auto found = std::ranges::find_if(entities, [](const Entity& entity) { return entity.isPlayer(); });
    return found != entities.end() ? &*found : nullptr;
}

QPoint AtariAtHost::corner() const
{
    return QPoint(ann()->cell.x, ann()->cell.y) - m_atari->find('@');
}

std::vector<int> AtariAtHost::framesFromStepToScreen(int steps)
{
    Machine& machine = m_atari->machine;
    const auto place = [&] {
        const Screen& screen = machine.screen();
        return std::pair(yourPlaceOn(screen).value_or(QPoint()).x(),
                         screen.lines[Screen::height / 2].fineScroll);
    };
    std::vector<int> waits;
    for (int step = 0; step < steps; ++step) {
        const bool isLeft = step / 4 % 2 != 0;
        if (step % 2 != 0)
            machine.tap(isLeft ? Key::Left : Key::Right);
        else
            machine.setJoystick({.left = isLeft, .right = !isLeft});
        const auto start = machine.counters().frames;
        m_atari->runUntil([&, before = place()] { return place() != before; }, 1);
        waits.push_back(int(machine.counters().frames - start));
        machine.setJoystick({});
        m_atari->runFrames(14 + step % 5);
    }
    return waits;
}

std::vector<int> AtariAtHost::framesFromFireToScreen(int shots)
{
    Machine& machine = m_atari->machine;
    m_atari->walk("r");
    m_atari->runSeconds(1);
    const QPoint ahead = m_atari->find('@') + QPoint(1, 0);
    const auto showsAShot = [&] { return m_atari->field()[ahead.y()][ahead.x()] == '-'; };
    std::vector<int> waits;
    for (int shot = 0; shot < shots; ++shot) {
        m_atari->runSeconds(0.4);
        m_atari->runUntil([&] { return !showsAShot(); });
        m_atari->runFrames(shot % 5);
        if (shot % 2 != 0)
            machine.tap(Key::Space);
        else
            machine.setJoystick({.fire = true});
        const auto start = machine.counters().frames;
        m_atari->runFrames(1);
        m_atari->runUntil(showsAShot, 1);
        waits.push_back(int(machine.counters().frames - start));
        machine.setJoystick({});
    }
    return waits;
}

World crowdedWorld(int mobs, int pages)
{
    constexpr int width = 40;
    QByteArray map = QByteArray(width * pages, '.') + '\n' + QByteArray(width * pages, '#') + '\n';
    // Bushes and pools, so that there is terrain to send when the view moves.
    for (int y = 2; y < 20; ++y) {
        for (int x = 0; x < width * pages; ++x)
            map += (x / 3 + y * y) % 11 == 0 ? '%' : (x / 2 + 5 * y) % 37 == 0 ? '~' : '.';
        map += '\n';
    }
    QByteArray text = R"(
        [rules]
        tick_rate = 20
        steps_per_second = 10
        [[mob]]
        name = "Goblin"
        behaviour = "wander"
        step_ms = [50, 50]
        [[level]]
        map = '''
)" + map + R"('''
        spawn = [{what = "player", area = [10, 0, 1, 1]})";
    for (int page = 0; page < pages; ++page)
        text += QString(R"(, {what = "Goblin", area = [%1, 2, 40, 18], count = %2})")
                    .arg(width * page)
                    .arg(mobs)
                    .toUtf8();
    return worldFrom(text + ']');
}

World gallery()
{
    constexpr int kindsOfMob = 16;
    constexpr int kindsOfTile = 24;
    World world = crowdedWorld(2);
    Level& level = world.levels[0];
    for (int kind = 1; kind < kindsOfMob; ++kind) {
        MobType& mob = world.mobs.emplace_back(world.mobs[0]);
        mob.name += QString::number(kind);
        mob.art = glyphNames[1 + kind % (glyphNames.size() - 1)];
        level.spawns.emplace_back(level.spawns[1]).what = mob.name;
    }
    for (int kind = 0; kind < kindsOfTile; ++kind) {
        TileType& tile = world.tiles.emplace_back();
        tile.name = QString("Tile %1").arg(kind);
        tile.mark = char('a' + kind);
        tile.like = kind % 2 != 0 ? Terrain::Wall : Terrain::Water;
        level.terrain.set({kind, 1}, world.tile(TileId(firstOwnTile + kind)));
    }
    return world;
}

World armed(World world)
{
    world.weapons.push_back({.name = "Sling", .damage = 10, .range = 8, .reloadMs = 250});
    world.player.weapon = "Sling";
    return world;
}

} // namespace kz::test
