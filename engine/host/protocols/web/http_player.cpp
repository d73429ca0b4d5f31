#include "engine/host/protocols/web/http_player.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace kz::web {
namespace {

/// In the form of the original's ids, which is all that its clients have room for.
QString newSecret()
{
    constexpr int letters = 9;
    constexpr int base = 36;
    QString secret = QString("player_%1_").arg(QDateTime::currentMSecsSinceEpoch());
    for (int index = 0; index < letters; ++index)
        secret += QString::number(QRandomGenerator::system()->bounded(base), base);
    return secret;
}

} // namespace

HttpPlayer::HttpPlayer(Arrival& arrival, SharedSeat seat, HttpPlayers& players)
    : Client(arrival)
    , m_account(arrival.id, 0, arrival.room.tap())
    , m_seat(std::move(seat))
    , m_players(players)
    , m_id(m_seat->player.value_or(0))
    , m_joinedAtMs(QDateTime::currentMSecsSinceEpoch())
{
    m_account.info().protocol = Protocol::Http;
    m_account.info().name = m_seat->shownName;
    m_account.info().player = m_id;
    takeSecret();
}

HttpPlayer::~HttpPlayer()
{
    leave();
    m_players.erase(m_secret);
}

void HttpPlayer::takeSecret()
{
    m_players.erase(m_secret);
    m_secret = newSecret();
    while (!m_players.emplace(m_secret, this).second)
        m_secret = newSecret();
}

void HttpPlayer::respawn()
{
    act(action::Respawn{});
    takeSecret();
}

void HttpPlayer::leave()
{
    m_account.info().player.reset();
    room().leave(*m_seat);
}

} // namespace kz::web
