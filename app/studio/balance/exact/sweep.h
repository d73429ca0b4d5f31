#pragma once

#include "app/studio/balance/panel.h"
#include "app/studio/balance/tuning.h"

namespace kz {

/// Whether a parameter has a part in the outcome of a fight.
bool affectsFights(const Parameter& parameter);

/// A choice of parameter for an axis, and the values that the axis runs through. Values are in written units.
class Sweep : public FittingChoice {
    Q_OBJECT

public:
    Sweep(const Tuning& tuning, const QString& name, ParameterGroup group, QStringView key);

    const Parameter& parameter() const;
    double valueIn(const World& world, const Pairing& pairing) const;
    /// Sets the allowed value that is nearest.
    void apply(World& world, const Pairing& pairing, double value) const;

    /// Takes the parameter's usual range, widened to hold its present value.
    void fitRange();
    /// About `wanted` values that the parameter allows, evenly spaced over the range.
    QVector<double> samples(int wanted) const;
    /// The whole value within the range that is nearest.
    double snapped(double value) const;

private:
    void listParameters();

    const Tuning& m_tuning;
    std::vector<const Parameter*> m_parameters;
    std::optional<QString> m_listedFor;
    int m_low = 0;
    int m_high = 1;
};

} // namespace kz
