#include "atari-client/machine/runner.h"

#include "atari-client/machine/tcp_network.h"

#include <QElapsedTimer>
#include <QTimer>

#include <cmath>

namespace kz::atari {
namespace {

/// After a longer hold-up, such as the computer's sleep, the machine carries on rather than racing.
constexpr double longestCatchUpMs = 250;
constexpr size_t loadFrames = 30;

} // namespace

/// The part that lives on the runner's thread.
class Runner::Player : public QObject {
public:
    explicit Player(Runner& runner) : m_runner(runner), m_timer(this)
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.setSingleShot(true);
        connect(&m_timer, &QTimer::timeout, this, &Player::playFrame);
        network.onConnected = [this](quint16 port) {
            QMetaObject::invokeMethod(&m_runner, [&owner = m_runner, port] { emit owner.connected(port); });
        };
    }

    void start(const Xex& program, const Settings& settings)
    {
        m_machine.emplace(network, settings);
        m_machine->load(program);
        m_history.clear();
        resume();
    }

    void stop()
    {
        m_timer.stop();
        m_machine.reset();
    }

    void perform(const Action& action)
    {
        if (!m_machine)
            return;
        action(*m_machine);
        if (!m_timer.isActive() && !m_machine->isStopped())
            resume();
    }

    TcpNetwork network{TcpNetwork::Waits::Never};
    Action frameHook;

private:
    void resume()
    {
        m_clock.start();
        m_dueMs = 0;
        m_timer.start(0);
    }

    void playFrame()
    {
        m_machine->runFrame();
        if (frameHook)
            frameHook(*m_machine);
        m_runner.publish(describe());
        if (m_machine->isStopped()) {
            QMetaObject::invokeMethod(&m_runner, [&owner = m_runner, reason = m_machine->stopReason()] {
                emit owner.stopped(reason);
            });
            return;
        }
        const double nowMs = double(m_clock.nsecsElapsed()) / 1e6;
        m_dueMs =
            std::max(m_dueMs + 1000 / framesPerSecond(m_machine->settings().video), nowMs - longestCatchUpMs);
        m_timer.start(std::max(0, int(std::lround(m_dueMs - nowMs))));
    }

    std::shared_ptr<const Frame> describe()
    {
        const Counters& counters = m_machine->counters();
        if (!m_history.empty() && m_history.back().cycles > counters.cycles)
            m_history.clear(); // Another program was loaded.
        m_history.push_back(counters);
        if (m_history.size() > loadFrames)
            m_history.pop_front();
        return std::make_shared<Frame>(Frame{m_machine->screen(), counters, m_machine->sound(),
                                             m_machine->seconds(), cpuLoad(counters, m_history.front()),
                                             m_machine->isStreaming(), m_machine->stopReason()});
    }

    Runner& m_runner;
    QTimer m_timer;
    std::optional<Machine> m_machine;
    QElapsedTimer m_clock;
    double m_dueMs = 0;
    std::deque<Counters> m_history;
};

Runner::Runner(QObject* parent) : QObject(parent), m_player(new Player(*this))
{
    m_thread.setObjectName("Atari");
    m_player->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_player, &QObject::deleteLater);
    m_thread.start();
}

Runner::~Runner()
{
    m_thread.quit();
    m_thread.wait();
}

void Runner::start(const Xex& program, const Settings& settings)
{
    QMetaObject::invokeMethod(m_player, [this, program, settings] { m_player->start(program, settings); });
}

void Runner::stop()
{
    QMetaObject::invokeMethod(m_player, [this] { m_player->stop(); });
}

void Runner::post(Action action)
{
    QMetaObject::invokeMethod(m_player, [this, task = std::move(action)] { m_player->perform(task); });
}

void Runner::setFrameHook(Action action)
{
    QMetaObject::invokeMethod(m_player, [this, hook = std::move(action)] { m_player->frameHook = hook; });
}

void Runner::redirect(const QString& host, quint16 port)
{
    QMetaObject::invokeMethod(m_player, [this, host, port] { m_player->network.redirect(host, port); });
}

std::shared_ptr<const Frame> Runner::frame() const
{
    const QMutexLocker lock(&m_mutex);
    return m_frame;
}

void Runner::publish(std::shared_ptr<const Frame> newest)
{
    const QMutexLocker lock(&m_mutex);
    m_frame = std::move(newest);
    if (std::exchange(m_isAnnounced, true))
        return;
    QMetaObject::invokeMethod(this, [this] {
        m_mutex.lock();
        m_isAnnounced = false;
        m_mutex.unlock();
        emit frameReady();
    });
}

} // namespace kz::atari
