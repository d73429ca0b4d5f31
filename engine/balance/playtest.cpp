#include "engine/balance/playtest.h"

#include "engine/sim/game.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <cmath>

namespace kz {
namespace {

/// One game with its bots, and the notes taken on it.
class BotGame {
public:
    BotGame(const SharedWorld& world, const PlaytestSettings& settings, uint64_t seed);

    void tick();
    PlaytestResult finish();

private:
    struct Bot {
        EntityId id;
        BotStyle style;
        BotMind mind;
        int stepCredit;     ///< It gains its pace each tick, and a step costs the tick rate.
        GameTime since = 0; ///< When it last spawned, or died.
    };

    void play(Bot& bot);
    void step(Bot& bot);
    void noteFights();
    void noteDeath(Bot& bot);
    void countAt(const Body& body, std::vector<int64_t> LevelRecord::*counts);
    Bot& botWith(EntityId id) { return *std::ranges::lower_bound(m_bots, id, {}, &Bot::id); }
    BotRecord& recordOf(const Bot& bot) { return m_result.styles[static_cast<size_t>(bot.style)]; }
    Contender contenderOf(const Party& party);
    GameTime now() const { return m_game.state().time; }

    Game m_game;
    std::vector<Bot> m_bots; ///< By id.
    Surroundings m_around;
    PathFinder m_paths;
    PlaytestResult m_result;
};

BotGame::BotGame(const SharedWorld& world, const PlaytestSettings& settings, uint64_t seed)
    : m_game(world, seed)
{
    Random random(~seed);
    for (int index = 0; index < settings.bots && !m_game.isFull(); ++index) {
        const BotStyle style = settings.style.value_or(BotMind::styleInCrowd(index));
        const EntityId id = m_game.apply(input::Join{QString("Bot%1").arg(index + 1)}).player;
        m_bots.push_back({id, style, {style, random.next()}, random.below(world->rules.tickRate)});
    }
    std::ranges::sort(m_bots, {}, &Bot::id);
    m_result.levels.resize(world->levels.size());
}

void BotGame::tick()
{
    for (Bot& bot : m_bots)
        play(bot);
    m_game.tick();
    noteFights();
}

void BotGame::play(Bot& bot)
{
    const int tickRate = m_game.world().rules.tickRate;
    for (bot.stepCredit += BotMind::stepsPerSecond; bot.stepCredit >= tickRate; bot.stepCredit -= tickRate) {
        if (m_game.entity(bot.id).alive) {
            step(bot);
        } else if (now() - bot.since >= milliseconds(BotMind::respawnDelayMs)) {
            m_game.apply(input::Respawn{bot.id});
            bot.since = now();
        }
    }
}

void BotGame::step(Bot& bot)
{
    if (!m_game.mayStep(bot.id))
        return;
    m_around.observe(m_game.board(), bot.id);
    const auto direction = bot.mind.decide(m_around, m_paths);
    if (!direction)
        return;
    const auto place = [&] { return std::pair(m_game.entity(bot.id).level, m_game.entity(bot.id).cell); };
    const auto before = place();
    m_game.apply(input::Move{bot.id, *direction});
    if (place() != before)
        countAt(m_game.entity(bot.id), &LevelRecord::traffic);
    noteFights();
}

void BotGame::noteFights()
{
    if (m_game.events().empty())
        return;
    for (const Event& event : m_game.takeEvents()) {
        if (event.type != EventType::Fight)
            continue;
        m_result.fights.add(m_game.world(), event);
        ++m_result.kills[{contenderOf(event.winner()), contenderOf(event.loser())}];
        if (!event.winner().mob)
            ++recordOf(botWith(event.winner().id)).kills;
        if (!event.loser().mob)
            noteDeath(botWith(event.loser().id));
    }
}

void BotGame::noteDeath(Bot& bot)
{
    const GameTime age = now() - std::exchange(bot.since, now());
    BotRecord& record = recordOf(bot);
    ++record.deaths;
    record.spawnDeaths += age <= spawnDeathWindow ? 1 : 0;
    record.lifetimes.addDeath(age);
    countAt(m_game.entity(bot.id), &LevelRecord::deaths);
}

void BotGame::countAt(const Body& body, std::vector<int64_t> LevelRecord::*counts)
{
    const TerrainGrid& terrain = m_game.board().terrainOf(body);
    LevelRecord& level = m_result.levels[body.level];
    level.deaths.resize(terrain.cells().size());
    level.traffic.resize(terrain.cells().size());
    ++(level.*counts)[terrain.indexOf(body.cell)];
}

Contender BotGame::contenderOf(const Party& party)
{
    return party.mob ? botStyleCount + *party.mob : static_cast<Contender>(botWith(party.id).style);
}

PlaytestResult BotGame::finish()
{
    for (const Bot& bot : m_bots) {
        recordOf(bot).played += now();
        if (m_game.entity(bot.id).alive)
            recordOf(bot).lifetimes.addSurvivor(now() - bot.since);
    }
    m_result.games = 1;
    m_result.bots = static_cast<int>(m_bots.size());
    m_result.ticks = m_game.state().tick;
    m_result.checksum = m_game.state().checksum();
    return std::move(m_result);
}

} // namespace

Tick PlaytestSettings::ticksPerGame(const Rules& rules) const
{
    return std::max<Tick>(1, std::llround(seconds * rules.tickRate));
}

std::optional<PlaytestResult> runPlaytest(const SharedWorld& world, const PlaytestSettings& settings,
                                          int threads, PlaytestProgress& progress)
{
    const auto playGame = [&](uint64_t seed) -> PlaytestResult {
        if (progress.cancelled)
            return {};
        // Reporting every tick would have the threads fight over one counter.
        constexpr Tick batch = 64;
        BotGame match(world, settings, seed);
        for (Tick left = settings.ticksPerGame(world->rules); left > 0 && !progress.cancelled;
             left -= batch) {
            for (Tick tick = 0; tick < std::min(batch, left); ++tick)
                match.tick();
            progress.ticks += std::min(batch, left);
        }
        return match.finish();
    };
    // Neighbouring seeds must not share games, and the first game is the seed's own.
    std::vector<uint64_t> seeds(settings.games, settings.seed);
    Random random(settings.seed);
    for (size_t game = 1; game < seeds.size(); ++game)
        seeds[game] = random.next();

    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    pool.setThreadPriority(QThread::LowPriority);
    PlaytestResult result = QtConcurrent::mappedReduced<PlaytestResult>(
                                &pool, seeds, playGame,
                                [](PlaytestResult& total, const PlaytestResult& next) { total.append(next); },
                                QtConcurrent::OrderedReduce | QtConcurrent::SequentialReduce)
                                .takeResult();
    return progress.cancelled ? std::nullopt : std::optional(std::move(result));
}

PlaytestResult runPlaytest(const SharedWorld& world, const PlaytestSettings& settings, int threads)
{
    PlaytestProgress progress;
    return runPlaytest(world, settings, threads, progress).value_or(PlaytestResult{});
}

} // namespace kz
