#pragma once

#include <QString>

#include <optional>

namespace kz {

struct Pace {
    bool isBehind = false;
    double ticksASecond = 0;
    int ticksWanted = 0;

    /// A line for the log. `room` is empty on a host that has only one.
    QString describe(const QString& room) const;
};

/// Notices when a clock falls behind for more than a moment, and when it keeps time again.
class PaceWatch {
public:
    /// Call it after each beat. It returns the pace when the verdict on it changes.
    std::optional<Pace> noteBeat(qint64 nowNs, qint64 periodNs);
    /// The clock starts again from 0.
    void restart() { m_spell = {}; }

private:
    struct Spell {
        qint64 startNs = 0;
        qint64 playedNs = 0;
        int beats = 0;
    };

    Spell m_spell;
    bool m_isBehind = false;
    int m_contrarySpells = 0; ///< In a row.
};

} // namespace kz
