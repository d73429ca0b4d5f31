#include "netclient/classic_load.h"

#include "engine/wire/classic/messages.h"

namespace kz {

using namespace classic;

struct ClassicLoad::Player {
    Link link;
    QByteArray join;
    QByteArray id;
    QByteArray unread;
    bool dead = false;
};

ClassicLoad::ClassicLoad(const Address& address, int players)
{
    for (int index = 1; index <= players; ++index) {
        Player* player = m_players.emplace_back(std::make_unique<Player>()).get();
        player->join = encode(JoinRequest{"load" + QByteArray::number(index)});
        connect(&player->link, &Link::connected, this, [player] { player->link.send(player->join); });
        connect(&player->link, &Link::received, this,
                [this, player](const QByteArray& bytes) { take(*player, bytes); });
        connect(&player->link, &Link::lost, this, &ClassicLoad::lost);
        player->link.open(address);
    }
}

ClassicLoad::~ClassicLoad() = default;

void ClassicLoad::take(Player& player, const QByteArray& bytes)
{
    player.unread += bytes;
    ByteReader reader(player.unread);
    const auto reply = decodeReply(reader, Protocol::ClassicLong);
    if (!reply) {
        if (player.unread.size() > longestReply)
            player.link.fail(player.link.address().text() + " does not answer in the classic protocol");
        return;
    }
    player.unread.clear();
    if (const auto* moved = std::get_if<MoveReply>(&*reply)) {
        player.dead = moved->fought && moved->loserId == player.id;
        player.link.send(encode(StateRequest{}));
        return;
    }
    if (const auto* joined = std::get_if<JoinReply>(&*reply))
        player.id = joined->id;
    else
        ++m_rounds;
    player.link.send(std::exchange(player.dead, false)
                         ? player.join
                         : encode(MoveRequest::towards(allDirections[m_random.below(4)])));
}

} // namespace kz
