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
    struct ArtArrival {
        double seconds = 0;
        int updates = 0;
    };
    /// In place of `joins`: from the first update until every tile and figure in the host's view has the
    /// world's own drawing. It gives up after 15 seconds.
    ArtArrival awaitsArt();
    /// Null unless she is in the host's game.
    const Entity* ann() const;

    /// The cell of her level at the top left of `field()`, once she has come to rest.
    QPoint corner() const;

    /// Takes steps to and fro at uneven moments, by stick and by key in turn, and gives the frames from each
    /// to the first picture in which she or the view has moved.
    std::vector<int> framesFromStepToScreen(int steps);
    /// The same for shots, for which she needs a weapon and room on her right.
    std::vector<int> framesFromFireToScreen(int shots);

private:
    void keepUp();

    SharedWorld m_world;
    std::unique_ptr<Host> m_host;
    quint16 m_port = 0;
    double m_nextBeat = 0;
    std::unique_ptr<atari::Network> m_network;
    std::unique_ptr<AtariPlayer> m_atari;
};

/// Pages of 40x20 side by side, each with that many mobs, which all step on every one of 20 ticks a second.
/// The player has the top row to herself, which the beam reaches soonest after a key.
World crowdedWorld(int mobs, int pages = 1);
/// Gives the player a sling that reloads in a quarter of a second.
World armed(World world);
/// The crowd of 32, in nearly as many pictures as an Atari holds: 16 kinds of mob, on 24 kinds of tile.
World gallery();

} // namespace kz::test
