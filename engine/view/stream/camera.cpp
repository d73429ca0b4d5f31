#include "engine/view/stream/camera.h"

#include "engine/sim/rules/shots.h"
#include "engine/sim/rules/weapons.h"
#include "engine/view/player_text.h"
#include "engine/view/stream/close_view.h"

#include <QStringList>

namespace kz::stream {
namespace {

constexpr GameTime bombWarning = milliseconds(500);

template <typename Narrow>
Narrow capped(int value)
{
    return static_cast<Narrow>(std::min<int>(value, std::numeric_limits<Narrow>::max()));
}

char& tileIn(QByteArray& tiles, const Area& area, Cell cell)
{
    return tiles[(cell.y - area.y) * area.width + cell.x - area.x];
}

/// `tileAt(cell)` for each cell of the view, and its portals over them.
template <typename TileAt>
QByteArray tilesOf(const Board& board, const View& view, const TileAt& tileAt)
{
    const Area& area = view.area;
    QByteArray tiles(qsizetype{area.width} * area.height, Qt::Uninitialized);
    char* tile = tiles.data();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            *tile++ = static_cast<char>(tileAt(Cell{x, y}));
    }
    for (const Portal& portal : board.world().levels[view.level].portals) {
        if (area.contains(portal.at) && board.terrain(view.level).admits(Walker::Player, portal.at))
            tileIn(tiles, area, portal.at) = portalTile;
    }
    return tiles;
}

QByteArray tilesWithTrailsAndFlames(const Board& board, const View& view, const Looks& looks, EntityId player)
{
    const TerrainGrid& terrain = board.terrain(view.level);
    const std::optional<Tile> trail = board.links().player.trail;
    QByteArray tiles = tilesOf(board, view, [&](Cell cell) {
        const Tile tile = terrain.tileAt(cell);
        const auto owner = tile == trail ? board.cellAt(view.level, cell).trailOwner : std::nullopt;
        if (!owner)
            return Looks::tileOf(tile.id);
        return owner == player ? looks.ownTrail()
                               : looks.trailOf(looks.colourNumberOf(*owner, board[*owner]));
    });
    for (const Flame& flame : board.state().flames) {
        // An edit may have taken the last weapon, and with it the flames' tiles.
        if (flame.present && flame.level == view.level && view.area.contains(flame.cell) &&
            !board.world().weapons.empty())
            tileIn(tiles, view.area, flame.cell) = static_cast<char>(looks.flameOn(terrain.at(flame.cell)));
    }
    return tiles;
}

} // namespace

Camera::Camera(int clientVersion, Extras extras)
    : m_isFirstVersion(clientVersion == firstVersion)
    , m_extras(m_isFirstVersion ? Extras{} : extras)
    , m_format(LineFormat::of(m_extras.has(Utf8)))
    , m_drawings(m_extras.has(Characters) ? Extras{} : m_extras)
{
    if (m_extras.has(Characters))
        m_characters.emplace(m_extras);
}

View Camera::viewFor(const Scene& scene, const Board& board, EntityId player, const Limits& limits) const
{
    if (!m_extras.has(Scrolls))
        return viewOf(board, player, limits);
    const bool isClose = m_characters && !board.world().atari.wholeView;
    const View view = followingView(board, player, limits, scene.view, isClose);
    return isClose && board[player].alive ? leadCloseView(view, scene, board, board[player].cell.y) : view;
}

void Camera::shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits)
{
    if (m_alone)
        m_alone->refresh(board);
    else
        m_alone.emplace(board);
    const std::array views{viewFor(scene, board, player, limits)};
    const Phrase& notice = board.state().notice.phrase;
    shoot(scene, board, player, limits, ActorsByView(board, views, [](size_t, const auto& work) { work(0); }),
          *m_alone, {false, notice, notice.fitted(maxLineLength), {}, {}});
}

