#pragma once

#include "engine/record/recorder.h"

namespace kz {

class Room;

/// Writes each of a room's matches to a file of its own, from its countdown to the end of its results.
class MatchRecorder {
public:
    /// Call it after each beat. With no folder, nothing is recorded. `complain` may be called on any thread.
    void follow(Room& room, const QString& folder, const std::function<void(const QString&)>& complain);

private:
    int m_match = 0;
    std::unique_ptr<record::Recorder> m_recorder;
};

/// Gives a recorder the beat that the room has just published, with its inputs and checksum.
void recordBeat(Room& room, record::Recorder& recorder);

} // namespace kz
