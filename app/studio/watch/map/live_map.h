#pragma once

#include "app/studio/map/map_view.h"
#include "app/studio/watch/map/debug_overlay.h"
#include "app/studio/watch/model/frame_source.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kz {

class EntityCard;
class LocalPlayer;
class WatchCamera;

/// The model's game, through the camera. It does no work while it is out of sight.
class LiveMap : public MapView {
    Q_OBJECT

public:
    /// A labelled part of a level, such as what one client's screen shows.
    struct Outline {
        int level = 0;
        Area area;
        QString label;

        bool operator==(const Outline&) const = default;
    };

    /// A level is shown whole unless its cells would be smaller than if the window had `mostRows` of them.
    struct Audience {
        int mostRows = 0;
    };

    LiveMap(GameModel& model, WatchCamera& camera, LocalPlayer& player, QWidget* parent = nullptr);
    /// The game alone, with no captions, controls or marks of the Studio's.
    LiveMap(GameModel& model, WatchCamera& camera, Audience audience);

    /// What is shown, dimmed, while there is no game.
    void setIdleWorld(const SharedWorld& world);
    void setDebugOverlay(bool shown);
    void setMobNames(bool shown);
    void setOutline(const std::optional<Outline>& outline);
    const std::optional<Outline>& outline() const { return m_outline; }

    /// The living entity drawn at or next to a point.
    std::optional<EntityId> entityAt(QPointF point) const;
    /// Where a living entity is drawn now. `nullopt` if it is not on the level shown.
    std::optional<QRectF> rectOfEntity(EntityId id) const;

    /// "4, 2 · Floor · Key". Empty off the level.
    QString describeHoveredCell() const;

protected:
    void paintOverMap(QPainter& painter) override;
    void mapPressed(QMouseEvent* event) override;
    void mapMoved(QMouseEvent* event) override;
    void mapReleased(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    LiveMap(GameModel& model, WatchCamera& camera, QWidget* parent);

    void take(Continuity continuity);
    void catchUp();
    void showLevel();
    void leaveSpaceForMatch();
    QFont captionFont() const;
    void predict();
    void predictShot(const Shot& shot);
    std::optional<EntityId> predictedEntity() const;
    void lookAt(Cell cell);
    bool showsAllLegibly() const;
    double closeCellSize() const;
    bool keepSubjectInView(qint64 elapsedMs);
    void wake();
    void animate();
    /// Returns where its label is.
    QRect paintOutline(QPainter& painter) const;
    MapMoment moment() const;

    GameModel& m_model;
    WatchCamera& m_camera;
    std::optional<Audience> m_audience;
    const LocalPlayer* m_player = nullptr; ///< Null for an audience, as is the card.
    EntityCard* m_card = nullptr;
    SharedWorld m_idleWorld;
    SharedWorld m_world; ///< The world that m_level is an index into.
    int m_level = 0;
    Pool<ChangedCell> m_changedCells; ///< Those that terrain() has.
    Motion m_motion;
    EntityPainter m_entities;
    DebugOverlay m_overlay;
    std::optional<Outline> m_outline;
    bool m_debugging = false;
    bool m_mobNames = true;
    bool m_stale = true; ///< Frames came while it was out of sight.
    bool m_cut = true;   ///< The camera goes to its subject at once.
    /// The tick, the pause, the notice and the announcement.
    std::tuple<Tick, bool, QString, QString> m_drawn;
    QElapsedTimer m_clock;
    QTimer m_animation;
    qint64 m_lastAnimated = 0;
    Cell m_marked;
    qint64 m_markedUntil = 0;
    std::optional<QPointF> m_pressed;
    bool m_pressedNothing = false;
    bool m_dragging = false;
};

} // namespace kz
