#include "engine/view/display.h"

#include "engine/sim/standings.h"
#include "engine/view/cues.h"
#include "engine/view/looks.h"
#include "engine/view/stream/drawing_set.h"
#include "engine/wire/spectator/sections.h"
#include "engine/wire/stream/string_codec.h"
#include "engine/world/danger.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kz::display {
namespace {

using stream::Looks;
using stream::Sound;

constexpr size_t mostSidesShown = 16;
constexpr int mostNewsInFrame = 8;

QString keyOf(const char* kind, size_t index)
{
    return kind + QString::number(index);
}

QString tilesText(const Level& level)
{
    const TerrainGrid& terrain = level.terrain;
    QByteArray tiles;
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x)
            tiles += static_cast<char>(Looks::tileOf(terrain.tileAt({x, y}).id));
    }
    for (const Portal& portal : level.portals) {
        if (terrain.admits(Walker::Player, portal.at))
            tiles[static_cast<qsizetype>(terrain.indexOf(portal.at))] = stream::portalTile;
    }
    return tiles.toBase64();
}

QJsonObject drawingsOf(const World& world)
{
    QJsonObject drawings{{"flame", drawingText(world, appearanceOfFlame(world))},
                         {keyOf("tile", stream::portalTile), drawingText(world, appearanceOfPortal(world))}};
    for (int tile = 0; tile < world.tileCount(); ++tile)
        drawings[keyOf("tile", Looks::tileOf(tile))] = drawingText(world, appearanceOfTile(world, tile));
    for (int item = 0; item < std::ssize(world.items); ++item)
        drawings[keyOf("item", item)] = drawingText(world, appearanceOfItem(world, item));
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon)
        drawings[keyOf("shot", weapon)] =
            drawingText(world, appearanceOfShot(world, weapon, Direction::Right));
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        drawings[keyOf("mob", mob)] = drawingText(world, appearanceOfMob(world, mob));
    return drawings;
}

QJsonObject worldOf(const World& world, const World* known)
{
    QJsonArray levels;
    for (size_t index = 0; index < world.levels.size(); ++index) {
        const Level& level = world.levels[index];
        QJsonObject object{
            {"name", level.name}, {"width", level.terrain.width()}, {"height", level.terrain.height()}};
        if (known == nullptr || index >= known->levels.size() || known->levels[index] != level)
            object["tiles"] = tilesText(level);
        levels.append(object);
    }
    QJsonArray mobs;
    for (const MobType& mob : world.mobs)
        mobs.append(QJsonObject{{"health", mob.health}, {"attacks", isDangerous(world, mob)}});
    return {{"name", world.name},
            {"about", world.about},
            {"start", world.startLevel()},
            {"playerHealth", world.player.health},
            {"mobs", mobs},
            {"levels", levels},
            {"drawings", drawingsOf(world)}};
}

/// By their places in the list, the elements that are described otherwise than they were. Null is one that
/// has gone. After an edit the same element may look different, so `isWhole` has them all described.
template <typename List, typename Describe>
QJsonObject changesOf(const List& before, const List& after, bool isWhole, const Describe& describe)
{
    QJsonObject changes;
    const typename List::value_type blank{};
    for (size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
        const auto& was = isWhole || index >= before.size() ? blank : before[index];
        const auto& now = index < after.size() ? after[index] : blank;
        if (was == now)
            continue;
        if (const QJsonValue described = describe(now, index); described != describe(was, index))
            changes[QString::number(index)] = described;
    }
    return changes;
}

template <typename Thing>
QJsonValue placed(const Thing& thing, const QString& drawing, const QJsonObject& more = {})
{
    QJsonArray array{drawing, thing.level, thing.cell.x, thing.cell.y};
    if (!more.isEmpty())
        array.append(more);
    return thing.present ? array : QJsonValue();
}

