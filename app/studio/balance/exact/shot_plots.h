#pragma once

#include "app/studio/balance/exact/outcome_plots.h"
#include "app/studio/balance/plots/matrix_plot.h"

namespace kz {

class FittingChoice;

/// How many hits each weapon takes to kill each opponent, and the player.
class ShotsMatrix : public MatrixPlot {
    Q_OBJECT

public:
    explicit ShotsMatrix(const Tuning& tuning);

protected:
    void refill() override;
    QColor colourOf(double value) const override;
    QString textOf(double value) const override;
    QString describe(int row, int column) const override;

private:
    const Tuning& m_tuning;
};

/// The player's chance in the chosen fight after each hit by one weapon, up to the hit that kills.
class HitsPlot : public OutcomePlot {
    Q_OBJECT

public:
    explicit HitsPlot(const Tuning& tuning);

    /// For the caller to place. It turns to the player's weapon whenever that changes.
    FittingChoice* weaponChoice() const { return m_choice; }

protected:
    void refill() override;

private:
    struct Shooter {
        QString weapon;
        bool isOpponent = false;
    };

    void listWeapons();
    std::map<int, Outcome> outcomesIn(const World& world, const Pairing& pairing) const;

    const Tuning& m_tuning;
    FittingChoice* m_choice;
    std::vector<Shooter> m_shooters;
    QString m_heldWeapon;
};

} // namespace kz