void Camera::shoot(Scene& scene, const Board& board, EntityId player, const Limits& limits,
                   const ActorsByView& actors, const SharedView& shared, const RoomNews& news)
{
    const Subject subject{scene, board, shared, player, board[player]};
    const bool isNewWorld = m_world != board.state().world || m_team != subject.body.team;
    if (isNewWorld) {
        m_world = board.state().world;
        m_team = subject.body.team;
        m_drawings.clear(scene);
        scene.kinds = m_isFirstVersion ? QByteArray() : shared.looks().kinds(m_team);
        if (m_extras.has(Lists)) {
            scene.lines[AboutLine] = m_format.line(m_world->about);
            scene.lines[WorldLine] = m_format.line(m_world->name);
        }
    }
    const View view = viewFor(scene, board, player, limits);
    const bool isNewPage = std::exchange(scene.view, view) != view || isNewWorld;
    scene.scrolls = m_extras.has(Scrolls);
    m_drawings.startScene();
    if (m_characters)
        m_characters->startScene(shared.looks(), m_team, scene);
    limitSight(subject);
    showTiles(subject, isNewPage);
    showStatus(subject, news);
    showFigures(subject, actors, limits.slotCount);
    if (m_characters)
        showCharacters(subject);
    showLines(subject, news);
    if (m_extras.has(Lists))
        showLists(subject);
    if (m_extras.has(Sounds))
        showSound(subject);
}

uint8_t Camera::drawingOf(const Subject& subject, DrawingSet::Of kind, int index)
{
    return m_drawings.numberOf(kind, index, subject.shared.looks(), subject.scene);
}

void Camera::limitSight(const Subject& subject)
{
    const auto& [scene, board, shared, id, body] = subject;
    const bool isTold = !m_isFirstVersion && !m_characters;
    if (!m_world->atari.forEveryone) {
        if (std::exchange(m_sight, std::nullopt) && isTold)
            scene.strings[{Record::Sight}].clear();
        return;
    }
    if (m_world->atari.wholeView) {
        m_sight = followingView(board, id, {}, m_sight.value_or(View()), false);
    } else {
        const auto [level, cell] = placeWatchedBy(board, id);
        const Area shown = closeViewAround(board.terrain(level).bounds(), cell);
        // An Atari scrolls as it predicts its steps, and so runs a little ahead.
        const int lead = m_characters ? 2 : 0;
        m_sight = {level, {shown.x - lead, shown.y - lead, shown.width + 2 * lead, shown.height + 2 * lead}};
    }
    if (isTold) {
        const Area seen = m_sight->area.intersected(scene.view.area);
        ByteWriter sight;
        for (const int value :
             {seen.x - scene.view.area.x, seen.y - scene.view.area.y, seen.width, seen.height})
            sight.u8(value);
        scene.strings[{Record::Sight}] = sight.bytes();
    }
}

void Camera::showCharacters(const Subject& subject)
{
    const auto& [scene, board, shared, id, body] = subject;
    const Cell watched = placeWatchedBy(board, id).second;
    m_characters->finishScene(
        shared.looks(), body, weaponOf(board.links(), body),
        body.alive ? Cell{} : Cell{watched.x - scene.view.area.x, watched.y - scene.view.area.y}, scene);
}

