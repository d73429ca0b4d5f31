#pragma once

#include "engine/view/world_looks.h"

#include <QImage>

#include <map>

class QPainter;

namespace kz {

/// Draws the moments of a game at the art's own size, under a line with the clock and the scores. It needs no
/// display.
class GamePicture {
public:
    /// `cells` is how much of a level is shown.
    explicit GamePicture(QSize cells);

    QSize size() const { return m_size; }
    /// Call it for every frame, drawn or not, so that no death goes unmarked.
    void note(const GameView& view);
    /// `corner` is the top left cell, and may lie outside the level.
    QImage draw(const GameView& view, int level, Cell corner);

private:
    struct Death {
        int level = 0;
        Cell cell;
        Tick tick = 0;
    };

    void drawSprite(QPainter& painter, QPoint at, const Appearance& appearance);
    void drawGround(QPainter& painter, const GameView& view, int level, const Area& area);
    void drawThings(QPainter& painter, const GameView& view, int level, const Area& area);
    void drawBody(QPainter& painter, const GameView& view, const Body& body);
    void drawNames(QPainter& painter, const GameView& view, int level, const Area& area) const;
    void drawCaption(QPainter& painter, const GameView& view, int level) const;

    QSize m_cells;
    QSize m_size;
    SharedWorld m_world;
    WorldLooks m_looks;
    Appearance m_portal;
    int m_artFrame = 0;
    std::map<std::tuple<const Drawing*, uint32_t, Direction, const Drawing*, int>, QImage> m_sprites;
    std::vector<Death> m_deaths;
};

} // namespace kz