QJsonObject thingsOf(const GameView& before, const GameView& after)
{
    const bool isWhole = before.world != after.world;
    const auto cell = [](const ChangedCell& changed, size_t) {
        return placed(changed, changed.trailOwner ? keyOf("trail", *changed.trailOwner)
                                                  : keyOf("tile", Looks::tileOf(changed.tile)));
    };
    const auto item = [](const Item& each, size_t) {
        if (each.carrier)
            return placed(each, keyOf("item", each.type), {{"carrier", qint64{*each.carrier}}});
        return each.isLying() ? placed(each, keyOf("item", each.type)) : QJsonValue();
    };
    const auto shot = [](const Shot& each, size_t) {
        return placed(each, keyOf("shot", each.weapon), {{"facing", static_cast<int>(each.heading)}});
    };
    const auto flame = [](const Flame& each, size_t) { return placed(each, "flame"); };
    return {{"cells", changesOf(before.changedCells, after.changedCells, isWhole, cell)},
            {"items", changesOf(before.items, after.items, isWhole, item)},
            {"shots", changesOf(before.shots, after.shots, isWhole, shot)},
            {"flames", changesOf(before.flames, after.flames, isWhole, flame)}};
}

/// What the Bodies section lacks. A mob has it only if it faces some way.
QJsonValue detailsOf(const World& world, const Body& body)
{
    if (!body.isPlayer() && body.facing == Body().facing)
        return {};
    QJsonObject details{{"facing", static_cast<int>(body.facing)}};
    if (!body.isPlayer())
        return details;
    QJsonArray holds;
    for (const Holding& held : body.holds)
        holds.append(QJsonArray{keyOf("item", held.item), world.items[held.item].name, held.count});
    details["holds"] = holds;
    details["shielded"] = body.shielded;
    details["points"] = body.points;
    details["side"] = body.team ? world.teams[*body.team].name : body.name;
    if (body.lives)
        details["lives"] = *body.lives;
    return details;
}

/// The drawings of the players who are new, or have changed their team.
QJsonObject costumesOf(const GameView& before, const GameView& after, const Looks& looks)
{
    const World& world = *after.world;
    const auto trail = world.findTile(world.player.trail.tile);
    QJsonObject drawings;
    for (EntityId id = 0; id < after.bodies.size(); ++id) {
        const Body& body = after.bodies[id];
        if (!body.isPlayer() || (before.world == after.world && id < before.bodies.size() &&
                                 before.bodies[id].isPlayer() && before.bodies[id].team == body.team))
            continue;
        const uint32_t colour = looks.colour(looks.colourNumberOf(id, body));
        drawings[keyOf("player", id)] = drawingText(world, appearanceOfPlayer(world).tinted(colour));
        if (trail)
            drawings[keyOf("trail", id)] =
                drawingText(world, appearanceOfTile(world, trail->id).tinted(colour));
    }
    return drawings;
}

QString bannerOf(const World& world, const MatchState& match)
{
    if (match.phase == Phase::Results)
        return outcomeOf(world, match).text();
    return match.phase == Phase::Waiting ? "Waiting for players" : "";
}

QJsonObject matchOf(const GameView& view, const Looks& looks)
{
    const World& world = *view.world;
    const MatchState& match = view.match;
    std::vector<Side> standings;
    if (world.match || looks.hasPoints())
        standings = standingsOf(world, view, view.bodies);
    QJsonArray sides;
    for (const Side& side : std::span(standings).first(std::min(standings.size(), mostSidesShown))) {
        const uint32_t colour = side.team ? teamColour(world, *side.team) : playerColour(side.colour);
        sides.append(QJsonObject{{"name", side.name},
                                 {"place", side.place},
                                 {"colour", qint64{colour}},
                                 {"points", looks.hasPoints() ? side.points : QJsonValue()},
                                 {"isOut", side.isOut()},
                                 {"hasWon", side.hasWon}});
    }
    return {{"phase", static_cast<int>(match.phase)},
            {"seconds", match.secondsLeft.value_or(0)},
            {"goal", world.match ? world.match->points : 0},
            {"countsPoints", looks.hasPoints()},
            {"sides", sides},
            {"banner", bannerOf(world, match)}};
}

