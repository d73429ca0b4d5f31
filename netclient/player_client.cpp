#include "netclient/player_client.h"

#include "engine/wire/names.h"
#include "engine/wire/stream/update.h"

namespace kz {
namespace {

using namespace stream;

constexpr int heartbeatMs = 500;
constexpr int rejoinAfterMs = 3000;

} // namespace

Traffic& Traffic::operator+=(const Traffic& other)
{
    updates += other.updates;
    bytesReceived += other.bytesReceived;
    bytesSent += other.bytesSent;
    largestUpdate = std::max(largestUpdate, other.largestUpdate);
    return *this;
}

PlayerClient::PlayerClient(QObject* parent, uint64_t seed) : QObject(parent), m_link(seed)
{
    m_heartbeat.setInterval(heartbeatMs);
    connect(&m_heartbeat, &QTimer::timeout, this, &PlayerClient::keepInTouch);
    connect(&m_link, &Link::received, this, &PlayerClient::take);
    connect(&m_link, &Link::connected, this, [this] {
        m_frames.clear();
        m_sinceHeard.start();
        startJoining();
    });
    connect(&m_link, &Link::lost, this, [this](const QString& cause) {
        m_joined = false;
        m_heartbeat.stop();
        emit lost(cause);
    });
}

PlayerClient::~PlayerClient()
{
    close();
}

void PlayerClient::open(const Address& address, const QString& name, const Limits& limits, Extras extras)
{
    close();
    m_hello = {.limits = limits, .name = nameBytes(name), .extras = extras, .room = address.room.toUtf8()};
    m_receiver = {};
    m_link.open(address);
}

void PlayerClient::close()
{
    m_joined = false;
    m_heartbeat.stop();
    m_link.close('\0' + toFrame(encode(ClientMessage(Bye{}))));
}

void PlayerClient::startJoining()
{
    m_joined = false;
    ++m_hello.nonce;
    sendHello();
}

void PlayerClient::sendHello()
{
    m_heartbeat.start();
    m_link.send('\0' + toFrame(encode(m_hello)));
}

void PlayerClient::sendReport()
{
    m_heartbeat.start();
    m_link.send(toFrame(encode(m_receiver.report())));
}

void PlayerClient::keepInTouch()
{
    if (m_sinceHeard.hasExpired(silenceLimitMs))
        m_link.fail(m_link.address().text() + " does not answer in the stream protocol");
    else if (!m_joined)
        sendHello();
    else if (m_sinceHeard.hasExpired(rejoinAfterMs))
        startJoining();
    else
        sendReport();
}

bool PlayerClient::act(Action action)
{
    if (!m_joined || !m_receiver.act(action))
        return false;
    sendReport();
    emit updated();
    return true;
}

bool PlayerClient::mayFire() const
{
    return m_joined && m_receiver.mayFire() && m_reloaded.hasExpired() &&
           m_receiver.pendingInputs() < maxInputsPerReport;
}

bool PlayerClient::fire()
{
    if (!mayFire())
        return false;
    m_reloaded.setRemainingTime(picture().weapon.reloadMs, Qt::PreciseTimer);
    return act(Action::Fire);
}

void PlayerClient::take(const QByteArray& bytes)
{
    bool gotUpdate = false;
    m_frames.append(bytes);
    while (const auto frame = m_frames.next()) {
        const auto payload = fromFrame(*frame);
        if (!payload)
            continue;
        m_sinceHeard.start();
        if (const auto greeting = decodeGreeting(*payload)) {
            greeted(*greeting);
        } else if (m_joined && isUpdate(*payload)) {
            gotUpdate = true;
            const uint8_t soundBefore = picture().sound;
            m_traffic.updates += m_receiver.take(*payload) ? 1 : 0;
            if (picture().sound != soundBefore)
                emit heard(static_cast<Sound>(picture().sound & soundMask));
            m_traffic.largestUpdate = std::max(m_traffic.largestUpdate, static_cast<int>(frame->size()));
        }
    }
    if (gotUpdate && m_joined) {
        sendReport();
        emit updated();
    }
}

void PlayerClient::greeted(const Greeting& greeting)
{
    if (const auto* welcome = std::get_if<Welcome>(&greeting)) {
        if (m_joined || welcome->nonce != m_hello.nonce)
            return;
        m_joined = true;
        m_hello.token = welcome->token;
        m_clientId = welcome->client;
        m_receiver.welcome(*welcome);
    } else if (const auto* refusal = std::get_if<Refusal>(&greeting)) {
        m_joined = false;
        emit lost(m_link.address().text() + " says: " + plainText(QString::fromUtf8(refusal->text)));
    } else if (m_joined && std::holds_alternative<Who>(greeting)) {
        startJoining();
    }
}

std::optional<Cell> PlayerClient::predictedCell() const
{
    const auto cell = m_receiver.predictedCell();
    const Area& view = picture().view.area;
    return cell ? std::optional(Cell{view.x + cell->x, view.y + cell->y}) : std::nullopt;
}

Traffic PlayerClient::traffic() const
{
    return {m_traffic.updates, m_link.bytesReceived(), m_link.bytesSent(), m_traffic.largestUpdate};
}

} // namespace kz
