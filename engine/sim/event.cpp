#include "engine/sim/event.h"

namespace kz {
namespace {

/// In quotes unless it is one plain word, so that no name can pass for other words of the line.
QString setApart(QString name)
{
    const auto isPlain = [](QChar letter) {
        return letter.isLetterOrNumber() || letter.isMark() || QStringView(u"-_.()").contains(letter);
    };
    if (std::ranges::all_of(std::as_const(name), isPlain))
        return name;
    for (QChar& letter : name) {
        if (letter == '"' || letter.category() == QChar::Punctuation_InitialQuote ||
            letter.category() == QChar::Punctuation_FinalQuote)
            letter = '\'';
    }
    return '"' + name + '"';
}

QString inLog(const Party& party)
{
    return party.mob ? party.name : setApart(party.name);
}

} // namespace

QString Event::describe() const
{
    const QString who = inLog(subject);
    const QString whom = inLog(defender);
    switch (type) {
    case EventType::Join: return who + " joined";
    case EventType::Rejoin: return who + " is back";
    case EventType::Leave: return who + " left";
    case EventType::Spawn: return who + " appeared";
    case EventType::Portal: return who + " took a portal";
    case EventType::Edit: return "Edit: " + text;
    case EventType::Announcement: return text;
    case EventType::Pickup: return who + " picks up " + text;
    case EventType::Kill:
        if (hasWinner() && (subject.mob || subject.id != defender.id))
            return who + " kills " + whom + " with " + text;
        return whom + " is killed by " + text;
    case EventType::MatchStart: return QString("Match %1 starts").arg(amount);
    case EventType::MatchEnd:
        return text.isEmpty() ? QString("The match ends with no winner") : setApart(text) + " won the match";
    case EventType::Score: return who + QString(" scores %1").arg(amount);
    case EventType::Open: return who + " opens " + text;
    case EventType::Return: return who + " returns " + text;
    case EventType::Says: return who + " reads: " + text;
    case EventType::Fire: return who + " fires " + text;
    case EventType::Hit: return whom.isEmpty() ? text + " is hit" : whom + " is hit by " + text;
    case EventType::Blast: return text + " goes off";
    case EventType::Break: return text + " breaks";
    case EventType::Fight: break;
    }
    return inLog(winner()) + " defeats " + inLog(loser()) +
           QString(" %1-%2").arg(result.winnerScore()).arg(result.loserScore());
}

} // namespace kz
