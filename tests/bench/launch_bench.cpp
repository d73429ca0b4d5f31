#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace {

/// From starting the real program on a clean profile until Qt reports that its painted window has gone to the
/// screen. KZ_BENCH_PLATFORM=xcb uses a real display.
void studioLaunch(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        const QTemporaryDir profile;
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(variable, profile.path());
        environment.insert("QT_QPA_PLATFORM", qEnvironmentVariable("KZ_BENCH_PLATFORM", "offscreen"));
        environment.insert("QT_LOGGING_RULES", "qt.widgets.painting=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        QProcess studio;
        studio.setProcessEnvironment(environment);
        studio.setReadChannel(QProcess::StandardError);
        state.ResumeTiming();

        studio.start(QCoreApplication::applicationDirPath() + "/killzone-studio", {});
        QByteArray log;
        const auto isDrawn = [&log] {
            const qsizetype canvas = log.indexOf("of kz::EditCanvas");
            return canvas >= 0 && log.indexOf("Flushing", canvas) >= 0;
        };
        while (!isDrawn() && studio.waitForReadyRead(10'000))
            log += studio.readAll();

        state.PauseTiming();
        studio.kill();
        studio.waitForFinished();
        state.ResumeTiming();
        if (!isDrawn())
            return state.SkipWithError("The Studio drew no world");
    }
}
BENCHMARK(studioLaunch)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
