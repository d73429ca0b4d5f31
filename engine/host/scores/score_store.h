#pragma once

#include "engine/host/scores/standing.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <optional>
#include <span>

namespace kz {

/// The scores in one SQLite database, which other processes may have open too. Use it on one thread.
class ScoreStore {
public:
    static constexpr int schemaVersion = 2;
    static constexpr int mostNames = 10'000;

    struct Error {
        QString message;
        bool busy = false; ///< Another process is writing.
    };

    /// With no path, the scores are kept in memory.
    explicit ScoreStore(QString path);
    ~ScoreStore();
    Q_DISABLE_COPY_MOVE(ScoreStore)

    /// Makes the database if need be. A file that is not ours, or is from a later release, is left as it is.
    std::optional<Error> open();
    /// All of them or none.
    std::optional<Error> record(std::span<const Bout> bouts);
    std::optional<Error> remove(const QString& name);
    /// Moves every row to the table of past seasons.
    std::optional<Error> endSeason();
    /// The best, and after them any of `also` who have a row.
    std::optional<Ranking> ranking(const QStringList& also = {});

private:
    /// Does nothing once a statement has failed, until finish(). Read all of its rows, or finish() the query,
    /// to release the file.
    QSqlQuery& run(const QString& statement, const QVariantList& values = {});
    qint64 number(const QString& statement);
    /// Commits, or rolls back and returns the first failure.
    std::optional<Error> finish();
    void checkOwner();
    Standing standingOf(const QString& name);
    void save(const Standing& standing, qint64 now);

    QString m_path;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_prepared;
    std::optional<Error> m_error;
    Ranking m_ranking;
    QVariantList m_rankingKey; ///< What the database and the names were when m_ranking was read.
};

} // namespace kz