/// The log has more. These would bury the fights.
bool isWorthALine(const World& world, const Event& event)
{
    if (event.type == EventType::Pickup) {
        const auto item = world.findItem(event.text);
        return item && !world.items[*item].team.isEmpty();
    }
    constexpr std::array tooMany{EventType::Rejoin, EventType::Spawn, EventType::Portal, EventType::Edit,
                                 EventType::Score};
    return isNews(event.type) && std::ranges::count(tooMany, event.type) == 0;
}

/// The highest for each player, each level, and all.
QJsonObject soundsOf(const GameView& before, const GameView& after)
{
    QJsonObject sounds;
    const auto add = [&sounds](const QString& key, Sound sound) {
        sounds[key] = std::max(static_cast<int>(sound), sounds.value(key).toInt());
    };
    for (const Event& event : after.events) {
        for (const stream::Cue& cue : stream::cuesOf(event))
            add(cue.listener ? keyOf("player", *cue.listener)
                : cue.place  ? keyOf("level", event.level)
                             : "all",
                cue.sound);
        if (event.isDeath())
            add(keyOf("level", event.level), Sound::Kill);
    }
    if (after.match.phase == Phase::Countdown && after.match != before.match)
        add("all", Sound::Countdown);
    return sounds;
}

void addEvents(QJsonObject& display, const GameView& after)
{
    QJsonArray news;
    QJsonArray left;
    QJsonObject says;
    for (const Event& event : after.events) {
        if (news.size() < mostNewsInFrame && isWorthALine(*after.world, event))
            news.append(event.describe());
        if (event.type == EventType::Leave)
            left.append(qint64{event.subject.id});
        if (event.type == EventType::Says)
            says[QString::number(event.subject.id)] = event.text;
    }
    display["news"] = news;
    display["left"] = left;
    display["says"] = says;
}

QJsonObject displayOf(const GameView& before, const GameView& after)
{
    const World& world = *after.world;
    const bool isWhole = before.world != after.world;
    const Looks looks(after.world);
    QJsonObject display = thingsOf(before, after);
    if (isWhole)
        display["world"] = worldOf(world, before.world.get());
    display["drawings"] = costumesOf(before, after, looks);
    display["details"] = changesOf(before.bodies, after.bodies, isWhole,
                                   [&world](const Body& body, size_t) { return detailsOf(world, body); });
    if (const QJsonObject match = matchOf(after, looks); isWhole || match != matchOf(before, looks))
        display["match"] = match;
    display["sounds"] = soundsOf(before, after);
    addEvents(display, after);
    for (const QString& key : display.keys()) {
        if (display[key].toObject().isEmpty() && display[key].toArray().isEmpty())
            display.remove(key);
    }
    if (before.notice != after.notice)
        display["notice"] = after.notice;
    return display;
}

QByteArray encodeDisplay(spectator::FrameType type, const GameView& before, const GameView& after)
{
    using namespace spectator;
    ByteWriter writer;
    writeHeader(writer, {type, after.paused, after.tick});
    writeSection(writer, Section::Bodies,
                 [&](ByteWriter& out) { writeBodies(out, before.bodies, after.bodies); });
    if (const QJsonObject display = displayOf(before, after); !display.isEmpty()) {
        writer.u8(Section::Display);
        writer.blob(QJsonDocument(display).toJson(QJsonDocument::Compact));
    }
    return writer.bytes();
}

} // namespace

QByteArray keyframe(const GameView& view)
{
    return encodeDisplay(spectator::Keyframe, {}, view);
}

QByteArray delta(const GameView& before, const GameView& after)
{
    return encodeDisplay(spectator::Delta, before, after);
}

QString drawingText(const World& world, const Appearance& appearance)
{
    return stream::encode(stream::spriteOf(world, appearance)).toBase64();
}

} // namespace kz::display
