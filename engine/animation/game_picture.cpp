#include "engine/animation/game_picture.h"

#include "engine/animation/small_letters.h"
#include "engine/export/art_image.h"
#include "engine/sim/ground.h"
#include "engine/view/spectator_text.h"
#include "engine/world/cells.h"

#include <QPainter>

namespace kz {
namespace {

constexpr int captionHeight = letteringHeight + 2;
constexpr int longestShownName = 12;
constexpr QRgb plainInk = 0xeaeef5;
constexpr QRgb mutedInk = 0x9aa5b8;
constexpr QRgb goldInk = 0xffd15c;
constexpr QRgb dangerInk = 0xff5a50;

QPoint cornerOf(Cell cell)
{
    return {cell.x * artSide, cell.y * artSide};
}

/// Lightened, since a team may be as dark as the ground of its letters.
QRgb inkFor(QRgb colour)
{
    return qRgb((2 * qRed(colour) + 255) / 3, (2 * qGreen(colour) + 255) / 3, (2 * qBlue(colour) + 255) / 3);
}

void drawBurst(QPainter& painter, Cell cell, int reach)
{
    const QPoint middle = cornerOf(cell) + QPoint(artSide / 2 - 1, artSide / 2 - 1);
    for (const int x : {-1, 0, 1}) {
        for (const int y : {-1, 0, 1})
            painter.fillRect(QRect(middle + QPoint(x, y) * (x * y == 0 ? reach : reach * 3 / 4), QSize(2, 2)),
                             QColor(x * y == 0 ? goldInk : dangerInk));
    }
}

} // namespace

GamePicture::GamePicture(QSize cells) : m_cells(cells), m_size(cells * artSide + QSize(0, captionHeight)) {}

void GamePicture::note(const GameView& view)
{
    if (std::exchange(m_world, view.world) != view.world) {
        m_looks = WorldLooks(*view.world);
        m_portal = appearanceOfPortal(*view.world);
        m_sprites.clear();
    }
    std::erase_if(m_deaths, [&view](const Death& death) {
        return view.tick < death.tick || 2 * (view.tick - death.tick) > view.world->rules.tickRate;
    });
    for (const Event& event : view.events) {
        if (event.isDeath())
            m_deaths.push_back({event.level, event.cell, view.tick});
    }
}

QImage GamePicture::draw(const GameView& view, int level, Cell corner)
{
    m_artFrame = artFrameOf(view);
    QImage image(m_size, QImage::Format_RGB32);
    image.fill(letteringGround);
    QPainter painter(&image);
    const Area area{corner.x, corner.y, m_cells.width(), m_cells.height()};
    painter.translate(QPoint(0, captionHeight) - cornerOf(corner));
    drawGround(painter, view, level, area);
    drawThings(painter, view, level, area);
    drawNames(painter, view, level, area);
    for (const Death& death : m_deaths) {
        if (death.level == level)
            drawBurst(painter, death.cell,
                      4 + static_cast<int>(14 * (view.tick - death.tick) / view.world->rules.tickRate));
    }
    painter.resetTransform();
    drawCaption(painter, view, level);
    return image;
}

void GamePicture::drawSprite(QPainter& painter, QPoint at, const Appearance& appearance)
{
    QImage& sprite = m_sprites[{appearance.drawing.get(), appearance.colour, appearance.heading,
                                appearance.ground.get(), m_artFrame}];
    if (sprite.isNull())
        sprite = artImage(appearance, m_artFrame);
    painter.drawImage(at, sprite);
}

void GamePicture::drawGround(QPainter& painter, const GameView& view, int level, const Area& area)
{
    const TerrainGrid terrain = terrainNow(*view.world, view, level);
    // Tiles hold still: a rippling lake would fill every frame of the file.
    std::map<TileId, QImage> tiles;
    forEachCell(area.intersected(terrain.bounds()), [&](Cell cell) {
        const TileId id = terrain.tileAt(cell).id;
        QImage& tile = tiles[id];
        if (tile.isNull())
            tile = artImage(m_looks.ofTile(id));
        painter.drawImage(cornerOf(cell), tile);
    });
    for (const Portal& portal : view.world->levels[level].portals)
        drawSprite(painter, cornerOf(portal.at), m_portal);
}

void GamePicture::drawThings(QPainter& painter, const GameView& view, int level, const Area& area)
{
    const auto isInSight = [&](const auto& thing) {
        return thing.level == level && area.contains(thing.cell);
    };
    for (const ChangedCell& changed : view.changedCells) {
        if (!changed.present || !changed.trailOwner || !m_looks.ofTrail() || !isInSight(changed))
            continue;
        drawSprite(painter, cornerOf(changed.cell), m_looks.ofTile(changed.tile));
        drawSprite(painter, cornerOf(changed.cell),
                   m_looks.ofTrail()->tinted(m_looks.ofBody(view.bodies[*changed.trailOwner]).colour));
    }
    for (const Item& item : view.items) {
        if (item.present && item.isLying() && isInSight(item))
            drawSprite(painter, cornerOf(item.cell), m_looks.ofItem(item.type));
    }
    for (const Shot& shot : view.shots) {
        if (shot.present && isInSight(shot))
            drawSprite(painter, cornerOf(shot.cell), m_looks.ofShot(shot.weapon, shot.heading));
    }
    for (const Role role : {Role::Mob, Role::Player}) {
        for (const Body& body : view.bodies) {
            if (body.role == role && body.alive && isInSight(body))
                drawBody(painter, view, body);
        }
    }
    for (const Flame& flame : view.flames) {
        if (flame.present && isInSight(flame))
            drawSprite(painter, cornerOf(flame.cell), m_looks.ofFlame());
    }
}

void GamePicture::drawBody(QPainter& painter, const GameView& view, const Body& body)
{
    const QPoint at = cornerOf(body.cell);
    drawSprite(painter, at, m_looks.ofBody(body));
    for (const Holding& holding : body.holds) {
        if (!view.world->items[holding.item].team.isEmpty())
            drawSprite(painter, at + QPoint(5, -2), m_looks.ofItem(holding.item));
    }
    if (const int full = view.world->fullHealth(body.mobType()); body.health < full) {
        const auto left = static_cast<int>(int64_t{artSide} * body.health / full);
        painter.fillRect(at.x(), at.y() + artSide, artSide, 1, QColor(letteringGround));
        painter.fillRect(at.x(), at.y() + artSide, std::max(1, left), 1, QColor(dangerInk));
    }
}

void GamePicture::drawNames(QPainter& painter, const GameView& view, int level, const Area& area) const
{
    const QRect shown(cornerOf({area.x, area.y}), m_cells * artSide);
    std::vector<QRect> taken;
    for (const Body& body : view.bodies) {
        if (!body.isPlayer() || !body.alive || body.level != level || !area.contains(body.cell))
            continue;
        const QImage name =
            smallLetters(body.name.left(longestShownName), inkFor(m_looks.ofBody(body).colour));
        QRect place(cornerOf(body.cell) + QPoint((artSide - name.width()) / 2, -letteringHeight - 1),
                    name.size());
        place.moveLeft(std::clamp(place.left(), shown.left(), shown.right() + 1 - place.width()));
        if (place.top() < shown.top())
            place.moveTop(cornerOf(body.cell).y() + artSide + 1);
        if (std::ranges::any_of(taken, [&place](const QRect& other) { return other.intersects(place); }))
            continue;
        taken.push_back(place);
        painter.drawImage(place, name);
    }
}

void GamePicture::drawCaption(QPainter& painter, const GameView& view, int level) const
{
    constexpr int gap = 6;
    painter.fillRect(0, 0, m_size.width(), captionHeight, QColor(letteringGround));
    int left = 1;
    const auto write = [&](const QString& words, QRgb colour) {
        const QImage letters = smallLetters(words, colour);
        if (words.isEmpty())
            return;
        if (left == 1 || left + letters.width() <= m_size.width())
            painter.drawImage(left, 1, letters);
        left += letters.width() + gap;
    };
    if (view.match.phase == Phase::Results)
        write(matchResult(view), goldInk);
    else
        write(matchClock(view), plainInk);
    const std::vector<Side> sides = standingsOf(*view.world, view, view.bodies);
    for (const Side& side : sides) {
        if (side.points > 0 || side.team)
            write(side.name.left(longestShownName) + ' ' + QString::number(side.points),
                  inkFor(m_looks.colourOf(side)));
    }
    const QImage title = smallLetters(view.world->levels[level].name, mutedInk);
    if (left + title.width() < m_size.width())
        painter.drawImage(m_size.width() - title.width() - 1, 1, title);
}

} // namespace kz
