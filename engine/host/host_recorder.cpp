#include "engine/host/host_recorder.h"

#include "engine/host/host.h"
#include "engine/host/room/broadcast.h"

namespace kz {

void recordBeats(Host& host, record::Recorder& recorder)
{
    const auto add = [&host, &recorder](Broadcast& broadcast) {
        const GameState& state = host.game().state();
        const auto proof = record::Proof::of(broadcast.beat(), state);
        recorder.add({.view = broadcast.view(), .proof = &proof, .state = &state});
    };
    QObject::connect(&host, &Host::published, &recorder, add, Qt::DirectConnection);
}

} // namespace kz
