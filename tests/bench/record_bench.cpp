#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/timeline/timeline.h"
#include "engine/host/host.h"
#include "engine/host/host_recorder.h"
#include "engine/record/history.h"
#include "engine/record/playhead.h"
#include "engine/record/recording.h"
#include "engine/world/formats/world_file.h"
#include "netclient/player_client.h"
#include "tests/support/bot_game.h"
#include "tests/support/process_usage.h"

#include <QDeadlineTimer>

#include <benchmark/benchmark.h>

using namespace kz;
using namespace kz::record;

namespace {

constexpr int bots = 8;
constexpr int ticksPerSecond = 20;
constexpr int hour = 3600 * ticksPerSecond;

SharedWorld worldNamed(const QString& name)
{
    return std::make_shared<const World>(loadWorld(name).world.value_or(World{}));
}

/// The bots play over real sockets, so that their byte counts are real. Only the clock is simulated.
void hostAnHour(const QString& path)
{
    Host host(worldNamed("classic"), {.seed = 1, .manualClock = true});
    Recorder recorder;
    if (host.start() || !recorder.open(path).isEmpty())
        return;
    recordBeats(host, recorder);
    std::array<PlayerClient, bots> clients;
    std::vector<BotMind> minds;
    for (int index = 0; index < bots; ++index) {
        minds.emplace_back(BotMind::styleInCrowd(index), index);
        clients[index].open({"127.0.0.1", host.port()}, QString("Bot%1").arg(index + 1));
    }
    for (const QDeadlineTimer limit(30'000);
         !std::ranges::all_of(clients, &PlayerClient::isJoined) && !limit.hasExpired();)
        QCoreApplication::processEvents();

    constexpr int ticksPerStep = ticksPerSecond / BotMind::stepsPerSecond;
    PathFinder paths;
    Surroundings around;
    for (int tick = 0; tick < hour; ++tick) {
        const auto& entities = host.game().state().entities;
        for (int index = tick % ticksPerStep; index < bots; index += ticksPerStep) {
            const auto body = std::ranges::find(entities, QString("Bot%1").arg(index + 1), &Entity::name);
            if (body != entities.end() && body->alive) {
                around.observe(host.game().board(), body.index);
                if (const auto direction = minds[index].decide(around, paths))
                    clients[index].step(*direction);
            } else if (tick / ticksPerStep % (2 * BotMind::respawnDelayMs * BotMind::stepsPerSecond / 1000) ==
                       0) {
                clients[index].respawn();
            }
        }
        QCoreApplication::processEvents();
        host.beat();
        QCoreApplication::processEvents();
    }
}

class NoLiveGame : public FrameSource {
public:
    const GameView& view() const override { return m_view; }

private:
    GameView m_view;
};

/// The worst case: the first seek in a file, to a chapter's last frame, with the log and the plots' data.
void timeSeeks(benchmark::State& state, const QString& path)
{
    QString error;
    const std::shared_ptr<const Recording> recording = Recording::open(path, error);
    if (!recording)
        return state.SkipWithError(qPrintable(error));
    NoLiveGame live;
    Timeline timeline(live);
    GameModel model;
    model.setSource(&timeline);
    size_t chapter = 0;
    std::clock_t slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        state.PauseTiming();
        timeline.play(recording);
        state.ResumeTiming();
        const Chapter& target =
            recording->chapters()[chapter++ * recording->chapters().size() / state.max_iterations];
        const std::clock_t start = std::clock();
        timeline.seek(target.end() - 1);
        slowest = std::max(slowest, std::clock() - start);
        if (model.view().tick != target.lastTick)
            state.SkipWithError("a seek failed");
    }
    state.counters["slowest_cpu_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
    state.counters["file_bytes"] = static_cast<double>(QFileInfo(path).size());
    state.counters["frames"] = static_cast<double>(recording->last() + 1);
    state.counters["frames_with_kills"] = static_cast<double>(recording->kills().size());
}

void recordAndSeekAnHourOfClassic(benchmark::State& state)
{
    const QTemporaryDir folder;
    hostAnHour(folder.filePath("hour.kzrec"));
    timeSeeks(state, folder.filePath("hour.kzrec"));
}

void recordAndSeekAnHourOfWilds(benchmark::State& state)
{
    const QTemporaryDir folder;
    if (Recorder recorder; recorder.open(folder.filePath("wilds.kzrec")).isEmpty()) {
        test::BotGame game(worldNamed("wilds"), bots);
        for (int tick = 0; tick < hour; ++tick) {
            recorder.add(game.beat());
            if (tick % 100 == 0)
                recorder.drain();
        }
        state.counters["entities"] = static_cast<double>(game.view().bodies.size());
    }
    timeSeeks(state, folder.filePath("wilds.kzrec"));
}

/// A game with both its recorder and a spectator's history, which fills and then stays as it is.
void recordADay(benchmark::State& state)
{
    const QTemporaryDir folder;
    for ([[maybe_unused]] auto round : state) {
        test::BotGame game(worldNamed("classic"), bots);
        History history;
        Recorder recorder;
        if (const QString error = recorder.open(folder.filePath("day.kzrec")); !error.isEmpty())
            return state.SkipWithError(qPrintable(error));
        for (int tick = 1; tick <= 24 * hour; ++tick) {
            recorder.add(game.beat());
            history.add(game.view(), false);
            if (tick % 1000 == 0)
                recorder.drain();
            if (tick == hour || tick % (6 * hour) == 0)
                state.counters[qPrintable(QString::asprintf("MiB_at_%02dh", tick / hour))] =
                    static_cast<double>(test::residentKibOf(QCoreApplication::applicationPid())) / 1024;
        }
        state.counters["hours_to_rewind"] = static_cast<double>(history.last() - history.first()) / hour;
    }
}

} // namespace

BENCHMARK(recordAndSeekAnHourOfClassic)->Unit(benchmark::kMillisecond)->Iterations(120);
BENCHMARK(recordAndSeekAnHourOfWilds)->Unit(benchmark::kMillisecond)->Iterations(60);
BENCHMARK(recordADay)->Unit(benchmark::kSecond)->Iterations(1);
