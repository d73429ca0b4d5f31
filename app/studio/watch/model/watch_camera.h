#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "engine/view/director.h"

namespace kz {

class GameModel;

/// Decides which level is shown and who is kept in view. The map does the moving.
class WatchCamera : public QObject {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Free, Follow, Action };

    explicit WatchCamera(const GameModel& model, QObject* parent = nullptr);

    Mode mode() const { return m_mode; }
    /// Valid in the model's world, if it has one.
    int level() const { return m_level; }
    /// Whom to keep in view. `nullopt` while they are dead or gone: the camera then waits where it is.
    std::optional<EntityId> subject() const;
    /// The entity that the camera follows, alive or dead.
    std::optional<EntityId> target() const { return m_subject; }
    const QString& targetName() const { return m_name; }
    /// What the camera is doing, in words. Empty while it is free.
    QString caption() const;

    void release();
    void follow(EntityId id);
    /// Follows the next player, or with -1 the one before.
    void followNext(int step = 1);
    void findAction();
    /// These release the camera.
    void showLevel(int index);
    void lookAt(int index, Cell cell);

signals:
    /// Its mode, level or subject has changed.
    void changed();
    void lookedAt(kz::Cell cell);

private:
    void track(Continuity continuity);
    void direct();
    void aim(EntityId id);

    const GameModel& m_model;
    Mode m_mode = Mode::Free;
    int m_level = 0;
    SharedWorld m_world; ///< The world that m_level is an index into.
    std::optional<EntityId> m_subject;
    QString m_name; ///< The subject's, to find a player again who left and came back.
    Director m_director;
};

} // namespace kz
