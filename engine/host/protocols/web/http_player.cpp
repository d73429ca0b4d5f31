#include "engine/host/protocols/web/http_player.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace kz::web {
namespace {

constexpr Millis silenceLimitMs = 120'000;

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

HttpPlayer::HttpPlayer(Connection& connection, Match& match, HttpPlayers& players, const QString& name,
                       const QHostAddress& peer, Millis now)
    : m_connection(connection)
    , m_match(match)
    , m_players(players)
    , m_peer(peer)
    , m_id(match.apply(input::Join{name}).player)
    , m_joinedAtMs(QDateTime::currentMSecsSinceEpoch())
    , m_lastHeard(now)
{
    connection.info().protocol = Protocol::Http;
    connection.info().name = name;
    connection.info().player = m_id;
    takeSecret();
}

HttpPlayer::~HttpPlayer()
{
    leave();
}

void HttpPlayer::takeSecret()
{
    m_players.erase(m_secret);
    m_secret = newSecret();
    while (!m_players.emplace(m_secret, this).second)
        m_secret = newSecret();
}

void HttpPlayer::serve(Millis now)
{
    if (now - m_lastHeard > silenceLimitMs)
        m_connection.close();
}

void HttpPlayer::respawn()
{
    m_match.apply(input::Respawn{m_id});
    takeSecret();
}

void HttpPlayer::leave()
{
    if (m_players.erase(m_secret) == 0)
        return;
    m_connection.info().player.reset();
    m_connection.close();
    m_match.apply(input::Leave{m_id});
}

} // namespace kz::web
