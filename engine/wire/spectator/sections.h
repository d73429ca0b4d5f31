#pragma once

#include "engine/wire/bytes.h"
#include "engine/wire/game_view.h"

/// The parts of spectators' frames: see docs/spectator-protocol.md.
namespace kz::spectator {

inline constexpr int maxClients = 8192;
inline constexpr qsizetype maxFrame = 32 << 20;
inline constexpr Tick maxTick = Tick{1} << 56;

/// A frame's first byte.
enum FrameType : uint8_t { Keyframe = 'S', Delta = 'T', LockstepSnapshot = 'G', LockstepBeat = 'L' };

enum class Section : uint8_t {
    World = 1,
    Bodies,
    Notice,
    Events,
    Clients,
    State,
    Inputs,
    Checksum,
    Rules,
    Details,
    Display
};

inline constexpr std::array sectionNames{"unknown", "world",  "bodies",   "notice", "events",  "clients",
                                         "state",   "inputs", "checksum", "rules",  "details", "display"};

struct FrameHeader {
    uint8_t type = Delta;
    bool paused = false;
    Tick tick = 0;
};

void writeHeader(ByteWriter& writer, const FrameHeader& header);
FrameHeader readHeader(ByteReader& reader);

/// Writes a section, unless `write` puts nothing in it.
void writeSection(ByteWriter& writer, Section section, const std::function<void(ByteWriter&)>& write);
/// Hands each remaining section to `read`, and skips what that leaves.
void readSections(ByteReader& reader, const std::function<void(Section)>& read);

/// What turns `before` into `after`: a byte for a plain step, else id, field mask and changed fields.
void writeBodies(ByteWriter& writer, const std::vector<Body>& before, const std::vector<Body>& after);
void readBodies(ByteReader& reader, std::vector<Body>& bodies);

void writeEvents(ByteWriter& writer, const std::vector<Event>& events);
std::vector<Event> readEvents(ByteReader& reader);

void writeClients(ByteWriter& writer, const std::vector<ClientInfo>& before,
                  const std::vector<ClientInfo>& after);
void readClients(ByteReader& reader, std::vector<ClientInfo>& clients);

} // namespace kz::spectator
