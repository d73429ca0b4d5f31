#pragma once

#include "engine/sim/standings.h"
#include "engine/view/cues.h"
#include "engine/view/line_format.h"
#include "engine/view/looks.h"

#include <QHash>

#include <deque>
#include <unordered_map>

namespace kz::stream {

/// What is worked out once for all of a game's players: its looks, its standings, and what has lately been
/// heard and said. Between changes, any number of threads may read it.
class SharedView {
public:
    explicit SharedView(const Board& board);

    /// Call it with each event, soon after it has happened.
    void note(const Event& event, const Board& board);
    /// Call it after each tick and each edit.
    void refresh(const Board& board);

    const Looks& looks() const { return m_looks; }
    /// Empty in format 1.
    const std::vector<Side>& sides() const { return m_sides; }
    /// Each player's NameTag, encoded.
    const QHash<EntityId, QByteArray>& nameTags(bool utf8) const { return m_nameTags[utf8 ? 1 : 0]; }

    /// Cues are numbered as they come. This is the number that the next will have.
    uint64_t cueCount() const { return m_firstCue + m_cues.size(); }
    /// The most important sound for a player, of the recent cues from that number on.
    Sound soundSince(uint64_t cue, const Board& board, EntityId player, const View& view) const;

    /// The part that is due of what a tile has said to the player, or of what the game is about.
    QByteArray hint(const Board& board, EntityId player, LineFormat format) const;
    /// For a client with one line for all news: the banner or the hint if there is one, and else `notice`.
    QByteArray onlyLine(const Board& board, EntityId player, const Phrase& notice, LineFormat format) const;

private:
    struct Hint {
        QString text;
        GameTime since = 0;
    };

    void refreshNameTags(const Board& board);
    void say(EntityId player, const QString& text, GameTime now);
    QByteArray personalHint(EntityId player, GameTime now, LineFormat format) const;

    Looks m_looks;
    std::vector<Side> m_sides;
    /// Each player's id, colour and name, when the tags were made.
    std::vector<std::tuple<EntityId, uint32_t, QString>> m_tagged;
    std::array<QHash<EntityId, QByteArray>, 2> m_nameTags;
    std::deque<std::pair<GameTime, Cue>> m_cues;
    uint64_t m_firstCue = 0;
    std::optional<int> m_countdown;
    std::unordered_map<EntityId, Hint> m_hints;
};

} // namespace kz::stream
