#include "engine/record/verify.h"

#include "engine/view/follower.h"

namespace kz::record {
namespace {

/// Empty if there is none. The checksum leaves out names and the world.
QString difference(const GameView& recorded, const GameView& run, bool compareWorlds)
{
    if (compareWorlds && *recorded.world != *run.world)
        return "the world is not the one recorded";
    if (recorded.bodies != run.bodies)
        return "the entities are not the ones recorded";
    return {};
}

bool sameFights(const GameView& recorded, const GameView& run)
{
    const auto fightsOf = [](std::vector<Event> events) {
        std::erase_if(events, [](const Event& event) { return event.type != EventType::Fight; });
        return events;
    };
    return fightsOf(recorded.events) == fightsOf(run.events);
}

} // namespace

Verdict verify(const Footage& footage)
{
    Verdict verdict;
    Playhead head(footage);
    spectator::Follower follower;
    GameView run;
    SharedWorld recordedWorld;
    for (Position position = footage.first(); position <= footage.last(); ++position) {
        const Tick tickBefore = run.tick;
        const SharedWorld worldBefore = run.world;
        if (!head.seek(position)) {
            verdict.failure = QString("the frame after tick %1 is malformed").arg(tickBefore);
            break;
        }
        const GameView& recorded = head.view();
        const std::optional<Proof>& proof = head.proof();
        if (!proof) {
            verdict.failure = QString("tick %1 has no inputs to run: only a host's recording has them, not a "
                                      "spectator's. It still plays in the Studio")
                                  .arg(recorded.tick);
            break;
        }
        const bool starts = position == footage.first() || head.isCut();
        QString cause;
        verdict.rules = std::max(verdict.rules, recorded.rules);
        if (recorded.rules > newestRules) {
            verdict.failure = QString("tick %1 cannot be run again: %2. It still plays in the Studio")
                                  .arg(recorded.tick)
                                  .arg(spectator::describeNewerRules(recorded.rules));
            break;
        }
        if (follower.apply(run, starts ? proof->snapshot : proof->lockstepBeat(recorded)) !=
            spectator::Follower::Result::InStep)
            cause = "the checksum is not the one recorded";
        else if (!starts && !sameFights(recorded, run))
            cause = "the fights are not the ones recorded";
        else
            cause = difference(recorded, run, recorded.world != recordedWorld || run.world != worldBefore);
        if (!cause.isEmpty()) {
            verdict.firstDifference = recorded.tick;
            verdict.failure = QString("tick %1 is the first that differs: %2").arg(recorded.tick).arg(cause);
            break;
        }
        recordedWorld = recorded.world;
        verdict.ticks += starts || run.tick != tickBefore ? 1 : 0;
        verdict.edits += static_cast<int>(std::ranges::count(run.events, EventType::Edit, &Event::type));
    }
    return verdict;
}

} // namespace kz::record
