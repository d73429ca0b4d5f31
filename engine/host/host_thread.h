#pragma once

#include "engine/host/host_options.h"
#include "engine/host/mailbox.h"
#include "engine/host/public_address.h"
#include "engine/host/tap_queue.h"

#include <QThread>

namespace kz {

class Host;

/// A Host on a thread of its own, so that nothing on the caller's thread can stall the game. Commands are
/// queued to it; to see the game, connect as a spectator. Destroying this stops the host.
class HostThread : public QObject {
    Q_OBJECT

public:
    explicit HostThread(QObject* parent = nullptr);
    ~HostThread() override;

    /// Stops any game that is running, and returns once the new one is listening or has failed to.
    std::optional<ListenError> start(const std::vector<RoomPlan>& rooms, const HostOptions& options);
    std::optional<ListenError> start(const SharedWorld& world, const HostOptions& options)
    {
        return start(std::vector{RoomPlan{usualRoomName, {world}}}, options);
    }
    void stop();
    bool isRunning() const { return !m_listeners.empty(); }
    const std::vector<Listener>& listeners() const { return m_listeners; }

    /// Runs a command on the host's thread, if there is a host by then.
    void post(std::function<void(Host&)> command);
    /// The same, and returns when it has run.
    void call(const std::function<void(Host&)>& command);

    void setWorld(const SharedWorld& world);
    void setPaused(bool paused);
    void step();
    /// Emits tapped() now for the beats that are waiting.
    void deliverTapped();

signals:
    void troubled(const QString& message);
    void mended(const QString& trouble);
    void noted(const QString& message);
    void reported(const kz::OutreachNews& news);
    void addressChanged(const kz::PublicAddress& address);
    void tapped(const kz::TappedBeat& beat);

private:
    void runAndWait(const std::function<void()>& work);

    QThread m_thread;
    TapQueue m_tapped;
    Mailbox m_toOwner;
    Mailbox m_toHost;             ///< Lives on the thread.
    std::unique_ptr<Host> m_host; ///< Touched only there.
    std::vector<Listener> m_listeners;
};

} // namespace kz
