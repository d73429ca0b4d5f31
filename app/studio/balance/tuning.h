#pragma once

#include "app/studio/document/world_document.h"
#include "engine/balance/solver.h"

namespace kz {

/// The win rates that the designer is after.
struct TargetBand {
    double target = 0.7;
    double tolerance = 0.1;

    double low() const { return std::max(0.0, target - tolerance); }
    double high() const { return std::min(1.0, target + tolerance); }
    bool contains(double chance) const { return std::abs(chance - target) <= tolerance + solverTolerance; }
};

/// What every part of Balance looks at: the document, its saved values, and one of a player's fights.
class Tuning : public QObject {
    Q_OBJECT

public:
    explicit Tuning(WorldDocument& document, QObject* parent = nullptr);

    WorldDocument& document() const { return m_document; }
    const World& world() const { return m_document.world(); }
    /// As last opened or saved. It has no levels.
    const World& saved() const { return m_saved; }

    /// The chosen fight, always from a player's side.
    const Pairing& pairing() const { return m_pairing; }
    void setOpponent(FighterType opponent);
    void setStance(bool attacking, bool inCover);
    void setSetup(const FightSetup& setup);
    /// The chosen setup against any opponent. By default the player attacks on floor, as targets assume.
    Pairing fightWith(FighterType opponent, bool attacking = true, bool inCover = false) const;
    /// The same fight in saved(). `nullopt` if the opponent is new.
    std::optional<Pairing> inSaved(Pairing fight) const;

    /// For opponents that have no target of their own. It is a setting of the Studio.
    const TargetBand& usualBand() const { return m_usualBand; }
    void setUsualBand(TargetBand wanted);
    TargetBand bandFor(FighterType opponent) const;
    /// Keeps a mob's own target in the world; `nullopt` gives it the usual one again.
    void setTarget(int mob, std::optional<double> rate, Step step);

    /// Solves the bonus of the fight's mob for a player's win rate. A target out of reach changes nothing,
    /// unless it is part of a drag, which stops at the limit.
    void askForRate(const Pairing& fight, double rate, Step step);
    /// Solves every mob's bonus for its target, as one undo step.
    void solveEveryMob();

signals:
    void changed();
    /// After either way of solving. `outcome` is a sentence or a few, and may be empty if all was met.
    void solved(const QString& outcome, bool met);

private:
    void followDocument();
    void takeAsSaved();
    void chooseFirstOpponent();

    WorldDocument& m_document;
    World m_saved;
    Pairing m_pairing;
    QString m_opponentName;
    TargetBand m_usualBand;
};

} // namespace kz
