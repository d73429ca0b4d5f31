#include "app/studio/balance/exact/sweep.h"

#include "app/studio/balance/fighter_title.h"
#include "app/studio/widgets/parameter_row.h"

namespace kz {
namespace {

/// Against another player there is no mob to vary, so the player's own parameter of that name stands in.
const Parameter& standIn(const Parameter& parameter, const Pairing& pairing)
{
    return parameter.group == ParameterGroup::Mob && !pairing.opponent
               ? *findParameter(ParameterGroup::Player, QString(parameter.key))
               : parameter;
}

QString labelOf(const Parameter& parameter, const QString& mobName)
{
    QString own = parameter.label;
    if (parameter.group == ParameterGroup::Rules)
        return own;
    return (parameter.group == ParameterGroup::Mob ? mobName : "Player") + ' ' + own.toLower();
}

} // namespace

bool affectsFights(const Parameter& parameter)
{
    const QLatin1String key(parameter.key);
    return parameter.scale == milli || key == u"health" || key == u"rounds" || key == u"wound";
}

Sweep::Sweep(const Tuning& tuning, const QString& name, ParameterGroup group, QStringView key)
    : FittingChoice(name, name)
    , m_tuning(tuning)
{
    for (const auto owner : {ParameterGroup::Mob, ParameterGroup::Player, ParameterGroup::Rules}) {
        for (const Parameter& candidate : parametersOf(owner)) {
            if (!affectsFights(candidate))
                continue;
            m_parameters.push_back(&candidate);
            addItem({});
            if (&candidate == findParameter(group, key))
                setCurrentIndex(count() - 1);
        }
    }
    connect(&tuning, &Tuning::changed, this, &Sweep::listParameters);
    listParameters();
}

void Sweep::listParameters()
{
    const FighterType opponent = m_tuning.pairing().opponent;
    const QString name = fighterTitle(m_tuning.world(), opponent);
    if (std::exchange(m_listedFor, name) == name)
        return;
    for (int index = 0; index < count(); ++index)
        setItemText(index, labelOf(*m_parameters[index], name));
    updateGeometry();
}

const Parameter& Sweep::parameter() const
{
    return standIn(*m_parameters[currentIndex()], m_tuning.pairing());
}

double Sweep::valueIn(const World& world, const Pairing& pairing) const
{
    return parameter().get(world, pairing.opponent.value_or(0)) / static_cast<double>(parameter().scale);
}

void Sweep::apply(World& world, const Pairing& pairing, double value) const
{
    const Parameter& chosen = parameter();
    const int stored = chosen.odd ? 2 * qRound((value - 1) / 2) + 1 : qRound(value * chosen.scale);
    chosen.set(world, pairing.opponent.value_or(0), std::clamp(stored, chosen.minimum, chosen.maximum));
}

void Sweep::fitRange()
{
    const Parameter& chosen = parameter();
    const double value = valueIn(m_tuning.world(), m_tuning.pairing());
    std::tie(m_low, m_high) = usualRange(chosen);
    // Doubling leaves space to drag on, and holds the axis still between one drag and the next.
    while (m_high <= value && m_high < chosen.maximum / chosen.scale)
        m_high = std::min(2 * m_high + (chosen.odd ? 1 : 0), chosen.maximum / chosen.scale);
    while (m_low >= value && m_low > chosen.minimum / chosen.scale)
        m_low = std::max(2 * m_low, chosen.minimum / chosen.scale);
}

QVector<double> Sweep::samples(int wanted) const
{
    const int stride = parameter().odd ? 2 : (m_high - m_low + wanted - 1) / wanted;
    QVector<double> values;
    for (int value = m_low; value < m_high; value += stride)
        values << value;
    return values << m_high;
}

double Sweep::snapped(double value) const
{
    return std::clamp<double>(std::round(value), m_low, m_high);
}

} // namespace kz
