#include "engine/host/scores/score_keeper.h"

#include "engine/host/scores/score_store.h"

#include <QDir>
#include <QStandardPaths>

namespace kz {
namespace {

constexpr int turnMs = 500;
/// While the disk takes nothing, fights beyond this many are not counted.
constexpr size_t mostWaiting = 100'000;

void append(std::vector<Bout>& waiting, const std::vector<Bout>& more)
{
    const auto space = static_cast<ptrdiff_t>(std::min(more.size(), mostWaiting - waiting.size()));
    waiting.insert(waiting.end(), more.begin(), more.begin() + space);
}

} // namespace

QString defaultDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/killzone";
}

ScoreKeeper::ScoreKeeper(const QString& folder) : m_path(folder.isEmpty() ? QString() : pathIn(folder)) {}

ScoreKeeper::~ScoreKeeper()
{
    stop();
}

QString ScoreKeeper::stop()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_wake.notify_one();
    }
    if (m_thread.joinable())
        m_thread.join();
    return std::exchange(m_lost, {});
}

void ScoreKeeper::record(const std::vector<Bout>& bouts)
{
    const std::scoped_lock lock(m_mutex);
    append(m_recorded, bouts);
}

void ScoreKeeper::follow(QStringList names)
{
    const std::scoped_lock lock(m_mutex);
    m_errands.followed = std::move(names);
}

void ScoreKeeper::remove(const QString& name)
{
    const std::scoped_lock lock(m_mutex);
    m_errands.removed << name;
}

void ScoreKeeper::endSeason()
{
    const std::scoped_lock lock(m_mutex);
    m_errands.endsSeason = true;
}

void ScoreKeeper::report(const QString& message)
{
    m_toOwner.post([this, message] { emit failed(message); });
}

QStringList ScoreKeeper::runErrands(ScoreStore& store)
{
    std::unique_lock lock(m_mutex);
    const Errands errands = std::exchange(m_errands, {m_errands.followed});
    lock.unlock();
    for (const QString& name : errands.removed) {
        if (const auto error = store.remove(name))
            report(QString("%1 could not be removed from the ranking: %2").arg(name, error->message));
    }
    if (const auto error = errands.endsSeason ? store.endSeason() : std::nullopt)
        report("A new season could not be started: " + error->message);
    return errands.followed;
}

bool ScoreKeeper::collect(std::vector<Bout>& bouts)
{
    std::unique_lock lock(m_mutex);
    m_wake.wait_for(lock, std::chrono::milliseconds(turnMs), [this] { return m_stopping; });
    append(bouts, std::exchange(m_recorded, {}));
    return !m_stopping;
}

void ScoreKeeper::keep(const QString& path)
{
    const QString shown = path.isEmpty() ? QString("memory") : QDir::toNativeSeparators(path);
    std::optional<ScoreStore> store;
    std::optional<ScoreStore> standIn; // Ranks this game's fights while the file cannot be opened.
    std::optional<ScoreStore::Error> error;
    bool troubled = false;
    std::vector<Bout> waiting;
    size_t givenToStandIn = 0;
    Ranking published;
    for (bool more = true;; more = collect(waiting)) {
        if (store && !path.isEmpty() && !QFileInfo::exists(path)) {
            report(QString("%1 has been deleted, so the scores start afresh").arg(shown));
            store.reset();
        }
        error = store ? std::nullopt : store.emplace(path).open();
        if (error)
            store.reset();
        if (error && !error->busy && !standIn) {
            report(QString("Scores will not outlast this game unless %1 can be used: %2")
                       .arg(shown, error->message));
            troubled = true;
            standIn.emplace(QString()).open();
            givenToStandIn = 0;
        }
        if (store) {
            standIn.reset();
            error = waiting.empty() ? std::nullopt : store->record(waiting);
        } else if (standIn && givenToStandIn < waiting.size()) {
            standIn->record(std::span(waiting).subspan(std::exchange(givenToStandIn, waiting.size())));
        }
        if (error && !troubled && !waiting.empty())
            report(QString("Scores cannot be written to %1 for now: %2").arg(shown, error->message));
        troubled = error && (troubled || !waiting.empty());
        if (!error)
            waiting.clear();
        std::optional<ScoreStore>& source = store ? store : standIn;
        if (const auto ranking = source ? source->ranking(runErrands(*source)) : std::nullopt;
            ranking && *ranking != published) {
            published = *ranking;
            m_toOwner.post([this, published] { emit rankingChanged(published); });
        }
        if (!more)
            break;
    }
    if (error && !waiting.empty())
        m_lost = QString("Fights that could not be written to %1, and are lost: %2 (%3)")
                     .arg(shown, QString::number(waiting.size()), error->message);
}

} // namespace kz
