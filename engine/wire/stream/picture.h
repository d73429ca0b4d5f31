#pragma once

#include "engine/sim/minds/bot_mind.h"

#include <QList>

namespace kz::stream {

/// Tiles 0 to 4 are the terrains.
inline constexpr uint8_t portalTile = 5;
inline constexpr int maxLineLength = 39;

enum Line : uint8_t { NoticeLine, LevelLine, FightLine, FirstScoreLine, LineCount = FirstScoreLine + 9 };

constexpr uint8_t lookOf(Threat threat, Glyph glyph)
{
    return static_cast<uint8_t>(static_cast<int>(threat) << 6 | static_cast<int>(glyph));
}

/// An entity as a player is told of it.
struct Figure {
    bool present = false;
    uint8_t x = 0; ///< From the view's top left.
    uint8_t y = 0;
    uint8_t look = 0;
    uint8_t health = 0; ///< Per cent.

    Cell cell() const { return {x, y}; }
    Threat threat() const { return static_cast<Threat>(std::min(look >> 6, 2)); }

    auto operator<=>(const Figure&) const = default;
};

struct View {
    int level = 0;
    Area area;

    bool operator==(const View&) const = default;
};

struct Status {
    bool alive = false;
    bool paused = false;
    uint16_t health = 0;
    uint16_t kills = 0;
    uint16_t deaths = 0;
    uint8_t streak = 0;
    uint8_t stepsPerSecond = 0;
    uint8_t tickRate = 0;

    bool operator==(const Status&) const = default;
};

struct TextLine {
    QByteArray text;
    bool complete = true;

    bool operator==(const TextLine&) const = default;
};

/// All that a player's client knows. Copies share their tiles and text.
struct Picture {
    View view;
    QByteArray tiles;            ///< The view's, row by row.
    std::vector<Figure> figures; ///< By slot; slot 0 is the player.
    Status status;
    QList<TextLine> lines = QList<TextLine>(LineCount);

    /// The terrain of a cell of the view. A portal is floor, and all outside is wall.
    Terrain terrainAt(Cell cell) const;
    std::optional<Cell> self() const;
    /// Where a step would take the player, as far as a client can tell.
    Cell afterStep(Cell from, Direction direction) const;

    bool operator==(const Picture&) const = default;
};

} // namespace kz::stream
