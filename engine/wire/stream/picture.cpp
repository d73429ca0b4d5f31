#include "engine/wire/stream/picture.h"

#include "engine/sim/input.h"

namespace kz::stream {

TextLine Picture::piecesOf(StringId id) const
{
    return id.record == Record::Text ? lines.value(id.index) : strings.value(id);
}

QByteArray Picture::string(Record record, int index) const
{
    const TextLine pieces = piecesOf({record, static_cast<uint8_t>(index)});
    return pieces.complete ? pieces.text : QByteArray();
}

uint8_t Picture::kindAt(Cell cell) const
{
    if (!Area{0, 0, view.area.width, view.area.height}.contains(cell))
        return static_cast<uint8_t>(Terrain::Wall);
    const auto tile = static_cast<uint8_t>(tiles[cell.y * view.area.width + cell.x]);
    if (tile < firstWorldTile)
        return tile < portalTile ? tile : 0;
    const QByteArray kinds = piecesOf({Record::Kinds}).text;
    return tile - firstWorldTile < kinds.size() ? kinds[tile - firstWorldTile] : 0;
}

Terrain Picture::terrainAt(Cell cell) const
{
    const auto like = static_cast<Terrain>(kindAt(cell) % kindsPerClass);
    return like <= Terrain::Sanctuary ? like : Terrain::Floor;
}

TileClass Picture::tileClassAt(Cell cell) const
{
    return static_cast<TileClass>(kindAt(cell) / kindsPerClass);
}

std::optional<Cell> Picture::self() const
{
    return !figures.empty() && figures[0].present ? std::optional(figures[0].cell()) : std::nullopt;
}

bool Picture::isOccupied(Cell cell) const
{
    for (size_t slot = 1; slot < figures.size(); ++slot) {
        if (figures[slot].stopsSteps() && figures[slot].cell() == cell)
            return true;
    }
    return false;
}

Cell Picture::afterStep(Cell from, Direction direction) const
{
    const Cell next = stepped(from, direction);
    return stepAdvances(terrainAt(next), isOccupied(next)) ? next : from;
}

} // namespace kz::stream
