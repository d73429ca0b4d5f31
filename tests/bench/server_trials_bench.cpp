#include "tests/support/server_trials.h"

#include <benchmark/benchmark.h>

namespace {

using namespace kz::test;

void report(benchmark::State& state, std::initializer_list<std::pair<const char*, qint64>> figures)
{
    for (const auto& [name, value] : figures)
        state.counters[name] = static_cast<double>(value);
}

/// Marks the run as failed unless the promise was kept.
void require(benchmark::State& state, bool kept, const char* promise)
{
    if (!kept)
        state.SkipWithError(promise);
}

void serverUnderSiege(benchmark::State& state)
{
    constexpr int ms = 30'000;
    for ([[maybe_unused]] auto pass : state) {
        ServerProcess server;
        server.serve();
        const SiegeResult result = besiege(server, ms);
        state.counters["updates_per_s"] = static_cast<double>(result.fewestUpdates) * 1000 / ms;
        report(state, {{"breaks", result.breaks},
                       {"longest_gap_ms", result.longestGapMs},
                       {"KiB_before", result.beforeKiB},
                       {"KiB_halfway", result.halfwayKiB},
                       {"KiB_after", result.afterKiB},
                       {"host_cpu_ms", result.cpuMs}});
        require(state, result.fewestUpdates * 3000 >= 10 * ms,
                "every honest player should get 10 updates in 3 s");
        require(state, result.afterKiB - result.beforeKiB < 64 << 10,
                "memory should grow by less than 64 MiB");
    }
}

void serverJoinsAndLeaves(benchmark::State& state)
{
    for ([[maybe_unused]] auto pass : state) {
        ServerProcess server;
        server.setStandardErrorFile(QProcess::nullDevice());
        server.serve();
        int joined = joinAndLeave(server.port(), 0, 10'000, 60'000);
        const qint64 warmKiB = server.residentKiB();
        joined += joinAndLeave(server.port(), 10'000, 90'000, 300'000);
        report(state, {{"joins", joined},
                       {"KiB_at_10k", warmKiB},
                       {"KiB_after", server.residentKiB()},
                       {"host_cpu_ms", server.cpuMs()}});
        require(state, server.residentKiB() - warmKiB < 4096, "memory should grow by less than 4 MiB");
    }
}

void serverOutOfDescriptors(benchmark::State& state)
{
    constexpr int ms = 10'000;
    for ([[maybe_unused]] auto pass : state) {
        ServerProcess server;
        const FamineResult result = starveOfDescriptors(server, ms);
        state.counters["updates_per_s"] = static_cast<double>(result.updates) * 1000 / ms;
        report(state, {{"host_cpu_ms", result.cpuMs}, {"recovered", result.recovered ? 1 : 0}});
        require(state, result.cpuMs < ms / 3, "the host should not spin while it waits for descriptors");
    }
}

BENCHMARK(serverUnderSiege)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(serverJoinsAndLeaves)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(serverOutOfDescriptors)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
