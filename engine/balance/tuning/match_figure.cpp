#include "engine/balance/tuning/match_figure.h"

#include "engine/balance/matches/verdict.h"
#include "engine/world/words.h"

namespace kz {

QString MatchFigure::key() const
{
    constexpr std::array keys{"median_seconds", "win_share.", "no_winner", "spawn_deaths"};
    return keys[static_cast<size_t>(kind)] + side;
}

QString MatchFigure::label() const
{
    constexpr std::array labels{"Median length", "'s wins", "Matches with no winner", "Spawn deaths"};
    return side + (side.endsWith('s') ? "' wins" : labels[static_cast<size_t>(kind)]);
}

QString MatchFigure::text(double value) const
{
    return isShare() ? shareText(value) : durationText(value);
}

Estimate MatchFigure::measure(const PlaytestResult& result) const
{
    if (kind == Kind::MedianSeconds)
        return medianOf(secondsOfEach(result.played));
    if (kind == Kind::SpawnDeaths) {
        const BotRecord bots = result.allBots();
        return bots.deaths > 0 ? shareOf(bots.spawnDeaths, bots.deaths) : Estimate{};
    }
    const auto counts = [this](const PlayedMatch& match) {
        return match.winner ? kind == Kind::WinShare && match.sides[*match.winner].name == side
                            : kind == Kind::NoWinner;
    };
    return shareOf(std::ranges::count_if(result.played, counts), std::ssize(result.played));
}

std::vector<MatchFigure> figuresOf(const World& world)
{
    using Kind = MatchFigure::Kind;
    std::vector<MatchFigure> figures;
    if (world.match) {
        figures.push_back({Kind::MedianSeconds});
        for (const Team& team : world.teams)
            figures.push_back({Kind::WinShare, team.name});
        if (!isCooperative(world))
            figures.push_back({Kind::NoWinner});
    }
    figures.push_back({Kind::SpawnDeaths});
    return figures;
}

std::optional<MatchFigure> findFigure(const World& world, int bots, const QString& key, QString& error)
{
    std::vector<MatchFigure> figures = figuresOf(world);
    QStringList keys;
    for (const MatchFigure& figure : figures)
        keys << figure.key();
    if (world.match && world.teams.empty()) {
        keys << "win_share.Bot1";
        for (int bot = 1; bot <= std::min(bots, world.rules.maxPlayers); ++bot)
            figures.push_back({MatchFigure::Kind::WinShare, QString("Bot%1").arg(bot)});
    }
    if (const auto found = std::ranges::find(figures, key, &MatchFigure::key); found != figures.end())
        return *found;
    error = "this world has no figure called " + key +
            (world.match ? "; it has " : "; with no [match], it has only ") + listText(keys);
    return std::nullopt;
}

} // namespace kz
