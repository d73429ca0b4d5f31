#include "engine/balance/playtest_game.h"

#include "engine/sim/standings.h"

namespace kz {

PlaytestGame::PlaytestGame(const SharedWorld& world, const std::shared_ptr<const Atlas>& atlas,
                           const PlaytestSettings& settings, uint64_t seed)
    : m_game(world, seed)
    , m_random(~seed)
{
    for (int index = 0; index < settings.bots && !m_game.isFull(); ++index) {
        const EntityId id = m_game.apply(input::Join{QString("Bot%1").arg(index + 1)}).player;
        if (atlas) {
            const Skill skill = settings.skill.value_or(skillInCrowd(*world, index));
            m_bots.push_back({id, static_cast<int>(skill), PlayerMind(atlas, skill, m_random.next())});
        } else {
            const BotStyle style = settings.style.value_or(BotMind::styleInCrowd(index));
            m_bots.push_back({id, static_cast<int>(style), BotMind(style, m_random.next()),
                              m_random.below(world->rules.tickRate)});
        }
    }
    std::ranges::sort(m_bots, {}, &Bot::id);
    m_result.levels.resize(world->levels.size());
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
}

bool PlaytestGame::respawnIfDue(Bot& bot)
{
    if (m_game.entity(bot.id).alive)
        return false;
    if (now() - bot.since >= milliseconds(BotMind::respawnDelayMs) && m_game.mayRespawn(bot.id)) {
        m_game.apply(input::Respawn{bot.id});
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
        m_around.observe(m_game.board(), bot.id);
        if (const auto direction = std::get<BotMind>(bot.mind).decide(m_around, m_paths)) {
            bot.spot = {m_game.entity(bot.id).level, m_game.entity(bot.id).cell};
            m_game.apply(input::Move{bot.id, *direction});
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
    const Orders orders = std::get<PlayerMind>(bot.mind).decide(m_view, m_routes);
    if (orders.fireFirst)
        m_game.apply(input::Fire{bot.id});
    if (orders.move)
        m_game.apply(input::Move{bot.id, *orders.move});
    if (orders.fireAfter)
        m_game.apply(input::Fire{bot.id});
    noteEvents();
}

void PlaytestGame::noteStep(Bot& bot)
{
    const Entity& body = m_game.entity(bot.id);
    if (const Spot here{body.level, body.cell}; std::exchange(bot.spot, here) != here)
        countAt(body, &LevelRecord::traffic);
}

void PlaytestGame::noteEvents()
{
    if (m_game.events().empty())
        return;
    for (const Event& event : m_game.takeEvents()) {
        if (event.isDeath()) {
            noteDeath(event);
        } else if (event.type == EventType::MatchStart) {
            m_matchStart = now();
            for (Bot& bot : m_bots)
                bot.since = now();
        } else if (event.type == EventType::MatchEnd) {
            noteSurvivors();
            m_result.matches.add(now() - m_matchStart, event.text);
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

void PlaytestGame::cutOffMatch()
{
    m_result.matches.add(now() - m_matchStart, {});
    ++m_result.matches.cutOff;
}

PlaytestResult PlaytestGame::finish()
{
    if (!m_game.state().match.isFrozen())
        noteSurvivors();
    for (const Bot& bot : m_bots)
        recordOf(bot).played += now();
    if (m_game.world().match) {
        for (const Side& side : standingsOf(m_game.board()))
            m_result.matches.wins.try_emplace(side.name);
    }
    m_result.games = 1;
    m_result.bots = static_cast<int>(m_bots.size());
    m_result.ticks = m_game.state().tick;
    m_result.checksum = m_game.state().checksum();
    return std::move(m_result);
}

} // namespace kz
