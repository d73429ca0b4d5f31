#include "engine/wire/classic/messages.h"
#include "netclient/classic_load.h"
#include "tests/bench/other_server.h"
#include "tests/support/server_process.h"

#include <QEventLoop>

#include <benchmark/benchmark.h>

#ifdef Q_OS_LINUX
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace kz;

namespace {

constexpr int loadPlayers = 64;

/// The least that a server can do: epoll, one read, and one write of canned bytes. It runs in a forked child.
[[noreturn]] void serveCanned(int listener, const std::array<QByteArray, 4>& replies)
{
    const int poller = epoll_create1(0);
    const auto watch = [poller](int socket) {
        epoll_event event{EPOLLIN, {.fd = socket}};
        epoll_ctl(poller, EPOLL_CTL_ADD, socket, &event);
    };
    watch(listener);
    constexpr int idleLimitMs = 30'000;
    std::array<epoll_event, loadPlayers> ready{};
    for (int count = 0; (count = epoll_wait(poller, ready.data(), loadPlayers, idleLimitMs)) > 0;) {
        for (const epoll_event& event : std::span(ready).first(count)) {
            std::array<char, 64> request{};
            if (event.data.fd == listener) {
                const int socket = accept(listener, nullptr, nullptr);
                const int on = 1;
                setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
                watch(socket);
            } else if (read(event.data.fd, request.data(), request.size()) > 0) {
                const QByteArray& reply = replies[request[0] & 3];
                send(event.data.fd, reply.constData(), reply.size(), MSG_NOSIGNAL);
            } else {
                close(event.data.fd);
            }
        }
    }
    _exit(0);
}

std::pair<pid_t, quint16> startBareServer()
{
    const auto canned = [](const classic::Reply& reply) { return encode(reply, Protocol::ClassicLong); };
    const std::array replies{
        QByteArray(), canned(classic::JoinReply{QByteArray(30, 'p')}), canned(classic::MoveReply{}),
        canned(classic::StateReply{0, "load1 killed load2!",
                                   std::vector<classic::StateReply::Entry>(loadPlayers)})};
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    if (bind(listener, generic, size) != 0 || listen(listener, 2 * loadPlayers) != 0 ||
        getsockname(listener, generic, &size) != 0)
        qFatal("The bare server cannot listen");
    const pid_t child = fork();
    if (child < 0)
        qFatal("The bare server cannot start");
    if (child == 0)
        serveCanned(listener, replies);
    close(listener);
    return {child, ntohs(address.sin_port)};
}

double microsecondsPerRound(qint64 pid, quint16 port)
{
    constexpr int runMs = 1000;
    const double before = test::cpuSecondsOf(pid);
    const ClassicLoad load({"127.0.0.1", port}, loadPlayers);
    QEventLoop loop;
    QTimer::singleShot(runMs, &loop, &QEventLoop::quit);
    loop.exec();
    return 1e6 * (test::cpuSecondsOf(pid) - before) / static_cast<double>(load.rounds());
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// `killzone serve` and the bare server take turns under the same load; the figures are the medians of five
/// turns.
void classicMoveAndPoll(benchmark::State& state)
{
    const auto [bare, barePort] = startBareServer();
    std::map<std::string, test::ServerProcess> servers;
    servers.try_emplace("ours");
    if (!test::otherKillzone().isEmpty())
        servers.try_emplace("other", test::otherKillzone());
    for (auto& [whose, server] : servers) {
        server.setStandardErrorFile(QProcess::nullDevice());
        server.serve({"original", "--max-rate", "0"});
    }
    std::map<std::string, std::vector<double>> costs;
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& [whose, server] : servers)
            costs[whose].push_back(microsecondsPerRound(server.processId(), server.port()));
        costs["bare"].push_back(microsecondsPerRound(bare, barePort));
    }
    state.counters["bare_us"] = medianOf(costs["bare"]);
    for (const auto& [whose, server] : servers) {
        state.counters[whose + "_us"] = medianOf(costs[whose]);
        state.counters[whose + "_over_bare"] = medianOf(costs[whose]) / medianOf(costs["bare"]);
        state.counters[whose + "_MiB"] = static_cast<double>(test::peakKibOf(server.processId())) / 1024;
    }
    kill(bare, SIGKILL);
    waitpid(bare, nullptr, 0);
}
BENCHMARK(classicMoveAndPoll)->Iterations(5)->Unit(benchmark::kSecond);

} // namespace
#endif
