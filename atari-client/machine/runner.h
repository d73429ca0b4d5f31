#pragma once

#include "atari-client/machine/machine.h"

#include <QMutex>
#include <QThread>

namespace kz::atari {

/// How the machine stood after a frame.
struct Frame {
    Screen screen;
    Counters counters;
    Sound sound;
    double seconds = 0;
    /// Over the last half second.
    double cpuLoad = 0;
    bool isStreaming = false;
    /// Empty while it runs.
    QString stopReason;
};

/// Plays a machine in real time, on real sockets and on a thread of its own. No call waits for the machine.
///
///     Runner runner;
///     connect(&runner, &Runner::frameReady, pane, [&] { pane->show(runner.frame()->screen.image()); });
///     runner.start(Xex::read(path));
///     runner.post([](Machine& atari) { atari.pressKey(Key::Space); });
class Runner : public QObject {
    Q_OBJECT

public:
    using Action = std::function<void(Machine&)>;

    explicit Runner(QObject* parent = nullptr);
    ~Runner() override;

    /// Boots a new machine in place of any other. A program with an error gives `stopped`.
    void start(const Xex& program, const Settings& settings = {});
    /// Switches the machine off, which closes its connections. The last frame stays.
    void stop();
    /// Runs the action on the machine's thread, between two frames and in order. Dropped while it is off.
    void post(Action action);
    /// Runs the action on the machine's thread after every frame, for whoever must not miss one.
    void setFrameHook(Action action);
    /// Sends later connections here, whatever address the program asks for. An empty host ends that.
    void redirect(const QString& host, quint16 port);

    /// The newest frame, blank before the first. Never null.
    std::shared_ptr<const Frame> frame() const;

signals:
    /// A busy receiver gets one signal for all the frames that it missed.
    void frameReady();
    void stopped(const QString& reason);
    /// The FujiNet has made a connection from this port.
    void connected(quint16 localPort);

private:
    class Player;

    void publish(std::shared_ptr<const Frame> newest);

    QThread m_thread;
    Player* m_player;
    mutable QMutex m_mutex;
    std::shared_ptr<const Frame> m_frame = std::make_shared<Frame>();
    bool m_isAnnounced = false;
};

} // namespace kz::atari
