#include "engine/balance/matches/replay.h"

#include "engine/balance/playtest_game.h"
#include "engine/record/recorder.h"

namespace kz {

QString recordGame(const SharedWorld& world, const PlaytestSettings& settings, int game, const QString& path,
                   PlaytestProgress& progress)
{
    QString failure;
    {
        record::Recorder recorder;
        QObject::connect(
            &recorder, &record::Recorder::failed, &recorder,
            [&failure](const QString& message) { failure = message; }, Qt::DirectConnection);
        if (QString cause = recorder.open(path); !cause.isEmpty())
            return cause;
        ++progress.plannedGames;
        GameView view;
        const auto addFrame = [&](const GameState& state, std::span<const Input> inputs,
                                  std::span<const Event> events) {
            view.show(state);
            view.events.assign(events.begin(), events.end());
            const auto proof = record::Proof::of({{inputs.begin(), inputs.end()}, true}, state);
            recorder.add({.view = view, .proof = &proof, .state = &state});
            constexpr Tick ticksAheadOfDisk = 1024;
            if (state.tick % ticksAheadOfDisk == 0)
                recorder.drain();
        };
        const PlaytestPlan plan(world, settings);
        PlaytestGame(plan, game, addFrame).play(progress);
    }
    return failure;
}

} // namespace kz
