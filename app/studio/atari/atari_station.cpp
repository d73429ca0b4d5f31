#include "app/studio/atari/atari_station.h"

#include "atari-client/program/client_file.h"
#include "atari-client/program/remembered_name.h"

namespace kz {

using atari::Machine;

namespace {

/// Switching off says nothing to the host, which would keep the body for a resume. ESC does.
void leaveGame(Machine& machine)
{
    constexpr int framesToSayBye = 30;
    if (const auto client = atari::clientState(machine);
        client && client->link != atari::ClientState::Link::None) {
        machine.type("\x1b\x1b");
        machine.runFrames(framesToSayBye);
    }
}

} // namespace

/// Does the station's work between frames. Only readings() is for another thread.
class AtariStation::Probe {
public:
    explicit Probe(atari::Xex program) : m_program(std::move(program)) {}

    void afterFrame(Machine& machine)
    {
        feeder.feed(machine);
        AtariReadings newest = readings();
        newest.client = atari::clientState(machine);
        newest.stopReason = machine.stopReason();
        if (!m_survey)
            m_survey.emplace(m_program, machine);
        const double elapsed = machine.seconds() - m_countedAt;
        if (elapsed >= 1 || m_countedAt == 0) {
            // RESET sets the client's count back.
            const int64_t updates = newest.client ? newest.client->updates : 0;
            const int64_t more = std::max<int64_t>(0, updates - std::exchange(m_updates, updates));
            newest.updatesPerSecond = static_cast<double>(more) / elapsed;
            newest.memory = m_survey->look(machine);
            m_countedAt = machine.seconds();
        }
        const QMutexLocker lock(&m_mutex);
        m_readings = newest;
    }

    AtariReadings readings() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_readings;
    }

    InputFeeder feeder;

private:
    atari::Xex m_program;
    std::optional<MemorySurvey> m_survey;
    double m_countedAt = 0;
    int64_t m_updates = 0;
    mutable QMutex m_mutex;
    AtariReadings m_readings;
};

AtariStation::AtariStation(QObject* parent)
    : QObject(parent)
    , m_program(atari::ProgramFile::of(atari::builtInClient()))
    , m_settings{.card = atari::usualCard()}
    , m_probe(std::make_shared<Probe>(atari::Xex()))
{
    connect(&m_runner, &atari::Runner::frameReady, this, &AtariStation::frameReady);
    connect(&m_runner, &atari::Runner::stopped, this, [this] {
        // The signal may come from a machine that has since been replaced.
        if (const QString reason = readings().stopReason; !reason.isEmpty())
            emit failed(reason);
    });
    connect(&m_runner, &atari::Runner::connected, this, &AtariStation::connected);
}

AtariStation::~AtariStation() = default;

void AtariStation::setProgram(const atari::ProgramFile& program)
{
    m_program = program;
    rebootIfOn();
}

void AtariStation::setSettings(const atari::Settings& settings)
{
    m_settings = settings;
    rebootIfOn();
}

bool AtariStation::runsOurClient() const
{
    return atari::settingsOf(m_program.bytes).has_value();
}

void AtariStation::setGame(const std::optional<Address>& game)
{
    m_game = game;
    // A host that stops may well come back, and the client waits for it by itself.
    if (!game || game == m_bootedFor)
        return;
    if (hasJoined() || !m_isInUse)
        rebootIfOn();
    else if (!runsOurClient())
        m_runner.redirect(game->host, game->port);
}

void AtariStation::join(const QString& name)
{
    m_name = name;
    boot();
}

void AtariStation::leave()
{
    m_name.reset();
    boot();
}

void AtariStation::setInSight(bool inSight)
{
    if (inSight && !m_isOn) {
        boot();
    } else if (!inSight && !m_isInUse) {
        m_runner.stop();
        m_isOn = false;
    }
}

void AtariStation::pressReset()
{
    m_runner.post([](Machine& machine) { machine.pressReset(); });
}

void AtariStation::setPlugged(bool plugged)
{
    m_isPlugged = plugged;
    m_runner.post([plugged](Machine& machine) { machine.setPlugged(plugged); });
}

void AtariStation::setInput(const AtariInput& input)
{
    m_isInUse = true;
    m_runner.post([probe = m_probe, input](Machine& machine) {
        probe->feeder.push(input);
        probe->feeder.feed(machine);
    });
}

AtariReadings AtariStation::readings() const
{
    return m_probe->readings();
}

void AtariStation::rebootIfOn()
{
    if (m_isOn)
        boot();
}

void AtariStation::boot()
{
    const Address game = m_game.value_or(Address());
    atari::Xex xex = m_program.xex;
    QString fault;
    if (runsOurClient() && m_game) {
        // Given a room, the client would join it unasked, under the name that it remembers.
        const auto patched = atari::patchClient(
            m_program.bytes, {game.host, game.port, m_name.value_or(""), m_name ? game.room : QString()});
        fault = patched.error;
        if (fault.isEmpty())
            xex = atari::Xex::parse(patched.file);
        else if (!std::exchange(m_name, std::nullopt))
            fault.clear();
    }
    if (m_isOn)
        m_runner.post(leaveGame);
    m_bootedFor = m_game;
    m_isOn = true;
    m_isInUse = hasJoined();
    m_probe = std::make_shared<Probe>(xex);

    // The old machine must be gone before the new probe could see it.
    m_runner.stop();
    m_runner.setFrameHook([this, probe = m_probe](Machine& machine) {
        probe->afterFrame(machine);
        m_speaker.play(machine.sound(), machine.settings().video);
    });
    // Our client may still connect to an address that is typed into it.
    m_runner.redirect(runsOurClient() ? QString() : game.host, game.port);
    m_runner.start(xex, m_settings);
    if (!m_isPlugged)
        setPlugged(false);
    emit booted();
    if (!fault.isEmpty())
        emit failed(fault);
}

} // namespace kz
