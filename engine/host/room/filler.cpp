#include "engine/host/room/filler.h"

#include "engine/host/room/room.h"
#include "engine/sim/minds/bot_mind.h"
#include "engine/sim/minds/player/player_mind.h"

#include <QRandomGenerator>

namespace kz {

struct Filler::Bot {
    SharedSeat seat;
    int number = 0;
    BotMind brawler;
    std::optional<PlayerMind> winner;
    int stepCredit = 0; ///< For the brawler. It gains its pace each tick, and a step costs the tick rate.
    GameTime lastAlive = 0;
};

struct Filler::Senses {
    SharedWorld world;
    std::shared_ptr<const Atlas> atlas; ///< Null in format 1.
    Surroundings around;
    PathFinder paths;
    PageView view;
    RouteFinder routes;
};

Filler::Filler(Room& room, std::optional<uint64_t> seed)
    : m_room(room)
    , m_random(seed ? ~*seed : QRandomGenerator::global()->generate64())
{}

Filler::~Filler() = default;

void Filler::fillTo(int players, std::optional<Skill> skill)
{
    m_wanted = players;
    if (std::exchange(m_skill, skill) != skill)
        m_senses.reset();
    keepNumber(0);
}

int Filler::botCount() const
{
    return static_cast<int>(m_bots.size());
}

QString Filler::freeName() const
{
    QSet<QString> taken;
    for (const SharedSeat& seat : m_room.seats().all())
        taken << seat->name;
    for (int number = 1;; ++number) {
        if (QString name = QString("Bot%1").arg(number); !taken.contains(name))
            return name;
    }
}

void Filler::keepNumber(Millis now)
{
    const Game& game = m_room.game();
    std::erase_if(m_bots, [](const auto& bot) { return bot->seat->hasLeft; });
    while (!m_bots.empty() && game.board().playerCount() > m_wanted && m_room.dismissFiller())
        std::erase_if(m_bots, [](const auto& bot) { return bot->seat->hasLeft; });
    while (game.board().playerCount() < m_wanted && !m_room.isFull()) {
        const int number = botCount();
        m_bots.push_back(
            std::make_unique<Bot>(Bot{m_room.join(freeName(), {.isBot = true, .givesWay = true}, 0, now),
                                      number, BotMind(BotMind::styleInCrowd(number), m_random.next())}));
    }
    // Nobody should have to wait for a match among bots to end.
    const bool hasOthers = game.board().playerCount() > botCount();
    if (!std::exchange(m_hadOthers, hasOthers) && hasOthers && !m_bots.empty() && game.world().match)
        m_room.referee(input::Referee::Restart);
}

void Filler::play(Millis now)
{
    keepNumber(now);
    const Game& game = m_room.game();
    if (m_bots.empty() || m_room.isPaused() || game.state().match.isFrozen())
        return;
    if (const SharedWorld& world = game.state().world; !m_senses || m_senses->world != world) {
        m_senses = std::make_unique<Senses>();
        m_senses->world = world;
        m_senses->atlas = world->format() > 1 ? std::make_shared<const Atlas>(world) : nullptr;
        for (const auto& bot : m_bots)
            bot->winner.reset();
    }
    // In a random order, or the first to join would win every race.
    m_random.shuffle(m_bots);
    for (const auto& bot : m_bots) {
        if (game.entity(*bot->seat->player).alive) {
            bot->lastAlive = game.state().time;
            m_senses->atlas ? playToWin(*bot) : playByStyle(*bot);
        } else if (game.state().time - bot->lastAlive >= milliseconds(BotMind::respawnDelayMs)) {
            m_room.act(*bot->seat, action::Respawn{});
        }
    }
}

void Filler::playByStyle(Bot& bot)
{
    const Game& game = m_room.game();
    const EntityId id = *bot.seat->player;
    const int tickRate = game.world().rules.tickRate;
    for (bot.stepCredit += BotMind::stepsPerSecond; bot.stepCredit >= tickRate; bot.stepCredit -= tickRate) {
        if (!game.entity(id).alive || !game.mayStep(id))
            continue;
        m_senses->around.observe(game.board(), id);
        if (const auto direction = bot.brawler.decide(m_senses->around, m_senses->paths))
            m_room.act(*bot.seat, action::Step{*direction});
    }
}

void Filler::playToWin(Bot& bot)
{
    const Game& game = m_room.game();
    const EntityId id = *bot.seat->player;
    if (!bot.winner)
        bot.winner.emplace(m_senses->atlas, m_skill.value_or(skillInCrowd(game.world(), bot.number)),
                           m_random.next());
    if (!bot.winner->isDue(game.entity(id).cell, game.state().time) || !game.mayStep(id))
        return;
    m_senses->view.observe(game.board(), id);
    const Orders orders = bot.winner->decide(m_senses->view, m_senses->routes);
    if (orders.fireFirst)
        m_room.act(*bot.seat, action::Fire{});
    if (orders.move)
        m_room.act(*bot.seat, action::Step{*orders.move});
    if (orders.fireAfter)
        m_room.act(*bot.seat, action::Fire{});
}

} // namespace kz
