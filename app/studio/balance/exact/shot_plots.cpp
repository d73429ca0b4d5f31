#include "app/studio/balance/exact/shot_plots.h"

#include "app/studio/balance/panel.h"
#include "app/studio/widgets/theme.h"

namespace kz {
namespace {

/// "4 hits kill, in 1.2 s". The time is the least that reloading allows.
QString killText(const WeaponType& weapon, std::optional<int> shots)
{
    if (shots.value_or(1) == 1)
        return shots ? "1 hit kills" : "it does no damage";
    return QString("%1 hits kill, in %2 s").arg(*shots).arg((*shots - 1) * (weapon.reloadMs / 1000.0));
}

} // namespace

ShotsMatrix::ShotsMatrix(const Tuning& tuning)
    : MatrixPlot("Shots to kill", "Hits by", "To kill")
    , m_tuning(tuning)
{
    connect(&tuning, &Tuning::changed, this, &DataPlot::invalidate);
}

void ShotsMatrix::refill()
{
    const World& world = m_tuning.world();
    QStringList victims{"the player"};
    std::vector<int> healths{m_tuning.pairing().fighters(world).first.health};
    for (const FighterType opponent : fighterTypes(world)) {
        victims << (opponent ? typeName(world, opponent) : "a rival");
        healths.push_back(m_tuning.fightWith(opponent).fighters(world).second.health);
    }
    QStringList weapons;
    std::vector<double> shots;
    for (const WeaponType& weapon : world.weapons) {
        weapons << weapon.name;
        for (const int health : healths) {
            const auto count = shotsToKill(weapon, health);
            shots.push_back(count ? *count : qQNaN());
        }
    }
    setCells(weapons, victims, std::move(shots));
}

QColor ShotsMatrix::colourOf(double value) const
{
    constexpr double strongest = 0.55;
    return shadeOf(currentTheme().error, qIsNaN(value) ? 0 : strongest / value);
}

QString ShotsMatrix::textOf(double value) const
{
    return qIsNaN(value) ? "–" : QString::number(value);
}

QString ShotsMatrix::describe(int row, int column) const
{
    const World& world = m_tuning.world();
    const auto weapon = world.findWeapon(rowName(row));
    const double shots = valueAt(row, column);
    return weapon ? rowName(row) + " at " + columnName(column) + ": " +
                        killText(world.weapons[*weapon],
                                 qIsNaN(shots) ? std::nullopt : std::optional(qRound(shots)))
                  : QString();
}

HitsPlot::HitsPlot(const Tuning& tuning)
    : OutcomePlot(tuning, "Odds after each hit", "Hits",
                  [this](const World& world, const Pairing& pairing) { return outcomesIn(world, pairing); })
    , m_tuning(tuning)
    , m_choice(new FittingChoice("Weapon", "Whose shots land before the fight, and from which weapon"))
{
    yAxis->setLabel("A player wins (%)");
    connect(&tuning, &Tuning::changed, this, &HitsPlot::listWeapons);
    connect(m_choice, &QComboBox::currentIndexChanged, this, &DataPlot::invalidate);
    listWeapons();
}

void HitsPlot::listWeapons()
{
    const World& world = m_tuning.world();
    const Pairing& pairing = m_tuning.pairing();
    m_shooters.clear();
    for (const int weapon : playersWeapons(world))
        m_shooters.push_back({world.weapons[weapon].name});
    if (const auto weapon = weaponOfType(world, pairing.opponent, {}))
        m_shooters.push_back({world.weapons[*weapon].name, true});
    QStringList texts;
    for (const Shooter& shooter : m_shooters)
        texts << (shooter.isOpponent ? "Its " : "") + shooter.weapon;
    setChoices(*m_choice, texts);

    const auto held = weaponOfType(world, {}, pairing.setup);
    const QString name = held ? world.weapons[*held].name : QString();
    if (std::exchange(m_heldWeapon, name) != name)
        m_choice->setCurrentText(name);
}

void HitsPlot::refill()
{
    OutcomePlot::refill();
    setPlaceholder(m_shooters.empty() ? "Neither side has a weapon." : "");
    if (m_shooters.empty())
        return xAxis->setLabel("Hits");
    const World& world = m_tuning.world();
    const Shooter& shooter = m_shooters[m_choice->currentIndex()];
    const WeaponType& weapon = world.weapons[world.findWeapon(shooter.weapon).value()];
    const auto [own, other] = m_tuning.pairing().fighters(world);
    xAxis->setLabel((shooter.isOpponent ? "Hits taken: " : "Hits landed: ") +
                    killText(weapon, shotsToKill(weapon, (shooter.isOpponent ? own : other).health)));
}

std::map<int, OutcomePlot::Outcome> HitsPlot::outcomesIn(const World& world, const Pairing& pairing) const
{
    const Shooter shooter = m_shooters.empty() ? Shooter() : m_shooters[m_choice->currentIndex()];
    const auto index = world.findWeapon(shooter.weapon);
    if (!index)
        return {};
    const WeaponType& weapon = world.weapons[*index];
    const auto [own, other] = pairing.fighters(world);
    const int shots = shotsToKill(weapon, (shooter.isOpponent ? own : other).health).value_or(0);
    constexpr int mostBars = 40;
    std::map<int, Outcome> outcomes;
    for (int bar = 0; bar <= mostBars; ++bar) {
        const int hits = shots * bar / mostBars;
        outcomes[hits] = {QString::number(hits),
                          (shooter.isOpponent ? winChanceAfterTaking
                                              : winChanceAfterDealing)(world, pairing, hits * weapon.damage),
                          !shooter.isOpponent};
    }
    return outcomes;
}

} // namespace kz
