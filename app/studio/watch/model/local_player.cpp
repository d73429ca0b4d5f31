#include "app/studio/watch/model/local_player.h"

#include "app/studio/watch/model/game_model.h"
#include "app/studio/widgets/focus.h"
#include "engine/sim/rules/weapons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>

namespace kz {
namespace {

constexpr int firstRepeatMs = 190;
constexpr int repeatMs = 100;
constexpr int triggerMs = 20;

std::optional<Direction> directionOf(int key)
{
    switch (key) {
    case Qt::Key_Up:
    case Qt::Key_W: return Direction::Up;
    case Qt::Key_Down:
    case Qt::Key_S: return Direction::Down;
    case Qt::Key_Left:
    case Qt::Key_A: return Direction::Left;
    case Qt::Key_Right:
    case Qt::Key_D: return Direction::Right;
    default: return std::nullopt;
    }
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QString adviceWhenDead(const Body& body, int secondsToRespawn)
{
    if (body.isOut())
        return body.score.deaths == 0 ? "This match has begun. You play in the next."
                                      : "You are out until the next match.";
    return secondsToRespawn > 0 ? QString("You are down. You can come back in %1.").arg(secondsToRespawn)
                                : "You are down. Press Enter to come back.";
}

} // namespace

LocalPlayer::LocalPlayer(const GameModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&m_repeat, &QTimer::timeout, this, &LocalPlayer::repeat);
    connect(&m_trigger, &QTimer::timeout, this, &LocalPlayer::fire);
    connect(&m_client, &PlayerClient::updated, this, &LocalPlayer::moved);
    connect(&m_client, &PlayerClient::lost, this, [this](const QString& cause) { m_trouble = cause; });
    connect(&model, &GameModel::changed, this, [this](Continuity continuity) {
        // In a new game its body is a new one, even if it has the same id.
        if (continuity == Continuity::NewGame)
            m_entity.reset();
        findBody();
    });
    connect(&model, &GameModel::changed, this, &LocalPlayer::listen);
    connect(&model, &GameModel::messageChanged, this, &LocalPlayer::findBody);
}

void LocalPlayer::join(const QString& name)
{
    const auto address = m_model.source() && m_model.hasGame() ? m_model.source()->address() : std::nullopt;
    m_playing = address.has_value();
    m_hasStepped = false;
    m_trouble.clear();
    if (address)
        m_client.open(*address, name);
    emit playingChanged(m_playing);
}

void LocalPlayer::leave()
{
    if (!std::exchange(m_playing, false))
        return;
    m_client.close();
    m_entity.reset();
    letGo();
    emit playingChanged(false);
}

bool LocalPlayer::isSteering() const
{
    return m_playing && m_model.source() && m_model.source()->isPresent();
}

void LocalPlayer::letGo()
{
    m_held.clear();
    m_trigger.stop();
}

void LocalPlayer::findBody()
{
    if (!m_playing)
        return;
    if (!m_model.hasGame() || !m_model.source()->address())
        return leave();
    if (!isSteering())
        return letGo();
    const ClientInfo* own = m_model.client(m_client.clientId());
    const Body* body = own && m_client.isJoined() ? m_model.body(own->player) : nullptr;
    if (!body)
        return;
    m_bodyName = body->name;
    if (std::exchange(m_entity, own->player) != own->player)
        emit appeared(*m_entity);
}

std::optional<EntityId> LocalPlayer::entity() const
{
    const Body* body = m_model.body(m_entity);
    return isSteering() || (body && body->name == m_bodyName) ? m_entity : std::nullopt;
}

void LocalPlayer::listen()
{
    constexpr int leastMs = 2500;
    constexpr int msALetter = 50;
    for (const Event& event : m_model.view().events) {
        if (event.type == EventType::Says && event.subject.id == m_entity) {
            m_said = event.text;
            m_saidUntil.setRemainingTime(leastMs + msALetter * m_said.size());
        }
    }
}

std::optional<std::pair<int, Cell>> LocalPlayer::prediction() const
{
    const auto cell = m_client.isJoined() ? m_client.predictedCell() : std::nullopt;
    return cell ? std::optional(std::pair(m_client.picture().view.level, *cell)) : std::nullopt;
}

QString LocalPlayer::advice() const
{
    if (!m_playing)
        return {};
    if (!isSteering())
        return "This is the past, and your player is still in the game. Press End to go back to it.";
    if (!m_client.isJoined())
        return m_trouble.isEmpty() ? "Joining…" : m_trouble;
    const GameView& view = m_model.view();
    if (!m_model.hasGame() || view.match.phase == Phase::Results)
        return {};
    if (const Body* body = m_model.body(m_entity); body && !body->alive)
        return adviceWhenDead(*body, m_client.picture().counters.secondsToRespawn);
    if (!m_saidUntil.hasExpired())
        return m_said;
    if (m_hasStepped)
        return {};
    const World& world = *view.world;
    const QString keys =
        QString(world.player.keepsMoving ? "Arrows or W A S D turn." : "Arrows or W A S D move.") +
        (!world.weapons.empty()     ? " Space fires."
         : world.player.keepsMoving ? ""
                                    : " Walk into someone to attack.");
    // The countdown says what the game is about.
    return world.about.isEmpty() || view.match.phase == Phase::Countdown ? keys : world.about + '\n' + keys;
}

void LocalPlayer::press(Direction direction)
{
    m_held.push_back(direction);
    m_hasStepped = true;
    m_client.step(direction);
    m_repeat.start(firstRepeatMs);
}

void LocalPlayer::repeat()
{
    if (m_held.empty())
        return m_repeat.stop();
    // A held key must not queue up steps that would go on after it is let go.
    const int limit = m_client.picture().status.stepsPerSecond;
    m_client.step(m_held.back());
    m_repeat.start(std::max(repeatMs, limit > 0 ? (999 + limit) / limit : 0));
}

void LocalPlayer::fire()
{
    const Body* body = m_model.body(m_entity);
    const auto place = prediction();
    if (!m_client.fire() || !body || !place)
        return;
    const auto weapon = weaponOf(Links(*m_model.view().world), *body);
    if (weapon && place->first == body->level)
        emit fired({.present = true,
                    .weapon = static_cast<uint8_t>(*weapon),
                    .level = body->level,
                    .cell = place->second,
                    .heading = m_client.predictedFacing().value_or(body->facing),
                    .owner = {.player = m_entity, .team = body->team}});
}

void LocalPlayer::steerFrom(QWidget* map)
{
    m_map = map;
    qApp->installEventFilter(this);
}

bool LocalPlayer::claimKeyboard(const QObject* receiver, const QKeyEvent& event)
{
    if (receiver == m_map)
        return true;
    const QWidget* workspace = m_map && m_map->isVisible() ? workspaceOf(m_map) : nullptr;
    if (!workspace || !workspace->isAncestorOf(qobject_cast<const QWidget*>(receiver)) ||
        event.type() == QEvent::KeyRelease)
        return false;
    // A field passes on to its parents the keys that it has no use for, and Enter once it has acted on it.
    const bool isPassedOn =
        receiver != QApplication::focusWidget() && (event.type() == QEvent::KeyPress || !isEnter(event));
    if (isTyping() && !isPassedOn)
        return false;
    m_map->setFocus();
    return true;
}

bool LocalPlayer::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && watched == m_map)
        letGo();
    if ((type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease) ||
        !isSteering())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto direction = directionOf(key->key());
    const bool respawns = isEnter(*key);
    const bool fires = key->key() == Qt::Key_Space;
    const bool isChange = type != QEvent::ShortcutOverride && !key->isAutoRepeat();
    if (isChange && direction)
        std::erase(m_held, *direction);
    if (isChange && fires)
        m_trigger.stop();
    if ((!direction && !respawns && !fires) || (key->modifiers() & ~Qt::KeypadModifier) ||
        !claimKeyboard(watched, *key))
        return false;
    event->accept();
    if (!isChange || type != QEvent::KeyPress)
        return true;
    if (direction) {
        press(*direction);
    } else if (fires && m_client.picture().status.alive) {
        fire();
        m_trigger.start(triggerMs);
    } else {
        m_client.respawn();
    }
    return true;
}

} // namespace kz
