#include "engine/host/host_recorder.h"

#include "engine/host/host.h"
#include "engine/host/room/match_recorder.h"

namespace kz {

void recordBeats(Host& host, record::Recorder& recorder)
{
    const auto add = [&host, &recorder] { recordBeat(host.firstRoom(), recorder); };
    QObject::connect(&host, &Host::published, &recorder, add, Qt::DirectConnection);
}

} // namespace kz
