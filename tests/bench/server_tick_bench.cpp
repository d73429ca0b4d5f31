#include "engine/host/server/admission/descriptors.h"
#include "engine/sim/random.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/update.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/generators.h"
#include "tests/bench/other_server.h"
#include "tests/support/server_process.h"
#include "tests/support/worlds.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTemporaryFile>

#include <benchmark/benchmark.h>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <unistd.h>

#include <future>
#include <thread>

using namespace kz;

namespace {

enum class Timing : uint8_t {
    /// As people on lines of their own: each answers an update after its round trip of 10 to 59 ms, and
    /// reports each input when it is made, as the protocol asks.
    Scattered,
    /// Every answer comes at once and carries the input, which is the least work that a crowd can be.
    InOneBurst
};

const stream::Hello firstRelease{.version = stream::firstVersion};
/// What the browser's page asks for.
const stream::Hello phone{
    .limits = {.width = maxLevelSide, .height = maxLevelSide, .budget = stream::maxBudget},
    .extras = stream::everyExtra};

/// Players who answer every update, and step five times a second. They decode nothing, and so leave the
/// machine to the server.
class LightCrowd {
public:
    LightCrowd(quint16 port, int count, Timing timing, stream::Hello hello = firstRelease)
        : m_players(count)
        , m_timing(timing)
    {
        m_clock.start();
        sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
        for (int index = 0; index < count; ++index) {
            Player& player = m_players[index];
            player.socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
            if (connect(player.socket, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
                qFatal("Player %d cannot connect", index);
            const int on = 1;
            setsockopt(player.socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
            epoll_event wanted{EPOLLIN, {.ptr = &player}};
            epoll_ctl(m_poller, EPOLL_CTL_ADD, player.socket, &wanted);
            hello.name = "p" + QByteArray::number(index);
            say(player, '\0' + toFrame(encode(hello)));
            player.roundTripMs = 10 + m_random.below(50);
            if (timing == Timing::Scattered)
                m_agenda.insert({m_clock.elapsed() + m_random.below(turnMs), {&player}});
            listen(0);
        }
    }

    ~LightCrowd()
    {
        for (const Player& player : m_players)
            close(player.socket);
        close(m_poller);
    }

    Q_DISABLE_COPY_MOVE(LightCrowd)

    void play(int ms)
    {
        for (const QDeadlineTimer end(ms, Qt::PreciseTimer); !end.hasExpired();) {
            // A distant player is not woken by the server's processor, and so must not be here.
            if (m_timing == Timing::Scattered)
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            listen(m_timing == Timing::Scattered ? 0 : static_cast<int>(end.remainingTime()));
            while (!m_agenda.empty() && m_agenda.begin()->first <= m_clock.elapsed())
                perform(m_agenda.extract(m_agenda.begin()).mapped());
        }
    }

    bool isServed() const
    {
        return std::ranges::all_of(m_players, [](const Player& player) { return player.latest.has_value(); });
    }
    /// As the first player has seen them go by.
    double ticks() const { return m_players.front().ticks; }
    int dropped() const { return m_dropped; }
    double updatesEach() const { return m_updates / static_cast<double>(m_players.size()); }

private:
    struct Player {
        int socket = -1;
        FrameSplitter frames{stream::maxBudget};
        int roundTripMs = 0;
        std::optional<stream::UpdateHeader> latest;
        int ticks = 0;
    };

    struct Errand {
        Player* player = nullptr;
        std::optional<stream::UpdateHeader> update; ///< To be answered. Without one, it is time for an input.
    };

    static constexpr int inputsPerSecond = 6;
    static constexpr int turnMs = 1000 / inputsPerSecond;

    static void say(const Player& player, const QByteArray& bytes)
    {
        send(player.socket, bytes.constData(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    }

    void listen(int waitMs)
    {
        std::array<char, 4096> bytes{};
        const int count = std::max(0, epoll_wait(m_poller, m_events.data(), maxPlayersLimit, waitMs));
        for (const epoll_event& event : std::span(m_events).first(count)) {
            Player& player = *static_cast<Player*>(event.data.ptr);
            const ssize_t size = read(player.socket, bytes.data(), bytes.size());
            if (size <= 0) {
                epoll_ctl(m_poller, EPOLL_CTL_DEL, player.socket, nullptr);
                ++m_dropped;
                continue;
            }
            player.frames.append({bytes.data(), size});
            while (const auto frame = player.frames.next()) {
                const auto header = stream::headerOf(fromFrame(*frame).value_or(QByteArray()));
                if (header && m_timing == Timing::Scattered)
                    m_agenda.insert({m_clock.elapsed() + player.roundTripMs, {&player, header}});
                else if (header)
                    acknowledge(player, *header, m_random.below(20) < inputsPerSecond);
            }
        }
    }

    void perform(const Errand& errand)
    {
        if (errand.update)
            return acknowledge(*errand.player, *errand.update, false);
        m_agenda.insert({m_clock.elapsed() + turnMs, errand});
        if (const auto latest = errand.player->latest)
            report(*errand.player, *latest, true);
    }

    void acknowledge(Player& player, const stream::UpdateHeader& header, bool withInput)
    {
        ++m_updates;
        player.ticks += static_cast<uint8_t>(header.tick - player.latest.value_or(header).tick);
        player.latest = header;
        report(player, header, withInput);
    }

    void report(const Player& player, const stream::UpdateHeader& header, bool withInput)
    {
        stream::Report report{header.sequence, header.sequence, false,
                              static_cast<uint8_t>(header.lastInput + 1)};
        if (withInput) {
            // It cannot tell that it is dead, so it asks to respawn every second or so.
            const bool steps = m_random.below(inputsPerSecond) > 0;
            report.inputs.push_back(
                {steps ? stream::stepAction(allDirections[m_random.below(4)]) : stream::Action::Respawn,
                 header.tick});
        }
        say(player, toFrame(encode(report)));
    }

    int m_poller = epoll_create1(EPOLL_CLOEXEC);
    std::vector<Player> m_players;
    std::array<epoll_event, maxPlayersLimit> m_events{};
    Timing m_timing;
    QElapsedTimer m_clock;
    std::multimap<qint64, Errand> m_agenda; ///< By when each is due.
    Random m_random{1};
    double m_updates = 0;
    int m_dropped = 0;
};

World wildsFor(int players)
{
    World world = test::bundledWorld("wilds");
    world.rules.maxPlayers = std::max(players, world.rules.maxPlayers);
    return world;
}

World oneScreen(int players)
{
    return {.rules = {.maxPlayers = players, .stepsPerSecond = 10},
            .levels = {{"Sanctuary", TerrainGrid(pageWidth, pageHeight, Terrain::Sanctuary)}}};
}

World arenaFor(int players)
{
    World world = test::bundledWorld("arena");
    world.rules.maxPlayers = players;
    return world;
}

World largestMaze(const MobType& mob, int count)
{
    World world{.rules = {.maxPlayers = 500},
                .mobs = {mob},
                .levels = {{"Maze", generateLevel({Generator::Maze, maxLevelSide, maxLevelSide, 1, 0, 0})}}};
    world.player.bonus = 100'000 * milli;
    world.levels[0].spawns.push_back({mob.name, {}, count});
    return world;
}

World patrols(int /*players*/)
{
    World world = largestMaze({.name = "Mob", .behaviour = Behaviour::Patrol}, 1);
    Level& level = world.levels[0];
    level.spawns.resize(2000, Spawn(level.spawns[0]));
    Random random(1);
    for (Spawn& spawn : level.spawns) {
        while (spawn.route.size() < 4) {
            const Cell cell{random.below(maxLevelSide), random.below(maxLevelSide)};
            if (level.terrain.admits(Walker::Mob, cell))
                spawn.route.push_back(cell);
        }
    }
    return world;
}

World hunters(int /*players*/)
{
    return largestMaze({.name = "Mob", .behaviour = Behaviour::Hunt, .sight = 510}, 5000);
}

World heaviest(int players)
{
    World world = hunters(players);
    world.rules.tickRate = 240;
    world.mobs[0].chaseMs = world.mobs[0].closeMs = 1;
    world.levels[0].spawns[0].count = maxMobs;
    return world;
}

/// Returns the milliseconds of CPU for a tick, over all the server's threads and in the system too.
double measureTicks(benchmark::State& state, const std::string& whose, test::ServerProcess& server,
                    const QString& worldFile, int players, Timing timing, const stream::Hello& hello)
{
    constexpr int stepMs = 500;
    constexpr int warmingMs = 2000;
    constexpr int runMs = 4000;
    server.setStandardErrorFile(QProcess::nullDevice());
    server.serve({worldFile, "--seed", "1"});
    LightCrowd crowd(server.port(), players, timing, hello);
    for (const QDeadlineTimer patience(20'000); !crowd.isServed() && !patience.hasExpired();)
        crowd.play(stepMs);
    crowd.play(warmingMs);

    const double cpuBefore = test::cpuSecondsOf(server.processId());
    const double ticksBefore = crowd.ticks();
    const double updatesBefore = crowd.updatesEach();
    crowd.play(runMs);
    const double ticks = crowd.ticks() - ticksBefore;
    const double cpuMs = 1000 * (test::cpuSecondsOf(server.processId()) - cpuBefore) / std::max(1.0, ticks);
    state.counters[whose + "cpu_ms"] = cpuMs;
    state.counters[whose + "ticks_per_s"] = ticks * 1000 / runMs;
    state.counters[whose + "updates_per_s"] = (crowd.updatesEach() - updatesBefore) * 1000 / runMs;
    if (crowd.dropped() > 0)
        state.counters[whose + "dropped"] = crowd.dropped();
    QElapsedTimer stopping;
    stopping.start();
    if (server.stopsWell())
        state.counters[whose + "stop_ms"] = static_cast<double>(stopping.elapsed());
    return cpuMs;
}

void serverTick(benchmark::State& state, World (*makeWorld)(int), int players,
                Timing timing = Timing::Scattered, const stream::Hello& hello = firstRelease)
{
    raiseDescriptorLimit();
    QTemporaryFile file(QDir::temp().filePath("XXXXXX.kzworld"));
    if (!file.open() || file.write(writeWorld(makeWorld(players))) < 0 || !file.flush())
        return state.SkipWithError("The world cannot be written");
    for ([[maybe_unused]] auto iteration : state) {
        test::ServerProcess ours;
        const double cpuMs = measureTicks(state, "", ours, file.fileName(), players, timing, hello);
        if (!test::otherKillzone().isEmpty() && hello == firstRelease) {
            test::ServerProcess other(test::otherKillzone());
            state.counters["ratio"] =
                cpuMs / measureTicks(state, "other_", other, file.fileName(), players, timing, hello);
        }
    }
}

/// The least that any server must do for each player in a tick: one read and one write. Returns the
/// milliseconds of CPU that a tick took.
double serveBarely(int listener, int players, int ticks)
{
    constexpr int usualPayload = 36;
    std::vector<int> sockets(players);
    for (int& each : sockets) {
        each = accept(listener, nullptr, nullptr);
        const int on = 1;
        setsockopt(each, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    }
    const auto cpuMs = [] {
        timespec spent{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
        return static_cast<double>(spent.tv_sec) * 1e3 + static_cast<double>(spent.tv_nsec) / 1e6;
    };
    const double before = cpuMs();
    auto due = std::chrono::steady_clock::now();
    std::array<char, 4096> bytes{};
    for (int tick = 0; tick < ticks; ++tick) {
        std::this_thread::sleep_until(due += std::chrono::milliseconds(50));
        const QByteArray frame = toFrame(
            stream::UpdateWriter({.tick = static_cast<uint8_t>(tick)}).payload().leftJustified(usualPayload));
        for (const int each : sockets)
            recv(each, bytes.data(), bytes.size(), MSG_DONTWAIT);
        for (const int each : sockets)
            send(each, frame.constData(), frame.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    }
    const double spent = cpuMs() - before;
    std::ranges::for_each(sockets, close);
    return spent / ticks;
}

void bareTick(benchmark::State& state, int players, Timing timing)
{
    raiseDescriptorLimit();
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (bind(listener, reinterpret_cast<sockaddr*>(&address), size) != 0 || listen(listener, players) != 0)
        return state.SkipWithError("No port is free");
    getsockname(listener, reinterpret_cast<sockaddr*>(&address), &size);
    for ([[maybe_unused]] auto iteration : state) {
        LightCrowd crowd(ntohs(address.sin_port), players, timing);
        auto cpuMs = std::async(std::launch::async, serveBarely, listener, players, 80);
        while (crowd.dropped() < players)
            crowd.play(100);
        state.counters["cpu_ms"] = cpuMs.get();
    }
    close(listener);
}

void once(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(serverTick, wilds64, wildsFor, 64)->Apply(once);
BENCHMARK_CAPTURE(serverTick, wilds500, wildsFor, 500)->Apply(once);
BENCHMARK_CAPTURE(serverTick, oneScreen500, oneScreen, 500)->Apply(once);
BENCHMARK_CAPTURE(serverTick, wilds500InOneBurst, wildsFor, 500, Timing::InOneBurst)->Apply(once);
BENCHMARK_CAPTURE(serverTick, oneScreen500InOneBurst, oneScreen, 500, Timing::InOneBurst)->Apply(once);
BENCHMARK_CAPTURE(serverTick, oneScreen500Phones, oneScreen, 500, Timing::Scattered, phone)->Apply(once);
BENCHMARK_CAPTURE(serverTick, wilds64Phones, wildsFor, 64, Timing::Scattered, phone)->Apply(once);
BENCHMARK_CAPTURE(serverTick, arena200Phones, arenaFor, 200, Timing::Scattered, phone)->Apply(once);
BENCHMARK_CAPTURE(serverTick, wilds2000, wildsFor, 2000)->Apply(once);
BENCHMARK_CAPTURE(serverTick, patrols, patrols, 4)->Apply(once);
BENCHMARK_CAPTURE(serverTick, hunters, hunters, 4)->Apply(once);
BENCHMARK_CAPTURE(serverTick, heaviest, heaviest, 4)->Apply(once);
BENCHMARK_CAPTURE(bareTick, players500, 500, Timing::Scattered)->Apply(once);
BENCHMARK_CAPTURE(bareTick, players500InOneBurst, 500, Timing::InOneBurst)->Apply(once);

} // namespace
#endif
