#include "engine/view/stream/drawing_set.h"

namespace kz::stream {
namespace {

std::pair<Appearance, QString> appearanceOfFigure(DrawingSet::Of kind, int index, const Looks& looks)
{
    const World& world = *looks.world();
    switch (kind) {
    case DrawingSet::Of::Player: break;
    case DrawingSet::Of::Mob: return {appearanceOfMob(world, index), world.mobs[index].name};
    case DrawingSet::Of::Item: return {appearanceOfItem(world, index), world.items[index].name};
    case DrawingSet::Of::Weapon:
        return {appearanceOfShot(world, index, Direction::Right), world.weapons[index].name};
    }
    return {appearanceOfPlayer(world).tinted(looks.colour(index)), {}};
}

} // namespace

Sprite spriteOf(const World& world, const Appearance& appearance, const QByteArray& name)
{
    const Drawing& drawing = *appearance.drawing;
    Sprite sprite{drawing.isGround, drawing.turns,       0,   appearance.palette(),
                  drawing.pixels,   drawing.secondFrame, name};
    for (int tile = 0; appearance.ground && tile < world.tileCount(); ++tile) {
        if (appearance.ground == appearanceOfTile(world, tile).drawing) {
            sprite.under = Looks::tileOf(tile);
            break;
        }
    }
    return sprite;
}

void DrawingSet::clear(Scene& scene)
{
    m_figures.clear();
    m_tiles.reset();
    std::erase_if(scene.strings, [](const auto& entry) { return entry.first.record == Record::Drawing; });
}

Sprite DrawingSet::named(const World& world, const std::pair<Appearance, QString>& thing) const
{
    const LineFormat format{m_extras.has(Utf8), maxNameInString};
    return spriteOf(world, thing.first, m_extras.has(Lists) ? format.line(thing.second) : QByteArray());
}

uint8_t DrawingSet::freeNumber()
{
    if (std::ssize(m_figures) < std::min<int>(m_extras.drawings, maxFigureDrawings))
        return static_cast<uint8_t>(firstFigureDrawing + m_figures.size());
    const auto oldest =
        std::ranges::min_element(m_figures, {}, [](const auto& entry) { return entry.second.lastScene; });
    // One that the scene before used may yet be wanted by this one.
    if (oldest->second.lastScene >= m_sceneNumber - 1)
        return 0;
    const uint8_t number = oldest->second.number;
    m_figures.erase(oldest);
    return number;
}

uint8_t DrawingSet::numberOf(Of kind, int index, const Looks& looks, Scene& scene)
{
    if (m_extras.drawings == 0)
        return 0;
    if (const auto found = m_figures.find({kind, index}); found != m_figures.end()) {
        found->second.lastScene = m_sceneNumber;
        return found->second.number;
    }
    const uint8_t number = freeNumber();
    if (number != 0) {
        m_figures[{kind, index}] = {number, m_sceneNumber};
        scene.strings[{Record::Drawing, number}] =
            encode(named(*looks.world(), appearanceOfFigure(kind, index, looks)));
    }
    return number;
}

void DrawingSet::addTiles(const Looks& looks, int ownColour, Scene& scene)
{
    if (m_extras.drawings == 0)
        return;
    const auto add = [&](uint8_t tile) {
        const Sprite sprite = named(*looks.world(), looks.appearanceOfStreamTile(tile, ownColour));
        m_tiles[tile] = true;
        scene.strings[{Record::Drawing, tile}] = encode(sprite);
        return sprite.under;
    };
    for (const char each : std::as_const(scene.tiles)) {
        for (auto tile = static_cast<uint8_t>(each); !m_tiles[tile];)
            tile = add(tile);
    }
}

} // namespace kz::stream
