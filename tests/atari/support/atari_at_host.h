#pragma once

#include "atari-client/machine/tcp_network.h"
#include "engine/host/host.h"
#include "engine/sim/game.h"
#include "tests/atari/support/atari_player.h"

namespace kz::test {

/// An Atari that joins a real host over loopback as "ann". The host's clock follows the Atari's, so the pair
/// run far faster than real time.
class AtariAtHost {
public:
    /// `pingMs` is added to the round trip.
    AtariAtHost(SharedWorld world, const atari::Settings& settings, int pingMs = 0,
                const QString& name = "ann");
    ~AtariAtHost();
    Q_DISABLE_COPY_MOVE(AtariAtHost)

    AtariPlayer& atari() { return *m_atari; }
    Host& host() { return *m_host; }
    void stopHost() { m_host.reset(); }
    /// A new game, on the same port.
    void startHost();

    /// True once she is on the screen and the picture has had time to fill in.
    bool joins();
    /// Null unless she is in the host's game.
    const Entity* ann() const;

    /// Takes steps to and fro at uneven moments, and gives the frames from each key to the picture that shows
    /// it.
    std::vector<int> framesFromKeyToGlyph(int steps);

private:
    void keepUp();

    SharedWorld m_world;
    std::unique_ptr<Host> m_host;
    quint16 m_port = 0;
    double m_nextBeat = 0;
    std::unique_ptr<atari::Network> m_network;
    std::unique_ptr<AtariPlayer> m_atari;
};

/// A 40x20 page whose mobs all step on every one of 20 ticks a second. The player has the top row to herself,
/// which the beam reaches soonest after a key.
SharedWorld crowdedWorld(int mobs);

} // namespace kz::test
