#pragma once

#include "engine/sim/minds/bot_mind.h"
#include "engine/wire/stream/codes.h"

#include <QList>
#include <QMap>

namespace kz::stream {

/// The shape is a Glyph, an ItemShape or a Direction, by the class.
template <typename Shape>
constexpr uint8_t lookOf(LookClass lookClass, Shape shape)
{
    return static_cast<uint8_t>(static_cast<int>(lookClass) | static_cast<int>(shape));
}

constexpr uint8_t lookOf(Threat threat, Glyph glyph)
{
    return static_cast<uint8_t>(static_cast<int>(threat) << 6 | static_cast<int>(glyph));
}

constexpr LookClass classOf(uint8_t look)
{
    return static_cast<LookClass>(look & ~shapeMask);
}

/// A player, a mob, an item or a shot, as a player is told of it.
struct Figure {
    bool present = false;
    uint8_t x = 0; ///< From the view's top left.
    uint8_t y = 0;
    uint8_t look = 0;
    uint8_t health = 0; ///< Per cent, plus `shieldedBit`.
    uint8_t drawing = 0;
    std::optional<Direction> facing;

    Cell cell() const { return {x, y}; }
    bool stopsSteps() const { return present && (look & passableBit) == 0; }
    /// Of one that stops steps.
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
    bool frozen = false;
    bool out = false;
    bool mustWait = false;
    bool keepsMoving = false;

    bool operator==(const Status&) const = default;
};

struct MatchStatus {
    Phase phase = Phase::Endless;
    MatchResult result = MatchResult::None;
    uint16_t secondsLeft = 0;

    bool operator==(const MatchStatus&) const = default;
};

struct Counters {
    uint8_t flags = 0; ///< CounterFlags.
    uint8_t lives = 0;
    uint16_t points = 0;
    uint16_t pointsToWin = 0;
    uint8_t secondsToRespawn = 0;
    uint32_t teamColour = 0; ///< 0xRRGGBB.

    bool operator==(const Counters&) const = default;
};

struct Weapon {
    uint8_t look = 0; ///< 0 if the player cannot fire.
    uint8_t drawing = 0;
    uint8_t speed = 0;
    uint8_t range = 0;
    uint16_t reloadMs = 0;

    bool operator==(const Weapon&) const = default;
};

/// A string that comes in pieces.
struct TextLine {
    QByteArray text;
    bool complete = true;

    bool operator==(const TextLine&) const = default;
};

/// Which string a record of pieces changes.
struct StringId {
    Record record = Record::Text;
    uint8_t index = 0;

    bool operator==(const StringId&) const = default;
    bool operator<(const StringId& other) const
    {
        return std::pair(record, index) < std::pair(other.record, other.index);
    }
};

/// All that a player's client knows. Copies share their tiles and text.
struct Picture {
    View view;
    QByteArray tiles;            ///< The view's, row by row.
    std::vector<Figure> figures; ///< By slot; slot 0 is the player.
    Status status;
    QList<TextLine> lines = QList<TextLine>(LineCount);
    MatchStatus match;
    Counters counters;
    Weapon weapon;
    uint8_t sound = 0; ///< The latest Sound record's byte.
    /// The kinds, names, holds, sides and drawings that are not empty: see string_codec.h.
    QMap<StringId, TextLine> strings;

    /// A line or another string, as far as it has come.
    TextLine piecesOf(StringId id) const;
    /// Empty until its last piece is in.
    QByteArray string(Record record, int index = 0) const;

    /// What a cell of the view is like. A portal is floor, and all outside is wall.
    Terrain terrainAt(Cell cell) const;
    TileClass tileClassAt(Cell cell) const;
    std::optional<Cell> self() const;
    /// Whether a figure other than the player's own stops steps there.
    bool isOccupied(Cell cell) const;
    /// Where a step would take the player, as far as a client can tell.
    Cell afterStep(Cell from, Direction direction) const;

    bool operator==(const Picture&) const = default;

private:
    uint8_t kindAt(Cell cell) const;
};

} // namespace kz::stream
