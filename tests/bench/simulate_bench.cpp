#include "engine/world/formats/world_writer.h"
#include "tests/bench/other_server.h"
#include "tests/support/worlds.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryFile>

#include <benchmark/benchmark.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>

using namespace kz;

namespace {

/// Of every program that has been run and has ended.
double childrensCpuMs()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

double cpuMsToSimulate(const QString& program, const QString& worldFile, int seconds)
{
    const double before = childrensCpuMs();
    QProcess process;
    process.start(program, {"simulate", worldFile, "--seconds", QString::number(seconds), "--bots", "8",
                            "--seed", "1", "--threads", "1", "--json"});
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s cannot simulate: %s", qPrintable(program), process.readAllStandardError().constData());
    return childrensCpuMs() - before;
}

/// The CPU time of the whole program, as the least of five turns. Another program gets the same file.
void simulateFormatOne(benchmark::State& state, const char* name, int seconds)
{
    QTemporaryFile file(QDir::temp().filePath("XXXXXX.kzworld"));
    if (!file.open() || file.write(writeWorld(test::bundledWorld(name))) < 0 || !file.flush())
        return state.SkipWithError("The world cannot be written");
    std::vector<double> ours;
    std::vector<double> others;
    for ([[maybe_unused]] auto iteration : state) {
        ours.push_back(
            cpuMsToSimulate(QCoreApplication::applicationDirPath() + "/killzone", file.fileName(), seconds));
        if (!test::otherKillzone().isEmpty())
            others.push_back(cpuMsToSimulate(test::otherKillzone(), file.fileName(), seconds));
    }
    state.counters["cpu_ms"] = std::ranges::min(ours);
    if (!others.empty()) {
        state.counters["other_cpu_ms"] = std::ranges::min(others);
        state.counters["ratio"] = std::ranges::min(ours) / std::ranges::min(others);
    }
}

void fiveTurns(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(5)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(simulateFormatOne, original, "original", 14'400)->Apply(fiveTurns);
BENCHMARK_CAPTURE(simulateFormatOne, classic, "classic", 14'400)->Apply(fiveTurns);
BENCHMARK_CAPTURE(simulateFormatOne, keep, "keep", 7200)->Apply(fiveTurns);
BENCHMARK_CAPTURE(simulateFormatOne, wilds, "wilds", 120)->Apply(fiveTurns);

} // namespace
#endif
