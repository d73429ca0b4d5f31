#include "app/studio/editor/model/match_sentence.h"

#include "engine/world/references.h"
#include "engine/world/words.h"

namespace kz {
namespace {

QString spanText(int seconds)
{
    QStringList parts;
    if (seconds >= 3600)
        parts << countText(seconds / 3600, "hour");
    if (seconds / 60 % 60 > 0)
        parts << countText(seconds / 60 % 60, "minute");
    if (seconds % 60 > 0)
        parts << countText(seconds % 60, "second");
    return parts.join(' ');
}

QString sidesText(const World& world)
{
    const QStringList teams = namesOf(world, Referent::Team);
    if (world.rules.maxPlayers == 1)
        return "One player";
    switch (teams.size()) {
    case 0: return "Each for themselves";
    case 1: return "All together as " + teams[0];
    case 2: return teams[0] + " against " + teams[1];
    default: return listText(teams) + " against each other";
    }
}

QString loneGoal(const MatchRules& match)
{
    if (match.points > 0)
        return "reach " + countText(match.points, "point") +
               (match.seconds > 0 ? " within " + spanText(match.seconds) : QString());
    return match.seconds > 0 ? "hold out for " + spanText(match.seconds) : QString();
}

QString rivalsGoal(const MatchRules& match, int lives)
{
    QStringList ways;
    if (match.points > 0)
        ways << "first to " + countText(match.points, "point");
    if (match.lastStanding && lives > 0)
        ways << "the last one standing";
    if (match.seconds > 0)
        ways << "the leader after " + spanText(match.seconds);
    return ways.join(", or ");
}

} // namespace

QString matchSentence(const World& world)
{
    if (!world.match)
        return sidesText(world) + ": the game never ends, and nobody wins.";
    const int lives = world.player.lives;
    const bool alone = world.teams.size() == 1 || world.rules.maxPlayers == 1;
    const QString goal = alone ? loneGoal(*world.match) : rivalsGoal(*world.match, lives);
    return sidesText(world) + ": " + (goal.isEmpty() ? "there is no way to win yet" : goal) +
           (lives > 0 ? ", with " + countText(lives, "life", "lives") + " each." : ".");
}

QString scoringSentence(const World& world)
{
    QStringList sources;
    const auto add = [&](const auto& parts) {
        for (const auto& part : parts) {
            if (part.points > 0)
                sources << part.name + " (" + QString::number(part.points) + ')';
        }
    };
    add(world.tiles);
    add(world.items);
    add(world.mobs);
    if (world.player.killPoints > 0)
        sources << QString("killing a player (%1)").arg(world.player.killPoints);
    return sources.isEmpty() ? "Nothing is worth points yet. Add an exit, a boss or treasure in Things."
                             : "Points come from " + listText(sources) + '.';
}

} // namespace kz
