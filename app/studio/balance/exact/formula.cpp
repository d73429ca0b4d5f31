#include "app/studio/balance/exact/formula.h"

#include "app/studio/balance/fighter_title.h"

#include <QStringList>

namespace kz {
namespace {

QString number(int thousandths)
{
    return QString::number(static_cast<double>(thousandths) / milli, 'g', 12).replace('-', u'−');
}

QString weightText(const QString& name, const Weight& weight)
{
    QString text = name.toHtmlEscaped() + ": " + number(weight.health) + " health";
    int sum = weight.health;
    for (const auto& [part, label] :
         {std::pair(weight.bonus, " bonus"), std::pair(weight.bonusVsMobs, " against mobs"),
          std::pair(weight.held, " held"), std::pair(weight.cover, " cover")}) {
        if (part != 0)
            text += (part < 0 ? " − " : " + ") + number(std::abs(part)) + label;
        sum += part;
    }
    if (sum != weight.total())
        return text + " = " + number(sum) + ", raised to <b>" + number(weight.total()) + "</b>";
    return text + " = <b>" + number(sum) + "</b>";
}

QString power(const QString& base, int exponent)
{
    if (exponent == 0)
        return {};
    return exponent == 1 ? base : base + "<sup>" + QString::number(exponent) + "</sup>";
}

QString majorityText(int rounds)
{
    constexpr int mostSpeltOut = 7;
    if (rounds > mostSpeltOut) {
        return QString("Σ<sub>k=%1…%2</sub> C(%2, k) <i>p</i><sup>k</sup>(1−<i>p</i>)<sup>%2−k</sup>")
            .arg(rounds / 2 + 1)
            .arg(rounds);
    }
    QStringList terms;
    for (int lost = 0, ways = 1; 2 * lost < rounds; ways = ways * (rounds - lost) / (lost + 1), ++lost)
        terms << (ways > 1 ? QString::number(ways) : QString()) + power("<i>p</i>", rounds - lost) +
                     power("(1−<i>p</i>)", lost);
    return terms.join(" + ");
}

} // namespace

QString formulaText(const World& world, const Pairing& pairing, bool narrow)
{
    const auto [own, other] = pairing.weights(world);
    const int rounds = world.rules.rounds;
    const QString oneRound = QString("One round: <i>p</i> = %1 / (%1 + %2) = <b>%3</b>")
                                 .arg(number(own.total()), number(other.total()),
                                      QString::number(winChance(own.total(), other.total(), 1), 'f', 4));
    const QString majority = QString("At least %1 of %2: ").arg(rounds / 2 + 1).arg(rounds) +
                             majorityText(rounds) + " = <b>" + percentText(winChance(world, pairing)) +
                             "</b>";
    const char* rows = narrow ? "<tr><td>%1<br>%2<br>%3<br>%4</td></tr>"
                              : "<tr><td>%1<br>%2</td><td width=40></td><td>%3<br>%4</td></tr>";
    return ("<table cellspacing=0 style='white-space:pre'>" + QString(rows) + "</table>")
        .arg(weightText(fighterTitle(world, pairing.subject), own),
             weightText(fighterTitle(world, pairing.opponent), other), oneRound, majority);
}

} // namespace kz