void Camera::showTiles(const Subject& subject, bool isNewPage)
{
    Scene& scene = subject.scene;
    const Board& board = subject.board;
    const bool mayChange = board.rules().formatTwo;
    if (!isNewPage && !mayChange)
        return;
    const Looks& looks = subject.shared.looks();
    const TerrainGrid& terrain = board.terrain(scene.view.level);
    QByteArray tiles =
        mayChange && !m_isFirstVersion
            ? tilesWithTrailsAndFlames(board, scene.view, looks, subject.id)
            : tilesOf(board, scene.view, [&](Cell cell) { return looks.standInFor(terrain.tileAt(cell)); });
    // What is out of sight stays as it was last seen.
    for (qsizetype at = 0; m_sight && !isNewPage && at < tiles.size(); ++at) {
        const Area& area = scene.view.area;
        if (!m_sight->area.contains(
                {area.x + static_cast<int>(at % area.width), area.y + static_cast<int>(at / area.width)}))
            tiles[at] = scene.tiles.at(at);
    }
    scene.mending = !mayChange && !scene.scrolls ? Scene::OneRecord
                    : m_isFirstVersion           ? Scene::SeveralRecords
                                                 : Scene::WithCells;
    scene.lines[LevelLine] = m_format.line(board.world().levels[scene.view.level].name);
    // Equal tiles are left alone, so that the pictures on their way go on sharing them.
    if (isNewPage || tiles != scene.tiles) {
        scene.tiles = tiles;
        m_drawings.addTiles(looks, looks.colourNumberOf(subject.id, board[subject.id]), scene);
    }
}

void Camera::showFigures(const Subject& subject, const ActorsByView& actors, int slotCount)
{
    Scene& scene = subject.scene;
    scene.self =
        subject.body.alive ? figureOf(subject.board.world(), subject.body, scene.view.area) : Figure{};
    scene.selfId = subject.id;
    scene.actors = actors.in(scene.view);
    if (m_extras.has(Names))
        scene.names = subject.shared.nameTags(m_format.utf8);
    const bool dresses = subject.board.rules().formatTwo || m_extras.drawings > 0;
    if (dresses && scene.self.present)
        dress(subject, subject.id, scene.self);
    if (!dresses && !m_sight)
        return;
    // A browser's view is a whole level, which has too many actors to dress. A new look can change who most
    // deserves a slot, so keep more of the nearest than there are slots.
    constexpr int candidatesForEachSlot = 3;
    std::vector<Actor> seen;
    seen.reserve(std::min(scene.actors.size(), candidatesForEachSlot * slotCount));
    forEachEqual(scene.actors.choose(m_sight ? INT_MAX : candidatesForEachSlot * slotCount, scene.centre(),
                                     subject.id, {}),
                 ActorSet::Newcomer, [&](int index) { seen.push_back(scene.actors.all()[index]); });
    for (auto& [id, figure] : seen) {
        const Cell cell{scene.view.area.x + figure.x, scene.view.area.y + figure.y};
        figure.present =
            (!m_sight || m_sight->area.contains(cell)) && (!dresses || dress(subject, id, figure));
    }
    std::erase_if(seen, [](const Actor& actor) { return !actor.figure.present; });
    scene.actors = ActorSet(std::move(seen));
}

bool Camera::dress(const Subject& subject, EntityId id, Figure& figure)
{
    if (id >= firstItemActor)
        return dressThing(subject, id, figure);
    const Looks& looks = subject.shared.looks();
    const Entity& body = subject.board[id];
    const bool formatTwo = subject.board.rules().formatTwo;
    if (m_isFirstVersion) {
        const uint8_t look = looks.ofBody(body, m_team);
        if (!body.isPlayer())
            figure.look =
                classOf(look) == LookClass::Ally ? lookOf(LookClass::Harmless, look & shapeMask) : look;
        return true;
    }
    if (formatTwo) {
        figure.look = looks.ofBody(body, id == subject.id ? std::nullopt : m_team);
        figure.health |= body.shielded ? shieldedBit : 0;
        if (looks.showsFacing(body))
            figure.facing = body.facing;
    }
    if (!m_characters) {
        figure.drawing = body.isPlayer()
                             ? drawingOf(subject, DrawingSet::Of::Player, looks.colourNumberOf(id, body))
                             : drawingOf(subject, DrawingSet::Of::Mob, body.type);
    } else if (id != subject.id) {
        figure.drawing = m_characters->ofBody(body, figure, subject.scene);
        figure.facing.reset();
    }
    return true;
}

