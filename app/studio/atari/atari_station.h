#pragma once

#include "app/studio/atari/input_feeder.h"
#include "app/studio/atari/memory_use.h"
#include "app/studio/atari/speaker.h"
#include "atari-client/machine/runner.h"
#include "atari-client/program/client_view.h"
#include "atari-client/program/program_file.h"
#include "netclient/address.h"

namespace kz {

/// What has been read from the running machine, besides its picture.
struct AtariReadings {
    std::optional<atari::ClientState> client; ///< `nullopt` unless the program is our client.
    double updatesPerSecond = 0;
    MemoryUse memory{};
    QString stopReason;
};

/// The Studio's Atari: which program it has, and which game it is in. The machine runs on its own thread, and
/// no call waits for it.
class AtariStation : public QObject {
    Q_OBJECT

public:
    explicit AtariStation(QObject* parent = nullptr);
    ~AtariStation() override;

    /// These boot it afresh if it is on.
    void setProgram(const atari::ProgramFile& program);
    void setSettings(const atari::Settings& settings);
    const atari::ProgramFile& program() const { return m_program; }
    const atari::Settings& settings() const { return m_settings; }
    bool runsOurClient() const;

    /// Where the program is sent. If it has joined or is idle, it follows at once.
    void setGame(const std::optional<Address>& game);
    const std::optional<Address>& game() const { return m_game; }

    /// Boots into the game. Any other program than our client is only connected, and asks for a name itself.
    void join(const QString& name);
    /// Boots to the title.
    void leave();
    bool hasJoined() const { return m_name.has_value(); }

    /// Switches it on, or off if nobody has used it since it booted.
    void setInSight(bool inSight);
    void pressReset();
    void setPlugged(bool plugged);
    void setInput(const AtariInput& input);

    std::shared_ptr<const atari::Frame> frame() const { return m_runner.frame(); }
    AtariReadings readings() const;
    Speaker& speaker() { return m_speaker; }

signals:
    void booted();
    void frameReady();
    /// It could not boot, or has stopped.
    void failed(const QString& cause);
    /// The FujiNet has made a connection from this port.
    void connected(quint16 localPort);

private:
    class Probe;

    void boot();
    void rebootIfOn();

    atari::ProgramFile m_program;
    atari::Settings m_settings;
    std::optional<Address> m_game;
    std::optional<Address> m_bootedFor;
    std::optional<QString> m_name;
    bool m_isOn = false;
    bool m_isInUse = false;
    bool m_isPlugged = true;
    std::shared_ptr<Probe> m_probe; ///< One for each boot, shared with the machine's thread.
    Speaker m_speaker;
    atari::Runner m_runner;
};

} // namespace kz
