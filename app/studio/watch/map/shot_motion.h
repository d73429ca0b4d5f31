#pragma once

#include "engine/wire/game_view.h"

#include <QPointF>

namespace kz {

/// Where shots are drawn between frames. Times are as Motion's.
class ShotMotion {
public:
    struct Sighting {
        int weapon = 0;
        Direction heading = Direction::Up;
        QPointF corner; ///< In cells.
    };

    void reset(const GameView& view);
    void follow(const GameView& view, qint64 now);
    /// Shows the user's own shot before the host has it. It then stands for the host's, and ends with it.
    void predict(const GameView& view, const Shot& shot, qint64 now);

    std::vector<Sighting> at(int level, qint64 now) const;
    bool isBusy(int level, qint64 now) const;

private:
    struct Flight {
        Shot shot;
        QPointF from;
        QPointF to;
        qint64 start = 0;
        qint64 end = 0;

        QPointF position(qint64 now) const;
    };
    struct Prediction : Flight {
        std::optional<size_t> index; ///< Of the host's shot, once that has come.
    };

    std::vector<Flight> m_flights; ///< In the order of the view's shots.
    std::vector<Prediction> m_predictions;
};

} // namespace kz