bool Camera::dressThing(const Subject& subject, EntityId id, Figure& figure)
{
    const GameState& state = subject.board.state();
    if (id < firstShotActor) {
        const Item& item = state.items[id - firstItemActor];
        if (m_isFirstVersion) {
            figure.look = lookOf(LookClass::Harmless, Glyph::Statue);
            return item.isLying();
        }
        figure.look = lookOf(item.isLying() ? LookClass::Item : LookClass::Carried,
                             subject.shared.looks().shapeOf(item.type, m_team));
        if (m_characters) {
            // A carried flag is part of its carrier's picture.
            figure.drawing = item.isLying() ? m_characters->ofItem(item.type, figure, subject.scene) : 0;
            return item.isLying();
        }
        figure.drawing = drawingOf(subject, DrawingSet::Of::Item, item.type);
        // The player's own would trail behind its predicted steps.
        return item.isLying() || item.carrier != subject.id;
    }
    const Shot& shot = state.shots[id - firstShotActor];
    const bool isLaid = state.world->weapons[shot.weapon].isLaid();
    if (m_isFirstVersion) {
        figure.look = lookOf(LookClass::Attacker, Glyph::Slime);
        return isLaid;
    }
    figure.look =
        isLaid ? lookOf(LookClass::Bomb, fuseEnd(*state.world, shot) - state.time <= bombWarning)
               : lookOf(shot.owner.player == subject.id ? LookClass::OwnShot : LookClass::Shot, shot.heading);
    figure.drawing = m_characters ? m_characters->ofShot(shot.weapon, figure.look, subject.scene)
                                  : drawingOf(subject, DrawingSet::Of::Weapon, shot.weapon);
    return true;
}

void Camera::showStatus(const Subject& subject, const RoomNews& news)
{
    const Entity& body = subject.body;
    const Rules& rules = m_world->rules;
    Scene& scene = subject.scene;
    scene.status = {body.alive,
                    news.paused,
                    capped<uint16_t>(body.health),
                    capped<uint16_t>(body.score.kills),
                    capped<uint16_t>(body.score.deaths),
                    capped<uint8_t>(body.score.streak),
                    capped<uint8_t>(rules.stepsPerSecond),
                    capped<uint8_t>(rules.tickRate)};
    scene.match = {};
    scene.counters = {};
    scene.weapon = {};
    if (subject.board.rules().formatTwo && !m_isFirstVersion)
        showCounters(subject);
}

void Camera::showCounters(const Subject& subject)
{
    const Entity& body = subject.body;
    const World& world = *m_world;
    const MatchState& match = subject.board.state().match;
    const int wait = secondsToRespawn(subject.board, subject.id);
    Scene& scene = subject.scene;
    scene.status.frozen = match.isFrozen();
    scene.status.out = body.isOut();
    scene.status.mustWait = !body.alive && (wait > 0 || body.isOut() || match.isFrozen());
    scene.status.keepsMoving = world.playersKeepMoving();
    scene.match = {match.phase, resultFor(subject.board, subject.id),
                   capped<uint16_t>(match.secondsLeft.value_or(0))};
    scene.counters = {static_cast<uint8_t>((body.lives ? CountsLives : 0) |
                                           (subject.shared.looks().hasPoints() ? CountsPoints : 0) |
                                           (body.team ? InTeam : 0)),
                      capped<uint8_t>(body.lives.value_or(0)),
                      capped<uint16_t>(body.points),
                      capped<uint16_t>(world.match ? world.match->points : 0),
                      capped<uint8_t>(wait),
                      body.team ? teamColour(world, *body.team) : 0};
    if (const auto weapon = weaponOf(subject.board.links(), body)) {
        const WeaponType& type = world.weapons[*weapon];
        scene.weapon = {lookOf(type.isLaid() ? LookClass::Bomb : LookClass::OwnShot, 0),
                        drawingOf(subject, DrawingSet::Of::Weapon, *weapon), capped<uint8_t>(type.speed),
                        capped<uint8_t>(type.range), capped<uint16_t>(type.reloadMs)};
    }
}

