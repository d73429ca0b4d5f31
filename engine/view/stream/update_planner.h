#pragma once

#include "engine/view/stream/scene.h"
#include "engine/wire/stream/update.h"

namespace kz::stream {

/// The host's copy of a client's picture, with whom each slot stands for.
struct Mirror {
    Picture picture;
    std::vector<EntityId> ids;
    uint8_t tick = 0;
    uint8_t lastInput = 0;
};

/// Chooses what goes into each update for one player: the most urgent changes that fit, where waiting adds
/// urgency.
class UpdatePlanner {
public:
    /// A payload of at most `space` bytes that takes `mirror` towards `scene`, and has been applied to it.
    QByteArray plan(Mirror& mirror, const Scene& scene, const UpdateHeader& header, int slotCount, int space);

private:
    struct Change {
        enum Kind : uint8_t {
            OfFigure,
            OfTerrain,
            OfStatus,
            OfMatch,
            OfCounters,
            OfWeapon,
            OfSound,
            OfString
        };

        Kind kind = OfFigure;
        uint32_t key = 0; ///< An actor's id, or a number that none has.
        int rank = 0;     ///< The lowest goes first.
        int index = 0;    ///< A string's, or a slot; 0 for a figure that has no slot yet.
        Figure to;
        int waited = 0;
        Record record = Record::Text;
        const QByteArray* string = nullptr; ///< In the scene.
    };

    void listFigureChanges(const Mirror& mirror, const Scene& scene, int slotCount);
    void listOtherChanges(Picture& picture, const Scene& scene, bool mayMendTiles);
    void listStringChanges(const Mirror& mirror, const Scene& scene);
    void listIfWrong(const TextLine& shown, StringId id, const QByteArray& wanted, int rank);
    void sortByUrgency();
    /// Writes the change, or books it if it is a figure's, and returns the bytes that this took.
    int place(Change& change, UpdateWriter& writer, Mirror& mirror, const Scene& scene, int slotCount,
              int space);

    std::vector<Change> m_changes;
    std::vector<Change> m_chosenFigures;
    std::vector<std::pair<uint32_t, int>>
        m_waits; ///< By key: the updates that each change has been left out of.
    int m_nextFreeSlot = 1;
    bool m_figuresWait = false;
};

} // namespace kz::stream
