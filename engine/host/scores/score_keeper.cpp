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
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
        m_wake.notify_one();
    }
    if (m_thread.joinable())
        m_thread.join();
}

void ScoreKeeper::record(const std::vector<Bout>& bouts)
{
    const std::scoped_lock lock(m_mutex);
    append(m_recorded, bouts);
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
    const auto report = [this](const QString& message) {
        m_toOwner.post([this, message] { emit failed(message); });
    };
    auto store = std::make_unique<ScoreStore>(path);
    bool opened = false;
    bool troubled = false;
    std::vector<Bout> waiting;
    Ranking published;
    for (bool more = true;; more = collect(waiting)) {
        auto error = opened ? std::nullopt : store->open();
        if (error && !error->busy && !troubled) {
            report(QString("Scores will not outlast this game, since %1 cannot be used: %2")
                       .arg(shown, error->message));
            troubled = true;
        }
        if (error && !error->busy) {
            store = std::make_unique<ScoreStore>(QString());
            error = store->open();
        }
        opened = !error;
        if (opened && !waiting.empty())
            error = store->record(waiting);
        if (error && !troubled && !waiting.empty())
            report(QString("Scores cannot be written to %1 for now: %2").arg(shown, error->message));
        troubled = error && (troubled || !waiting.empty());
        if (!error)
            waiting.clear();
        if (const auto ranking = opened ? store->ranking() : std::nullopt; ranking && *ranking != published) {
            published = *ranking;
            m_toOwner.post([this, published] { emit rankingChanged(published); });
        }
        if (!more)
            return;
    }
}

} // namespace kz
