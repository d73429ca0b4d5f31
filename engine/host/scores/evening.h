#pragma once

#include "engine/wire/score_table.h"

#include <QDateTime>
#include <QVariantList>

namespace kz {

/// How a match ended for the people in it. The host's bots are not among them.
struct FinishedMatch {
    struct Player {
        QString name;
        QString team;
        int points = 0;
        bool won = false;
    };

    QDateTime ended;
    QString room;
    QString world;
    int seconds = 0;
    QString winner; ///< Empty if nobody won.
    std::vector<Player> players;
};

/// The matches of all of a host's rooms since it started, and the standings that they add up to.
class Evening {
public:
    /// Older ones still count, but are no longer listed.
    static constexpr size_t mostMatches = 1000;
    /// Beyond these, whoever stands last is forgotten.
    static constexpr size_t mostNames = 2000;

    void add(const FinishedMatch& match);
    void remove(const QString& name);

    /// By most wins, then by most points, then by fewest matches.
    ScoreTable table() const;
    /// For a spreadsheet. The first row of each is its header.
    QList<QVariantList> standingsSheet() const;
    QList<QVariantList> matchesSheet() const;

private:
    struct Tally {
        QString name;
        qint64 wins = 0;
        qint64 points = 0;
        qint64 matches = 0;

        /// The least is the best.
        auto sortKey() const { return std::tuple(-wins, -points, matches); }
    };

    std::vector<int> places() const;

    std::vector<Tally> m_standings;
    QList<FinishedMatch> m_matches;
};

} // namespace kz
