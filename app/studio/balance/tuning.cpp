#include "app/studio/balance/tuning.h"

#include <QSettings>

namespace kz {

Tuning::Tuning(WorldDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_saved(withoutLevels(document.world()))
{
    const auto stored = [](const char* key, double fallback) {
        return std::clamp(QSettings().value(key, fallback).toDouble(), 0.0, 1.0);
    };
    m_usualBand = {stored("balance/target", m_usualBand.target),
                   stored("balance/tolerance", m_usualBand.tolerance)};
    connect(&document, &WorldDocument::changed, this, &Tuning::followDocument);
    connect(&document, &WorldDocument::wasReset, this, [this] {
        m_pairing.setup = {};
        chooseFirstOpponent();
        takeAsSaved();
    });
    connect(&document, &WorldDocument::cleanChanged, this, [this](bool clean) {
        if (clean)
            takeAsSaved();
    });
    chooseFirstOpponent();
}

void Tuning::chooseFirstOpponent()
{
    setOpponent(world().mobs.empty() ? FighterType() : FighterType(0));
}

void Tuning::setOpponent(FighterType opponent)
{
    m_pairing.opponent = opponent;
    m_opponentName = typeName(world(), opponent);
    emit changed();
}

void Tuning::setStance(bool attacking, bool inCover)
{
    m_pairing.attacking = attacking;
    m_pairing.inCover = inCover;
    emit changed();
}

void Tuning::setSetup(const FightSetup& setup)
{
    m_pairing.setup = setup;
    emit changed();
}

Pairing Tuning::fightWith(FighterType opponent, bool attacking, bool inCover) const
{
    return {{}, opponent, attacking, inCover, m_pairing.setup};
}

std::optional<Pairing> Tuning::inSaved(Pairing fight) const
{
    if (!fight.opponent)
        return fight;
    fight.opponent = m_saved.findMob(typeName(world(), fight.opponent));
    return fight.opponent ? std::optional(fight) : std::nullopt;
}

void Tuning::setUsualBand(TargetBand wanted)
{
    m_usualBand = wanted;
    QSettings().setValue("balance/target", wanted.target);
    QSettings().setValue("balance/tolerance", wanted.tolerance);
    emit changed();
}

TargetBand Tuning::bandFor(FighterType opponent) const
{
    const auto own = opponent ? targetOf(world().mobs[*opponent]) : std::nullopt;
    return {own.value_or(m_usualBand.target), m_usualBand.tolerance};
}

void Tuning::setTarget(int mob, std::optional<double> rate, Step step)
{
    m_document.edit(
        "Change " + typeName(world(), mob) + " target",
        [&](World& edited) { edited.mobs[mob].target = rate ? storedTarget(*rate) : 0; }, step);
}

void Tuning::askForRate(const Pairing& fight, double rate, Step step)
{
    if (!fight.opponent)
        return;
    const int mob = *fight.opponent;
    const Solution solution = solveBonus(world(), fight, rate);
    if (solution.isMet() || step == Step::Continue) {
        m_document.edit(
            "Set the win rate against " + typeName(world(), mob),
            [&](World& edited) { edited.mobs[mob].bonus = solution.bonus; }, step);
    }
    emit solved(solution.obstacle, solution.isMet());
}

void Tuning::solveEveryMob()
{
    SolvedTargets result;
    m_document.edit("Solve every mob to its target", [&](World& edited) {
        result = solveTargets(edited, m_pairing.setup, m_usualBand.target);
    });
    constexpr int mostExplained = 3;
    emit solved(result.obstacles.isEmpty()
                    ? "Every mob is on its target."
                    : QString("%1 of %2 are out of reach, and were left as they were. ")
                              .arg(result.obstacles.size())
                              .arg(result.obstacles.size() + result.met) +
                          result.obstacles.mid(0, mostExplained).join(' '),
                result.obstacles.isEmpty());
}

void Tuning::followDocument()
{
    // The opponent is followed by name through reordering, and by place through renaming.
    const int mobs = static_cast<int>(world().mobs.size());
    FighterType opponent;
    if (m_pairing.opponent && mobs > 0)
        opponent = world().findMob(m_opponentName).value_or(std::min(*m_pairing.opponent, mobs - 1));
    setOpponent(opponent);
}

void Tuning::takeAsSaved()
{
    m_saved = withoutLevels(world());
    followDocument();
}

} // namespace kz
