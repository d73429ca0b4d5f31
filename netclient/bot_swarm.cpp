#include "netclient/bot_swarm.h"

namespace kz {

void BotSwarm::setCount(int count)
{
    if (count < std::ssize(m_bots))
        m_bots.resize(count);
    if (count == 0)
        m_lookout.reset();
    else if (!m_lookout)
        m_lookout = std::make_unique<Lookout>(m_options.address);
    while (std::ssize(m_bots) < count) {
        m_bots.push_back(Bot::create(m_options, static_cast<int>(m_bots.size()), m_paths, *m_lookout));
        connect(m_bots.back().get(), &Bot::lost, this, &BotSwarm::lost);
    }
}

void BotSwarm::setLink(const LinkProfile& profile)
{
    m_options.link = profile;
    for (const auto& bot : m_bots)
        bot->setLink(profile);
}

Traffic BotSwarm::traffic() const
{
    Traffic total;
    for (const auto& bot : m_bots)
        total += bot->traffic();
    return total;
}

} // namespace kz