void Camera::showLines(const Subject& subject, const RoomNews& news) const
{
    const auto& [scene, board, shared, id, body] = subject;
    auto& lines = scene.lines;
    // Copying what is shared already would have every thread count references to one notice.
    const auto show = [&](QByteArray& line, const Phrase& phrase, const QByteArray& inAscii) {
        if (m_format.utf8)
            line = m_format.line(phrase);
        else if (!line.isSharedWith(inAscii))
            line = inAscii;
    };
    show(lines[NoticeLine], news.notice, news.noticeInAscii);
    show(lines[FightLine], news.fight, news.fightInAscii);
    std::ranges::copy(news.scores, lines.begin() + FirstScoreLine);
    if (!board.rules().formatTwo) {
        for (const Line line : {HintLine, BannerLine, LeaderLine, HoldsLine})
            lines[line].clear();
        return;
    }
    const QString leader = leaderText(board, shared.sides(), id, shared.looks().hasPoints());
    const QString holds = holdsText(board.world(), body);
    if (m_isFirstVersion) {
        lines[NoticeLine] = shared.onlyLine(board, id, news.notice, m_format);
        QStringList parts{clockText(board.state().match), leader, holds};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            lines[LevelLine] = m_format.line(parts.join("  "));
        return;
    }
    lines[HintLine] = shared.hint(board, id, m_format);
    lines[BannerLine] = m_format.line(bannerFor(board, id));
    lines[LeaderLine] = m_format.line(leader);
    lines[HoldsLine] = m_format.line(holds);
}

void Camera::showLists(const Subject& subject)
{
    const Looks& looks = subject.shared.looks();
    const LineFormat format{m_format.utf8, maxNameInString};
    const std::vector<Holding>& holds = subject.body.holds;
    const std::vector<Side>& sides = subject.shared.sides();
    const auto isOwn = [&](const Side& side) { return isOnSide(side, subject.id, subject.body); };
    const auto holdRow = [&](const Holding& held) {
        return encode(HoldRow{lookOf(LookClass::Item, looks.shapeOf(held.item, m_team)),
                              drawingOf(subject, DrawingSet::Of::Item, held.item),
                              format.line(m_world->items[held.item].name), capped<uint16_t>(held.count)});
    };
    const auto sideRow = [&](const Side& side) {
        const int flags =
            (isOwn(side) ? YourSide : 0) | (side.isOut() ? SideIsOut : 0) | (side.hasWon ? SideWon : 0);
        const uint32_t colour = side.team ? teamColour(*m_world, *side.team) : playerColour(side.colour);
        return encode(SideRow{static_cast<uint8_t>(flags), capped<uint8_t>(side.place), colour,
                              format.line(side.name), capped<uint16_t>(side.points)});
    };
    const size_t own = std::ranges::find_if(sides, isOwn) - sides.begin();
    for (uint8_t row = 0; row < maxListLength; ++row) {
        const size_t place = row == maxListLength - 1 && own > row && own < sides.size() ? own : row;
        subject.scene.strings[{Record::Hold, row}] = row < holds.size() ? holdRow(holds[row]) : QByteArray();
        subject.scene.strings[{Record::Side, row}] =
            place < sides.size() ? sideRow(sides[place]) : QByteArray();
    }
}

void Camera::showSound(const Subject& subject)
{
    const auto& [scene, board, shared, id, body] = subject;
    const uint64_t from = std::exchange(m_nextCue, shared.cueCount()).value_or(shared.cueCount());
    if (const Sound sound = shared.soundSince(from, board, id, scene.view); sound != Sound::None)
        scene.sound = static_cast<uint8_t>((scene.sound | soundMask) + 1 + static_cast<int>(sound));
}

} // namespace kz::stream
