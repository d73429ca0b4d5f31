#pragma once

#include "engine/view/line_format.h"
#include "engine/view/looks.h"
#include "engine/view/stream/scene.h"
#include "engine/wire/stream/string_codec.h"

#include <bitset>
#include <map>

namespace kz::stream {

/// Pointing right.
Sprite spriteOf(const World& world, const Appearance& appearance, const QByteArray& name = {});

/// The drawings of one world that one client has been given, and the numbers by which it knows them. They
/// are kept among the strings of the Scene, which is the same one each time.
class DrawingSet {
public:
    enum class Of : uint8_t { Player, Mob, Item, Weapon };

    explicit DrawingSet(Extras extras) : m_extras(extras) {}

    /// Forgets them all, for a new world or a new team.
    void clear(Scene& scene);
    /// Call it before each round of the calls below.
    void startScene() { ++m_sceneNumber; }
    /// A player's index is its colour number. 0 if the client can keep no more.
    uint8_t numberOf(Of kind, int index, const Looks& looks, Scene& scene);
    /// Adds those of the scene's tiles.
    void addTiles(const Looks& looks, int ownColour, Scene& scene);

private:
    struct Given {
        uint8_t number = 0;
        int64_t lastScene = 0;
    };

    uint8_t freeNumber();
    Sprite named(const World& world, const std::pair<Appearance, QString>& thing) const;

    Extras m_extras;
    std::map<std::pair<Of, int>, Given> m_figures;
    std::bitset<firstFigureDrawing> m_tiles;
    int64_t m_sceneNumber = 0;
};

} // namespace kz::stream
