#pragma once

#include "engine/sim/things.h"
#include "engine/wire/game_view.h"
#include "netclient/player_client.h"

#include <QDeadlineTimer>
#include <QPointer>

class QKeyEvent;

namespace kz {

class GameModel;

/// The user as a player of the game that is shown: a stream client, steered from the keyboard.
class LocalPlayer : public QObject {
    Q_OBJECT

public:
    explicit LocalPlayer(const GameModel& model, QObject* parent = nullptr);

    /// Does nothing unless the game can be joined.
    void join(const QString& name);
    void leave();
    bool isPlaying() const { return m_playing; }
    /// It is playing, and the picture is not rewound.
    bool isSteering() const;
    void setLink(const LinkProfile& profile) { m_client.setLink(profile); }

    /// While the user is steering, takes the keys that steer from `map`, ahead of any shortcut. One that is
    /// pressed in a panel beside it brings the keyboard back to the map, unless it is being typed there.
    void steerFrom(QWidget* map);

    ClientId clientId() const { return m_client.clientId(); }
    /// Its body in the model. At a moment before it joined, it has none.
    std::optional<EntityId> entity() const;
    /// Its level and cell, counting steps that the host has yet to answer.
    std::optional<std::pair<int, Cell>> prediction() const;
    /// What the player should do next, what a tile has just said to it, or what is wrong. Empty when not
    /// playing.
    QString advice() const;

signals:
    void playingChanged(bool playing);
    /// It has a body in the model for the first time, or a new one.
    void appeared(kz::EntityId id);
    /// The prediction may have changed.
    void moved();
    /// Fire has been sent, and this is the shot that the host should make of it.
    void fired(const kz::Shot& shot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool claimKeyboard(const QObject* receiver, const QKeyEvent& event);
    void findBody();
    void listen();
    void letGo();
    void press(Direction direction);
    void repeat();
    void fire();

    const GameModel& m_model;
    QPointer<QWidget> m_map;
    PlayerClient m_client;
    bool m_playing = false;
    bool m_hasStepped = false;
    QString m_trouble;
    QString m_said;
    QDeadlineTimer m_saidUntil;
    std::optional<EntityId> m_entity;
    QString m_bodyName;            ///< In the past, its id may have been somebody else's.
    std::vector<Direction> m_held; ///< The last one pressed wins.
    QTimer m_repeat;
    QTimer m_trigger; ///< Runs while Space is held.
};

} // namespace kz
