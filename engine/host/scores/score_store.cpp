#include "engine/host/scores/score_store.h"

#include "engine/sim/entity.h"
#include "engine/wire/names.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlError>
#include <QUuid>

namespace kz {
namespace {

constexpr int applicationId = 0x4b5a5343; // "KZSC"
constexpr int sqliteBusy = 5;
constexpr const char* columns = "name, rating, kills, deaths, best_streak, wins";
constexpr const char* byMerit = "rating DESC, kills DESC, deaths";
constexpr const char* bestFirst = "rating DESC, kills DESC, deaths, name";

ScoreStore::Error errorOf(const QSqlError& error)
{
    return {error.databaseText().isEmpty() ? error.driverText() : error.databaseText(),
            error.nativeErrorCode().toInt() == sqliteBusy};
}

Standing standingAt(const QSqlQuery& query)
{
    return {query.value(0).toString(),   query.value(1).toDouble(),   query.value(2).toLongLong(),
            query.value(3).toLongLong(), query.value(4).toLongLong(), query.value(5).toLongLong()};
}

} // namespace

ScoreStore::ScoreStore(QString path)
    : m_path(std::move(path))
    , m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_database.setDatabaseName(m_path.isEmpty() ? QString(":memory:") : QFileInfo(m_path).absoluteFilePath());
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=1000");
}

ScoreStore::~ScoreStore()
{
    const QString connection = m_database.connectionName();
    m_prepared.clear();
    m_database = {};
    QSqlDatabase::removeDatabase(connection);
}

