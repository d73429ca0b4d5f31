#pragma once

#include <QString>

#include <array>
#include <span>

/// The numbers of docs/stream-protocol.md. The tables name them for the inspector, and for the constants that
/// the browser and the 6502 are given.
namespace kz::stream {

struct Named {
    template <typename Value>
    constexpr Named(Value number, const char* words) : value(static_cast<int>(number))
                                                     , name(words)
    {}

    int value;
    const char* name;
};

/// "unknown" if the table lacks it.
const char* nameIn(std::span<const Named> table, int value);
/// The names of the bits that are set, or "none".
QString flagsIn(std::span<const Named> table, int flags);

enum Ability : uint8_t {
    Utf8 = 1,
    Names = 2,
    Lists = 4,
    Sounds = 8,
    Display = 16,
    Scrolls = 32,
    Characters = 64,
    IsBot = 128
};
inline constexpr auto abilityNames = std::to_array<Named>({{Utf8, "utf8"},
                                                           {Names, "names"},
                                                           {Lists, "lists"},
                                                           {Sounds, "sounds"},
                                                           {Display, "display"},
                                                           {Scrolls, "scrolls"},
                                                           {Characters, "characters"},
                                                           {IsBot, "bot"}});

enum class Action : uint8_t { Up, Down, Left, Right, Respawn, Fire };
inline constexpr auto actionNames = std::to_array<Named>({{Action::Up, "up"},
                                                          {Action::Down, "down"},
                                                          {Action::Left, "left"},
                                                          {Action::Right, "right"},
                                                          {Action::Respawn, "respawn"},
                                                          {Action::Fire, "fire"}});

/// A record's first byte, or the least of its range.
enum class Record : uint8_t {
    Base = 0x81,
    View,
    Terrain,
    Status,
    Text,
    Cells,
    Kinds,
    Match,
    Counters,
    Weapon,
    Name,
    Hold,
    Side,
    Drawing,
    Scroll,
    Screen,
    Sight,
    Hop = 0xc0,
    Entity = 0xe0,
    Skip = 0xf0,
    Sound,
    Turn = 0xf4
};
inline constexpr auto recordNames = std::to_array<Named>(
    {{Record::Base, "base"},     {Record::View, "view"},       {Record::Terrain, "terrain"},
     {Record::Status, "status"}, {Record::Text, "text"},       {Record::Cells, "cells"},
     {Record::Kinds, "kinds"},   {Record::Match, "match"},     {Record::Counters, "counters"},
     {Record::Weapon, "weapon"}, {Record::Name, "name"},       {Record::Hold, "hold"},
     {Record::Side, "side"},     {Record::Drawing, "drawing"}, {Record::Scroll, "scroll"},
     {Record::Screen, "screen"}, {Record::Sight, "sight"},     {Record::Hop, "hop"},
     {Record::Entity, "entity"}, {Record::Skip, "skip"},       {Record::Sound, "sound"},
     {Record::Turn, "turn"}});

enum EntityField : uint8_t { HasPosition = 1, HasLook = 2, HasHealth = 4, HasDrawing = 8 };
inline constexpr auto entityFieldNames = std::to_array<Named>(
    {{HasPosition, "position"}, {HasLook, "look"}, {HasHealth, "health"}, {HasDrawing, "drawing"}});

enum StatusFlag : uint8_t { Alive = 1, Paused = 2, Frozen = 4, Out = 8, MustWait = 16, KeepsMoving = 32 };
inline constexpr auto statusFlagNames = std::to_array<Named>({{Alive, "alive"},
                                                              {Paused, "paused"},
                                                              {Frozen, "frozen"},
                                                              {Out, "out"},
                                                              {MustWait, "must wait"},
                                                              {KeepsMoving, "keeps moving"}});

enum CounterFlag : uint8_t { CountsLives = 1, CountsPoints = 2, InTeam = 4 };
inline constexpr auto counterFlagNames =
    std::to_array<Named>({{CountsLives, "lives"}, {CountsPoints, "points"}, {InTeam, "team"}});

enum class MatchResult : uint8_t { None, Won, Lost, Drawn };
inline constexpr auto matchResultNames = std::to_array<Named>({{MatchResult::None, "none"},
                                                               {MatchResult::Won, "won"},
                                                               {MatchResult::Lost, "lost"},
                                                               {MatchResult::Drawn, "drawn"}});

enum SideFlag : uint8_t { YourSide = 1, SideIsOut = 2, SideWon = 4 };
inline constexpr auto sideFlagNames =
    std::to_array<Named>({{YourSide, "yours"}, {SideIsOut, "out"}, {SideWon, "won"}});

enum DrawingFlag : uint8_t { IsGround = 1, Turns = 2, HasTwoFrames = 4, IsRed = 128 };
inline constexpr auto drawingFlagNames = std::to_array<Named>(
    {{IsGround, "ground"}, {Turns, "turns"}, {HasTwoFrames, "two frames"}, {IsRed, "red"}});

/// The high half of a look.
enum class LookClass : uint8_t {
    Rival = 0x00,
    BlockingTeammate = 0x10,
    Teammate = 0x20,
    Ally = 0x30,
    Harmless = 0x40,
    Item = 0x60,
    Carried = 0x70,
    Attacker = 0x80,
    Bomb = 0xa0,
    Shot = 0xb0,
    OwnShot = 0xe0
};
inline constexpr auto lookClassNames =
    std::to_array<Named>({{LookClass::Rival, "rival"},
                          {LookClass::BlockingTeammate, "blocking teammate"},
                          {LookClass::Teammate, "teammate"},
                          {LookClass::Ally, "ally"},
                          {LookClass::Harmless, "harmless"},
                          {LookClass::Item, "item"},
                          {LookClass::Carried, "carried"},
                          {LookClass::Attacker, "attacker"},
                          {LookClass::Bomb, "bomb"},
                          {LookClass::Shot, "shot"},
                          {LookClass::OwnShot, "own shot"}});
inline constexpr uint8_t shapeMask = 0x0f;
/// In a look: a step goes through it.
inline constexpr uint8_t passableBit = 0x20;
/// In a figure's health.
inline constexpr uint8_t shieldedBit = 0x80;

enum class ItemShape : uint8_t {
    Other,
    Key,
    Healing,
    Weapon,
    Ammunition,
    Treasure,
    Strength,
    RivalFlag,
    OwnFlag
};
inline constexpr auto itemShapeNames = std::to_array<Named>({{ItemShape::Other, "other"},
                                                             {ItemShape::Key, "key"},
                                                             {ItemShape::Healing, "healing"},
                                                             {ItemShape::Weapon, "weapon"},
                                                             {ItemShape::Ammunition, "ammunition"},
                                                             {ItemShape::Treasure, "treasure"},
                                                             {ItemShape::Strength, "strength"},
                                                             {ItemShape::RivalFlag, "rival flag"},
                                                             {ItemShape::OwnFlag, "own flag"}});

/// Tiles 0 to 4 are the terrains.
inline constexpr uint8_t portalTile = 5;
/// In a run of a Terrain record, these stand where a tile would.
inline constexpr uint8_t tileFollows = 6;
inline constexpr uint8_t keepTile = 7;
inline constexpr uint8_t firstWorldTile = 8;

enum class TileClass : uint8_t {
    Plain,
    Door,
    Hazard,
    Breakable,
    Goal,
    Switch,
    Checkpoint,
    Sign,
    OwnBase,
    RivalBase,
    OwnTrail,
    Trail,
    Flame
};
inline constexpr auto tileClassNames = std::to_array<Named>({{TileClass::Plain, "plain"},
                                                             {TileClass::Door, "door"},
                                                             {TileClass::Hazard, "hazard"},
                                                             {TileClass::Breakable, "breakable"},
                                                             {TileClass::Goal, "goal"},
                                                             {TileClass::Switch, "switch"},
                                                             {TileClass::Checkpoint, "checkpoint"},
                                                             {TileClass::Sign, "sign"},
                                                             {TileClass::OwnBase, "own base"},
                                                             {TileClass::RivalBase, "rival base"},
                                                             {TileClass::OwnTrail, "own trail"},
                                                             {TileClass::Trail, "trail"},
                                                             {TileClass::Flame, "flame"}});
/// A tile's kind is its class times this, plus the terrain that it is like.
inline constexpr int kindsPerClass = 8;

inline constexpr int scoreLineCount = 9;
enum Line : uint8_t {
    NoticeLine,
    LevelLine,
    FightLine,
    FirstScoreLine,
    HintLine = FirstScoreLine + scoreLineCount,
    BannerLine,
    LeaderLine,
    HoldsLine,
    AboutLine,
    WorldLine,
    LineCount
};
inline constexpr auto lineNames = std::to_array<Named>({{NoticeLine, "notice"},
                                                        {LevelLine, "level"},
                                                        {FightLine, "fight"},
                                                        {FirstScoreLine, "heading"},
                                                        {HintLine, "hint"},
                                                        {BannerLine, "banner"},
                                                        {LeaderLine, "leader"},
                                                        {HoldsLine, "holds"},
                                                        {AboutLine, "about"},
                                                        {WorldLine, "world"}});

/// Of two at once, the later in this list is heard.
enum class Sound : uint8_t {
    None,
    Shot,
    Break,
    Blast,
    Says,
    Hit,
    Arrive,
    Open,
    Pickup,
    Score,
    Hurt,
    Kill,
    Death,
    Countdown,
    Start,
    Lose,
    Win
};
inline constexpr auto soundNames = std::to_array<Named>({{Sound::None, "none"},
                                                         {Sound::Shot, "shot"},
                                                         {Sound::Break, "break"},
                                                         {Sound::Blast, "blast"},
                                                         {Sound::Says, "says"},
                                                         {Sound::Hit, "hit"},
                                                         {Sound::Arrive, "arrive"},
                                                         {Sound::Open, "open"},
                                                         {Sound::Pickup, "pickup"},
                                                         {Sound::Score, "score"},
                                                         {Sound::Hurt, "hurt"},
                                                         {Sound::Kill, "kill"},
                                                         {Sound::Death, "death"},
                                                         {Sound::Countdown, "countdown"},
                                                         {Sound::Start, "start"},
                                                         {Sound::Lose, "lose"},
                                                         {Sound::Win, "win"}});
/// The other bits of a Sound record's byte only count.
inline constexpr uint8_t soundMask = 0x1f;

inline constexpr int maxLineLength = 39;
/// Of whatever comes in pieces, a line in UTF-8 included.
inline constexpr int maxStringLength = 127;
inline constexpr uint8_t lastPiece = 0x80;
/// Of the holds, and of the sides.
inline constexpr int maxListLength = 8;
inline constexpr uint8_t firstFigureDrawing = 128;
inline constexpr int maxFigureDrawings = 127;
/// For a client that asks for characters, four drawings from `firstFigureDrawing` are its own player, and
/// these are the characters.
inline constexpr uint8_t firstCharacterDrawing = 140;
/// For such a client, it begins the player's own row of the score table.
inline constexpr char ownRowMark = '>';

} // namespace kz::stream
