#pragma once

#include "app/studio/watch/model/combat_log.h"
#include "app/studio/watch/model/frame_source.h"
#include "app/studio/watch/model/traffic_history.h"
#include "engine/view/announcements.h"
#include "engine/view/world_looks.h"

#include <QPointer>

namespace kz {

/// The game that Watch shows, at the moment that it shows, and what the user has picked in it. Every panel
/// reads this, and none knows where the frames come from.
class GameModel : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Clears the model, and follows the source from its next frame on.
    void setSource(FrameSource* source);
    /// For a source that is standing still on a frame, and so will not send it.
    void takePresentFrame() { take(Continuity::NewGame); }
    const FrameSource* source() const { return m_source; }

    bool hasGame() const { return m_view.world != nullptr; }
    const GameView& view() const { return m_view; }
    const WorldLooks& looks() const { return m_looks; }
    /// Why no frames are coming; empty while they are.
    const QString& message() const { return m_message; }
    /// "Host: Pizza is here", for as long as it should stay in sight. Otherwise empty.
    QString announcement() const { return m_announcements.isShowing() ? m_announcements.text() : QString(); }
    CombatLog& log() { return m_log; }
    const CombatLog& log() const { return m_log; }
    const TrafficHistory& traffic() const { return m_traffic; }
    /// Null unless the game is hosted here.
    const WireTap* tap() const { return m_source ? m_source->tap() : nullptr; }

    /// These are null if there is none.
    const Body* body(std::optional<EntityId> id) const;
    const ClientInfo* client(std::optional<ClientId> id) const;
    const ClientInfo* clientOf(EntityId player) const;

    /// Selecting a player selects its client, and the other way round.
    void selectEntity(std::optional<EntityId> id);
    void selectClient(std::optional<ClientId> id);
    std::optional<EntityId> selectedEntity() const { return m_selectedEntity; }
    std::optional<ClientId> selectedClient() const { return m_selectedClient; }

signals:
    /// After each frame, and as NewGame when the model is cleared.
    void changed(kz::Continuity continuity);
    void messageChanged();
    void selectionChanged();

private:
    void take(Continuity continuity);
    void clear(const QString& why);
    void forget();
    void recall(Tick before);
    void setMessage(const QString& text);
    void select(std::optional<EntityId> entity, std::optional<ClientId> owner);

    QPointer<FrameSource> m_source;
    GameView m_view;
    WorldLooks m_looks;
    QString m_message;
    Announcements m_announcements;
    CombatLog m_log;
    TrafficHistory m_traffic;
    std::optional<EntityId> m_selectedEntity;
    QString m_selectedName; ///< Tells the selected entity from a later one with its id.
    std::optional<ClientId> m_selectedClient;
};

} // namespace kz