QSqlQuery& ScoreStore::run(const QString& statement, const QVariantList& values)
{
    QSqlQuery& query = m_prepared.try_emplace(statement, m_database).first->second;
    if (m_error)
        return query;
    query.setForwardOnly(true);
    const bool usable = !query.lastQuery().isEmpty() && !query.lastError().isValid();
    const bool prepared = usable || query.prepare(statement);
    for (const QVariant& value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        m_error = errorOf(query.lastError());
    return query;
}

qint64 ScoreStore::number(const QString& statement)
{
    QSqlQuery& query = run(statement);
    const qint64 value = query.next() ? query.value(0).toLongLong() : 0;
    query.finish();
    return value;
}

std::optional<ScoreStore::Error> ScoreStore::finish()
{
    run("COMMIT");
    if (m_error)
        m_database.rollback();
    return std::exchange(m_error, std::nullopt);
}

void ScoreStore::checkOwner()
{
    const bool foreign =
        number("SELECT count(*) FROM sqlite_master") > 0 && number("PRAGMA application_id") != applicationId;
    const bool later = number("PRAGMA user_version") > schemaVersion;
    if (!m_error && (foreign || later))
        m_error = {foreign ? "it is some other program's database"
                           : "it is from a later release of KillZone"};
}

std::optional<ScoreStore::Error> ScoreStore::open()
{
    if (!m_path.isEmpty() && !QFileInfo(m_path).dir().mkpath("."))
        return Error{"its folder cannot be made"};
    if (!m_database.isOpen() && !m_database.open())
        return errorOf(m_database.lastError());
    checkOwner();
    // A commit to the write-ahead log survives the process at once, and no reader blocks a writer.
    run("PRAGMA journal_mode = WAL").finish();
    run("PRAGMA synchronous = NORMAL");
    run("PRAGMA temp_store = MEMORY");
    run("BEGIN IMMEDIATE");
    if (number("PRAGMA user_version") == 0) {
        run("CREATE TABLE players (name TEXT PRIMARY KEY, rating REAL NOT NULL, kills INTEGER NOT NULL, "
            "deaths INTEGER NOT NULL, best_streak INTEGER NOT NULL, last_fight INTEGER NOT NULL) WITHOUT "
            "ROWID");
        run(QString("CREATE INDEX ranking ON players (%1)").arg(bestFirst));
        run("CREATE INDEX recency ON players (last_fight)");
        run(QString("PRAGMA application_id = %1").arg(applicationId));
    }
    if (number("PRAGMA user_version") < schemaVersion) {
        run("ALTER TABLE players ADD COLUMN wins INTEGER NOT NULL DEFAULT 0");
        run("CREATE TABLE past_seasons AS SELECT 0 + last_fight AS ended, * FROM players WHERE 0");
        run(QString("PRAGMA user_version = %1").arg(schemaVersion));
    }
    return finish();
}

Standing ScoreStore::standingOf(const QString& name)
{
    QSqlQuery& query = run(QString("SELECT %1 FROM players WHERE name = ?").arg(columns), {name});
    Standing standing = query.next() ? standingAt(query) : Standing{name};
    query.finish();
    return standing;
}

void ScoreStore::save(const Standing& standing, qint64 now)
{
    run(QString("REPLACE INTO players (%1, last_fight) VALUES (?, ?, ?, ?, ?, ?, ?)").arg(columns),
        {standing.name, standing.rating, standing.kills, standing.deaths, standing.bestStreak, standing.wins,
         now});
}

std::optional<ScoreStore::Error> ScoreStore::record(std::span<const Bout> bouts)
{
    // Reading inside the write lock is what lets two hosts add to the same name.
    run("BEGIN IMMEDIATE");
    std::map<QString, Standing> changed;
    const auto find = [&](const QString& name) -> Standing* {
        if (name.isEmpty())
            return nullptr;
        if (!changed.contains(name))
            changed[name] = standingOf(name);
        return &changed[name];
    };
    for (const Bout& bout : bouts) {
        Standing* winner = find(bout.winner);
        Standing* loser = find(bout.loser);
        if (winner != nullptr) {
            ++(bout.isMatch ? winner->wins : winner->kills);
            winner->bestStreak = std::max<qint64>(winner->bestStreak, bout.winnersBestStreak);
        }
        if (loser != nullptr)
            ++loser->deaths;
        if (winner != nullptr && loser != nullptr && winner != loser) {
            const double gain = ratingGain(winner->rating, loser->rating);
            winner->rating += gain;
            loser->rating -= gain;
        }
    }
    const qint64 now = QDateTime::currentSecsSinceEpoch();
    for (const auto& [name, standing] : changed)
        save(standing, now);
    if (const qint64 excess = number("SELECT count(*) FROM players") - mostNames; excess > 0) {
        run(QString("DELETE FROM players WHERE name IN (SELECT name FROM players WHERE name NOT IN "
                    "(SELECT name FROM players ORDER BY %1 LIMIT ?) ORDER BY last_fight LIMIT ?)")
                .arg(bestFirst),
            {rankedNames, excess});
    }
    return finish();
}

std::optional<ScoreStore::Error> ScoreStore::remove(const QString& name)
{
    run("BEGIN IMMEDIATE");
    run("DELETE FROM players WHERE name = ?", {name});
    return finish();
}

std::optional<ScoreStore::Error> ScoreStore::endSeason()
{
    run("BEGIN IMMEDIATE");
    run("INSERT INTO past_seasons SELECT ?, * FROM players", {QDateTime::currentSecsSinceEpoch()});
    run("DELETE FROM players");
    return finish();
}

std::optional<Ranking> ScoreStore::ranking(const QStringList& also)
{
    const QVariantList key{number("PRAGMA data_version"), number("SELECT total_changes()"), also};
    if (key != m_rankingKey) {
        m_ranking.clear();
        QSqlQuery& query =
            run(QString("SELECT * FROM (SELECT %1, row_number() OVER (ORDER BY %2) AS place, "
                        "rank() OVER (ORDER BY %3) FROM players) "
                        "WHERE place <= ? OR name IN (SELECT value FROM json_each(?)) ORDER BY place")
                    .arg(columns, bestFirst, byMerit),
                {rankedNames, QString::fromUtf8(QJsonDocument(QJsonArray::fromStringList(also)).toJson())});
        while (query.next()) {
            Standing& standing = m_ranking.emplace_back(standingAt(query));
            standing.name = plainText(standing.name.left(maxNameBytes)); // Anyone may edit the file.
            if (query.value(6).toInt() > rankedNames)
                standing.farRank = query.value(7).toInt();
        }
    }
    m_rankingKey = m_error ? QVariantList() : key;
    return std::exchange(m_error, std::nullopt) ? std::nullopt : std::optional(m_ranking);
}

} // namespace kz
