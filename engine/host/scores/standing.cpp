#include "engine/host/scores/standing.h"

#include "engine/sim/notice.h"
#include "engine/wire/stream/picture.h"

#include <cmath>

namespace kz {
namespace {

/// At most four characters.
QByteArray brief(qint64 count)
{
    if (count < 10'000)
        return QByteArray::number(count);
    return count < 1'000'000 ? QByteArray::number(count / 1000) + 'k'
                             : QByteArray::number(std::min<qint64>(count / 1'000'000, 999)) + 'M';
}

QByteArray row(const QByteArray& place, const QByteArray& name, const std::array<QByteArray, 4>& figures)
{
    constexpr std::array widths{5, 6, 7, 5};
    QByteArray text = place.leftJustified(2) + name.leftJustified(13, ' ', true);
    for (size_t column = 0; column < figures.size(); ++column)
        text += figures[column].rightJustified(widths[column], ' ', true);
    return text;
}

} // namespace

double ratingGain(double winner, double loser)
{
    constexpr double mostGain = 32;
    constexpr double tenfoldOdds = 400;
    return mostGain / (1 + std::pow(10, (winner - loser) / tenfoldOdds));
}

std::vector<QByteArray> rankingLines(const Ranking& ranking)
{
    std::vector<QByteArray> lines(stream::scoreLineCount);
    lines[0] = row("", "NAME", {"ELO", "KILLS", "DEATHS", "BEST"});
    for (size_t place = 1; place < lines.size() && place <= ranking.size(); ++place) {
        const Standing& standing = ranking[place - 1];
        lines[place] = row(QByteArray::number(static_cast<int>(place)), toAscii(standing.name),
                           {brief(std::llround(standing.rating)), brief(standing.kills),
                            brief(standing.deaths), brief(standing.bestStreak)});
    }
    return lines;
}

} // namespace kz
