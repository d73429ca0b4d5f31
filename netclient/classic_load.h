#pragma once

#include "engine/sim/random.h"
#include "netclient/link.h"

namespace kz {

/// Long clients that move and poll without pause, and rejoin when killed. It suits any KillZone server.
class ClassicLoad : public QObject {
    Q_OBJECT

public:
    ClassicLoad(const Address& address, int players);
    ~ClassicLoad() override;

    /// How many times a move and then a poll have been answered.
    qint64 rounds() const { return m_rounds; }

signals:
    void lost(const QString& cause);

private:
    struct Player;

    void take(Player& player, const QByteArray& bytes);

    std::vector<std::unique_ptr<Player>> m_players;
    Random m_random;
    qint64 m_rounds = 0;
};

} // namespace kz
