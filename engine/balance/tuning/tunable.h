#pragma once

#include "engine/world/parameters.h"

namespace kz {

struct PlaytestSettings;

/// Commands give numbers as a file writes them, "400 ms", and the Studio as its fields show them, "0.4 s".
enum class Units : uint8_t { Written, Shown };

/// A number in a world that tuning may change. Values are in stored units: see Parameter::scale.
struct Tunable {
    /// "mob.Lich.bonus", "match.points", "mob.Rat.step_ms.min". "spawn.Potion.respawn_ms" and
    /// "spawn.Orc.count" stand for all the spawns of that item or mob: the value is their greatest, and the
    /// others keep their proportion to it.
    QString key;
    QString label; ///< "Lich: Bonus".
    const Parameter* parameter = nullptr;
    int index = 0; ///< Of its part.
    Units units = Units::Written;

    int get(const World& world) const { return parameter->get(world, index); }
    void set(World& world, int value) const;
    /// With its unit, if it has one.
    QString text(int value) const;
    /// The nearest value that the parameter allows.
    int nearest(double value) const;

    bool operator==(const Tunable&) const = default;
};

/// A tunable, and how far it may go.
struct TuningRange {
    Tunable tunable;
    int low = 0;
    int high = 0;

    bool operator==(const TuningRange&) const = default;
};

/// Whether changing this number of a part could change how a game goes, given the world's other values.
bool mayBearOnPlay(const World& world, const Parameter& parameter, int index);
/// Those worth offering: the numbers that are in use and bear on play. They hold until a part is added to the
/// world, removed or renamed.
std::vector<Tunable> tunablesOf(const World& world, Units units = Units::Written);
/// Any number of the world, in use or not. If there is none by that key, `error` says why.
std::optional<Tunable> findTunable(const World& world, const QString& key, QString& error);
/// Its present value times `factor`, and at least one step away if the limits allow. A fighter's bonus
/// changes by as much as gives that many times the weight.
int scaledValue(const World& world, const Tunable& tunable, double factor);
/// From about a third of its present value to three times that.
TuningRange usualRange(const World& world, const Tunable& tunable);

/// Whether bots can play it: it has no errors and, if `settings` ask for matches, can start one.
bool isPlayable(const World& world, const PlaytestSettings& settings);

} // namespace kz
