#pragma once

#include "app/studio/watch/model/log_entry.h"
#include "netclient/address.h"

#include <QObject>

namespace kz {

class WireTap;
struct ScoreTable;

/// How a frame follows from the one before.
enum class Continuity : uint8_t {
    Next,
    Jump,    ///< The same game at another moment, after a seek or missed frames.
    NewGame, ///< Nothing that came before applies.
};

/// What led up to a moment, oldest first, less that moment's own frame.
struct Past {
    std::vector<LogEntry> log;
    std::vector<std::pair<Tick, std::vector<ClientInfo>>> clients; ///< For each of the last frames.
};

/// Where Watch gets its frames: a connection, a recording, or a timeline over either.
class FrameSource : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Asked only during frameReady(), when it must have a world.
    virtual const GameView& view() const = 0;
    /// Asked after a Jump. Without an answer, the log and the plots just drop what is later than the jump.
    virtual std::optional<Past> past() const { return std::nullopt; }
    /// False while it shows a moment of the past.
    virtual bool isPresent() const { return true; }
    /// A word for the badge on the map.
    virtual QString badge() const { return isPresent() ? "LIVE" : "REPLAY"; }
    /// The same for as long as it is the same game, if the source can tell that after turning away and back.
    virtual std::optional<int> gameNumber() const { return std::nullopt; }
    /// Where to join the game that is shown, if it can be joined.
    virtual std::optional<Address> address() const { return std::nullopt; }
    /// The table that its host is showing to players now, if that is known.
    virtual const ScoreTable* standings() const { return nullptr; }
    /// Its raw traffic, if it is hosted here.
    virtual const WireTap* tap() const { return nullptr; }
    /// What the current frame takes in lockstep, if that is known.
    virtual std::optional<int> lockstepBytes() const { return std::nullopt; }

signals:
    void frameReady(kz::Continuity continuity);
    /// No frames are coming for now, and why, in plain words. The next frame clears it.
    void interrupted(const QString& cause);
    /// What was shown no longer applies, and there is no frame yet. `message` says what is awaited.
    void cleared(const QString& message);
};

} // namespace kz
