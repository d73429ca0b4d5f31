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
    m_band = {stored("balance/target", m_band.target), stored("balance/tolerance", m_band.tolerance)};
    connect(&document, &WorldDocument::changed, this, &Tuning::followDocument);
    connect(&document, &WorldDocument::wasReset, this, [this] {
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

std::optional<Pairing> Tuning::inSaved(Pairing fight) const
{
    if (!fight.opponent)
        return fight;
    fight.opponent = m_saved.findMob(typeName(world(), fight.opponent));
    return fight.opponent ? std::optional(fight) : std::nullopt;
}

void Tuning::setBand(TargetBand wanted)
{
    m_band = wanted;
    QSettings().setValue("balance/target", wanted.target);
    QSettings().setValue("balance/tolerance", wanted.tolerance);
    emit changed();
}

void Tuning::askForRate(const Pairing& fight, double rate, Step step)
{
    if (!fight.opponent)
        return;
    const int mob = *fight.opponent;
    const Solution solution = solveBonus(world(), mob, rate, fight.attacking, fight.inCover);
    if (solution.isMet() || step == Step::Continue) {
        m_document.edit(
            "Set the win rate against " + typeName(world(), mob),
            [&](World& edited) { edited.mobs[mob].bonus = solution.bonus; }, step);
    }
    emit solved(solution);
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
