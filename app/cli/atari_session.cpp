#include "app/cli/atari_session.h"

#include "atari-client/program/client_view.h"

namespace kz::cli {
namespace {

constexpr QByteArrayView classicStateRequest = "\x03";
constexpr int framesBetweenLooks = 30;

class CountingConnection : public atari::Connection {
public:
    CountingConnection(std::unique_ptr<Connection> inner, int64_t& stateRequests)
        : m_inner(std::move(inner))
        , m_stateRequests(stateRequests)
    {}

    State state() const override { return m_inner->state(); }
    QByteArray receive() override { return m_inner->receive(); }
    void send(const QByteArray& bytes) override
    {
        m_stateRequests += bytes == classicStateRequest ? 1 : 0;
        m_inner->send(bytes);
    }

private:
    std::unique_ptr<Connection> m_inner;
    int64_t& m_stateRequests;
};

} // namespace

AtariSession::AtariSession(const atari::Xex& program, const atari::Settings& settings, const Address& server,
                           QString name, AtariPresses presses)
    : m_machine(*this, settings)
    , m_nameToType(std::move(name))
    , m_presses(std::move(presses))
{
    m_sockets.redirect(server.host, server.port);
    m_machine.load(program);
}

std::unique_ptr<atari::Connection> AtariSession::connect(const QString& host, quint16 port)
{
    return std::make_unique<CountingConnection>(m_sockets.connect(host, port), m_stateRequests);
}

void AtariSession::runUntil(double seconds)
{
    while (m_machine.seconds() < seconds && m_machine.runFrame()) {
        m_presses.play(m_machine);
        if (m_firstUpdates == 0) {
            m_firstUpdates = updates();
            m_firstUpdateAt = m_machine.seconds();
        }
        if (!m_nameToType.isEmpty() && !m_machine.isTyping() &&
            m_machine.counters().frames % framesBetweenLooks == 0)
            answerOriginalClient();
    }
}

void AtariSession::answerOriginalClient()
{
    const QString shown = m_machine.screen().text().join('\n');
    if (shown.contains("Enter player name:"))
        m_machine.type(std::exchange(m_nameToType, {}) + '\n');
    else if (shown.contains("Press a key") || shown.contains("Press any key"))
        m_machine.tap(atari::Key::Space);
}

int64_t AtariSession::updates() const
{
    const auto state = atari::clientState(m_machine);
    return state ? state->updates : m_stateRequests;
}

double AtariSession::updatesPerSecond() const
{
    const double seconds = m_machine.seconds() - m_firstUpdateAt;
    return seconds > 0 ? static_cast<double>(updates() - m_firstUpdates) / seconds : 0;
}

} // namespace kz::cli
