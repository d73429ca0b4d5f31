#include "app/studio/balance/holdings_button.h"

#include "app/studio/balance/tuning.h"
#include "app/studio/widgets/small_widgets.h"

#include <QMenu>

namespace kz {
namespace {

bool bearsOnFights(const World& world, const ItemType& item)
{
    return item.carry > 0 && (item.bonus != 0 || !item.weapon.isEmpty() ||
                              std::ranges::count(world.weapons, item.name, &WeaponType::ammo) > 0);
}

} // namespace

HoldingsButton::HoldingsButton(Tuning& tuning) : m_tuning(tuning)
{
    setAccessibleName("Holding");
    setToolTip("The items that the player holds in every plot");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu("Player &Holds", this));
    menu()->menuAction()->setStatusTip("Choose the items that the player holds in every plot.");
    connect(menu(), &QMenu::aboutToShow, this, &HoldingsButton::fillMenu);
    connect(&tuning, &Tuning::changed, this, &HoldingsButton::showHoldings);
    showHoldings();
}

bool HoldingsButton::hasChoices() const
{
    const World& world = m_tuning.world();
    return std::ranges::any_of(world.items, [&](const ItemType& item) { return bearsOnFights(world, item); });
}

void HoldingsButton::fillMenu()
{
    menu()->clear();
    qDeleteAll(menu()->findChildren<QMenu*>());
    const World& world = m_tuning.world();
    const Body player{.holds = m_tuning.pairing().setup.holdingsIn(world)};
    for (int index = 0; index < std::ssize(world.items); ++index) {
        const ItemType& item = world.items[index];
        if (!bearsOnFights(world, item))
            continue;
        const int held = player.held(index);
        const auto offer = [&](QMenu* where, const QString& text, bool checked, int count) {
            QAction* action =
                where->addAction(text, this, [this, name = item.name, count] { hold(name, count); });
            action->setCheckable(true);
            action->setChecked(checked);
        };
        // How many are held matters only if each adds weight.
        if (item.carry == 1 || item.bonus == 0) {
            offer(menu(), withoutMnemonics(item.name), held > 0, held > 0 ? 0 : 1);
            continue;
        }
        constexpr int everyCountUpTo = 10;
        QMenu* counts = menu()->addMenu(withoutMnemonics(item.name));
        for (int count = 0; count < item.carry; count += count < everyCountUpTo ? 1 : count)
            offer(counts, count == 0 ? "None" : QString::number(count), held == count, count);
        offer(counts, QString::number(item.carry), held == item.carry, item.carry);
    }
}

void HoldingsButton::hold(const QString& name, int count)
{
    const World& world = m_tuning.world();
    FightSetup setup = m_tuning.pairing().setup;
    setup.holds[name] = count;
    // A weapon comes loaded.
    const auto item = world.findItem(name);
    if (const auto weapon = item ? world.findWeapon(world.items[*item].weapon) : std::nullopt;
        weapon && count > 0) {
        int& ammo = setup.holds[world.weapons[*weapon].ammo];
        ammo = std::max(1, ammo);
    }
    m_tuning.setSetup(setup);
}

void HoldingsButton::showHoldings()
{
    const World& world = m_tuning.world();
    QStringList names;
    for (const Holding& holding : m_tuning.pairing().setup.holdingsIn(world))
        names << world.items[holding.item].name +
                     (holding.count > 1 ? QString(" ×%1").arg(holding.count) : QString());
    const int room = width() - 2 * fontMetrics().height();
    setText(names.isEmpty()
                ? "Nothing"
                : withoutMnemonics(fontMetrics().elidedText(names.join(", "), Qt::ElideRight, room)));
    menu()->menuAction()->setEnabled(hasChoices());
}

void HoldingsButton::resizeEvent(QResizeEvent* event)
{
    QPushButton::resizeEvent(event);
    showHoldings();
}

} // namespace kz
