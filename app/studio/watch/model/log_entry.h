#pragma once

#include "engine/wire/game_view.h"

namespace kz {

/// An event, with when and where it happened.
struct LogEntry {
    Tick tick = 0;
    QString levelName;
    Event event;

    /// The view's news, less mobs' respawns and the points of pickups, which would crowd out the rest.
    static std::vector<LogEntry> allOf(const GameView& view);

    bool isFight() const { return event.type == EventType::Fight; }
    bool hasPlace() const;
    /// The chance that a fight's winner had.
    double winnerChance() const;
    /// A fight won with less than two chances in five.
    bool isUpset() const;
    bool winnerTookRound(int round) const;

    bool operator==(const LogEntry&) const = default;
};

/// "Great Hall (3, 8)"
QString placeText(const QString& levelName, Cell cell);

} // namespace kz
