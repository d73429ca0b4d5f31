#include "engine/balance/playtest_game.h"

namespace kz {

PlaytestGame::PlaytestGame(const PlaytestPlan& plan, int game, Witness witness)
    : m_plan(plan)
    , m_number(game)
    , m_witness(std::move(witness))
    , m_game(plan.world, plan.seedOf(game))
    , m_random(~plan.seedOf(game))
{
    for (int index = 0; index < plan.settings.bots && !m_game.isFull(); ++index) {
        const EntityId id = m_game.apply(input::Join{QString("Bot%1").arg(index + 1)}).player;
        if (plan.atlas) {
            const Skill skill = plan.skillOf(game, index);
            const bool handicapped = plan.isHandicapped(game, index);
            m_bots.push_back(
                {id, static_cast<int>(skill),
                 PlayerMind(handicapped ? plan.handicappedAtlas : plan.atlas, skill, m_random.next()),
                 handicapped});
        } else {
            const BotStyle style = plan.settings.style.value_or(BotMind::styleInCrowd(index));
            m_bots.push_back({id, static_cast<int>(style), BotMind(style, m_random.next()), false,
                              m_random.below(plan.world->rules.tickRate)});
        }
    }
    std::ranges::sort(m_bots, {}, &Bot::id);
    m_result.levels.resize(plan.world->levels.size());
}

PlaytestResult PlaytestGame::play(PlaytestProgress& progress)
{
    // Reporting every tick would have the threads fight over one counter.
    constexpr Tick batch = 64;
    const PlaytestSettings& settings = m_plan.settings;
    const auto isOver = [&] { return settings.wholeMatches && !m_watcher.matches().empty(); };
    Tick left = settings.ticksPerGame(m_game.world());
    const double partOfTick = settings.wholeMatches ? 0 : 1 / static_cast<double>(left);
    for (; left > 0 && !isOver() && !progress.cancelled; left -= batch) {
        for (Tick count = 0; count < std::min(batch, left) && !isOver(); ++count)
            tick();
        progress.ticks += std::min(batch, left);
        progress.gamesUnderWay += partOfTick * static_cast<double>(std::min(batch, left));
    }
    if (isOver())
        progress.ticks += std::max<Tick>(0, left);
    else if (settings.wholeMatches)
        m_watcher.cutOff(now());
    progress.gamesUnderWay -= partOfTick * static_cast<double>(m_game.state().tick);
    ++progress.games;
    return finish();
}

void PlaytestGame::tick()
{
    if (m_game.board().rules().formatTwo) {
        playToWin();
    } else {
        for (Bot& bot : m_bots)
            playByStyle(bot);
    }
    m_game.tick();
    noteEvents();
    m_watcher.see(m_game.board(), m_game.events());
    if (m_witness)
        m_witness(m_game.state(), std::exchange(m_inputs, {}), m_game.events());
    if (std::exchange(m_eventsNoted, 0) > 0)
        m_game.takeEvents();
}

void PlaytestGame::apply(const Input& input)
{
    if (m_game.apply(input).accepted && m_witness)
        m_inputs.push_back(input);
}

bool PlaytestGame::respawnIfDue(Bot& bot)
{
    if (m_game.entity(bot.id).alive)
        return false;
    if (now() - bot.since >= milliseconds(BotMind::respawnDelayMs) && m_game.mayRespawn(bot.id)) {
        apply(input::Respawn{bot.id});
        bot.since = now();
    }
    return true;
}

void PlaytestGame::playByStyle(Bot& bot)
{
    const int tickRate = m_game.world().rules.tickRate;
    for (bot.stepCredit += BotMind::stepsPerSecond; bot.stepCredit >= tickRate; bot.stepCredit -= tickRate) {
        if (respawnIfDue(bot) || !m_game.mayStep(bot.id))
            continue;
        if (static_cast<BotStyle>(bot.kind) == BotStyle::Random) {
            // It heeds nobody, and finding them is the dearest part of a turn.
            m_around.terrain = &m_game.board().terrainOf(m_game.entity(bot.id));
            m_around.self = m_game.entity(bot.id).cell;
        } else {
            m_around.observe(m_game.board(), bot.id);
        }
        if (const auto direction = std::get<BotMind>(bot.mind).decide(m_around, m_paths)) {
            bot.spot = {m_game.entity(bot.id).level, m_game.entity(bot.id).cell};
            apply(input::Move{bot.id, *direction});
            noteStep(bot);
            noteEvents();
        }
    }
}

void PlaytestGame::playToWin()
{
    if (m_game.state().match.isFrozen())
        return;
    m_due.clear();
    for (Bot& bot : m_bots) {
        if (!respawnIfDue(bot) && std::get<PlayerMind>(bot.mind).isDue(m_game.entity(bot.id).cell, now()) &&
            m_game.mayStep(bot.id)) {
            // In a random order, or the first to join would win every race.
            m_due.push_back(&bot);
            std::swap(m_due.back(), m_due[m_random.below(std::ssize(m_due))]);
        }
    }
    for (Bot* bot : m_due)
        takeTurn(*bot);
}

void PlaytestGame::takeTurn(Bot& bot)
{
    if (!m_game.entity(bot.id).alive)
        return;
    noteStep(bot);
    m_view.observe(m_game.board(), bot.id);
    if (bot.handicapped)
        m_plan.hideDenied(m_view);
    const Orders orders = std::get<PlayerMind>(bot.mind).decide(m_view, m_routes);
    if (orders.fireFirst)
        apply(input::Fire{bot.id});
    if (orders.move)
        apply(input::Move{bot.id, *orders.move});
    if (orders.fireAfter)
        apply(input::Fire{bot.id});
}

void PlaytestGame::noteStep(Bot& bot)
{
    const Entity& body = m_game.entity(bot.id);
    if (const Spot here{body.level, body.cell}; std::exchange(bot.spot, here) != here)
        countAt(body, &LevelRecord::traffic);
}

void PlaytestGame::noteEvents()
{
    for (const Event& event : m_game.events().subspan(std::exchange(m_eventsNoted, m_game.events().size()))) {
        if (event.isDeath()) {
            noteDeath(event);
        } else if (event.type == EventType::Rejoin && m_plan.atlas) {
            botWith(event.subject.id).since = now();
        } else if (event.type == EventType::MatchStart) {
            for (Bot& bot : m_bots)
                bot.since = now();
        } else if (event.type == EventType::MatchEnd) {
            noteSurvivors();
        }
    }
}

void PlaytestGame::noteDeath(const Event& event)
{
    const Party& winner = event.winner();
    const Party& loser = event.loser();
    m_result.fights.add(m_game.world(), event);
    if (event.hasWinner() && (winner.mob || winner.id != loser.id)) {
        ++m_result.kills[{contenderOf(winner), contenderOf(loser)}];
        if (!winner.mob)
            ++recordOf(botWith(winner.id)).kills;
    }
    if (loser.mob)
        return;
    Bot& bot = botWith(loser.id);
    const GameTime age = now() - std::exchange(bot.since, now());
    BotRecord& record = recordOf(bot);
    ++record.deaths;
    record.spawnDeaths += age <= spawnDeathWindow ? 1 : 0;
    record.lifetimes.addDeath(age);
    ++m_result.causes[event.text];
    countAt(m_game.entity(bot.id), &LevelRecord::deaths);
}

void PlaytestGame::noteSurvivors()
{
    for (const Bot& bot : m_bots) {
        if (m_game.entity(bot.id).alive)
            recordOf(bot).lifetimes.addSurvivor(now() - bot.since);
    }
}

void PlaytestGame::countAt(const Body& body, std::vector<int64_t> LevelRecord::*counts)
{
    const TerrainGrid& terrain = m_game.board().terrainOf(body);
    LevelRecord& level = m_result.levels[body.level];
    level.deaths.resize(terrain.cells().size());
    level.traffic.resize(terrain.cells().size());
    ++(level.*counts)[terrain.indexOf(body.cell)];
}

Contender PlaytestGame::contenderOf(const Party& party)
{
    return party.mob ? botStyleCount + *party.mob : botWith(party.id).kind;
}

PlaytestResult PlaytestGame::finish()
{
    if (!m_game.state().match.isFrozen())
        noteSurvivors();
    for (const Bot& bot : m_bots)
        recordOf(bot).played += now();
    m_result.played = m_watcher.matches();
    for (PlayedMatch& match : m_result.played) {
        match.game = m_number;
        // The first bots to join were one of each side, in the sides' order.
        for (int side = 0; side < std::min(std::ssize(match.sides), std::ssize(m_bots)); ++side)
            match.sides[side].handicapped = m_plan.isHandicapped(m_number, side);
    }
    m_result.deaths = m_watcher.deaths();
    for (Death& death : m_result.deaths)
        death.game = m_number;
    m_result.games = 1;
    m_result.bots = static_cast<int>(m_bots.size());
    m_result.ticks = m_game.state().tick;
    m_result.checksum = m_game.state().checksum();
    return std::move(m_result);
}

} // namespace kz
