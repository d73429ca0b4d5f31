#pragma once

#include "engine/view/shared_view.h"
#include "engine/view/stream/character_set.h"
#include "engine/view/stream/drawing_set.h"

namespace kz::stream {

/// What a room knows that its game does not. It lasts for one call.
struct RoomNews {
    bool paused = false;
    const Phrase& notice;
    const QByteArray& noticeInAscii;
    const Phrase& fight;
    const QByteArray& fightInAscii;
    std::span<const QByteArray> scores; ///< Empty leaves the table as it was.
};

/// Keeps one player's Scene in step with the game, in the terms of its client's version.
class Camera {
public:
    explicit Camera(int clientVersion = version, Extras extras = {});

    /// The view that the next call of shoot() will show.
    View viewFor(const Scene& scene, const Board& board, EntityId player, const Limits& limits) const;
    /// `scene` is the same one each time, and `actors` includes this player's view.
    void shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits,
               const ActorsByView& actors, const SharedView& shared, const RoomNews& news);
    /// For a player who shares the work with nobody, and hears of no events.
    void shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits);

private:
    /// What one call of shoot() works with.
    struct Subject {
        Scene& scene;
        const Board& board;
        const SharedView& shared;
        EntityId id;
        const Entity& body;
    };

    void limitSight(const Subject& subject);
    void showTiles(const Subject& subject, bool isNewPage);
    void showFigures(const Subject& subject, const ActorsByView& actors, int slotCount);
    /// Returns false if this client is not to see the figure.
    bool dress(const Subject& subject, EntityId id, Figure& figure);
    bool dressThing(const Subject& subject, EntityId id, Figure& figure);
    void showStatus(const Subject& subject, const RoomNews& news);
    void showCounters(const Subject& subject);
    void showLines(const Subject& subject, const RoomNews& news) const;
    void showLists(const Subject& subject);
    void showSound(const Subject& subject);
    void showCharacters(const Subject& subject);
    uint8_t drawingOf(const Subject& subject, DrawingSet::Of kind, int index);

    bool m_isFirstVersion;
    Extras m_extras;
    LineFormat m_format;
    DrawingSet m_drawings;
    std::optional<CharacterSet> m_characters; ///< In place of the drawings.
    std::optional<View> m_sight;              ///< What an Atari would show, where nobody may see more.
    SharedWorld m_world;
    std::optional<int> m_team;
    std::optional<uint64_t> m_nextCue;
    std::optional<SharedView> m_alone;
};

} // namespace kz::stream
