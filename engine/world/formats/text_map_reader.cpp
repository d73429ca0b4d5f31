#include "engine/world/formats/text_map_reader.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/regions.h"

namespace kz {
namespace {

/// The widest square of up to 3x3 cells, all in the largest region, nearest the middle of the level.
std::optional<Area> startingArea(const TerrainGrid& terrain)
{
    const Regions regions(terrain, Walker::Player);
    const auto largest =
        static_cast<int>(std::ranges::max_element(regions.sizes()) - regions.sizes().begin());
    const Cell middle{terrain.width() / 2, terrain.height() / 2};
    const auto isOpen = [&](const Area& area) {
        for (int cell = 0; cell < area.width * area.height; ++cell) {
            if (regions.at({area.x + cell % area.width, area.y + cell / area.width}) != largest)
                return false;
        }
        return true;
    };
    for (const int radius : {1, 0}) {
        std::optional<Cell> best;
        for (int y = 0; y < terrain.height(); ++y) {
            for (int x = 0; x < terrain.width(); ++x) {
                const Cell cell{x, y};
                if ((!best || distance(cell, middle) < distance(*best, middle)) &&
                    isOpen(Area::around(cell, radius)))
                    best = cell;
            }
        }
        if (best)
            return Area::around(*best, radius);
    }
    return std::nullopt;
}

} // namespace

World worldAround(TerrainGrid terrain, const QString& name)
{
    World world{.name = name.left(maxNameLength)};
    world.mobs = {{.name = "Goblin"}, {.name = "Hunter", .behaviour = Behaviour::Hunt}};
    const Spawn players{.what = playerTypeName.toString(), .area = startingArea(terrain)};
    world.levels.push_back({world.name, std::move(terrain), {players}});
    return world;
}

LoadedWorld readTextMap(const QByteArray& bytes, const QString& name)
{
    const QString text = decodeText(bytes);
    if (text.contains(QChar(0)))
        return LoadedWorld::failure("this is not a text file, so it is neither a world nor a text map");
    ParsedMap map = parseMapText(text);
    if (!map.terrain)
        return LoadedWorld::failure(map.error, map.firstRow + 1);

    LoadedWorld loaded{worldAround(std::move(*map.terrain), name)};
    loaded.lines["level[0].map"] = map.firstRow + 1;
    if (const auto& stranger = map.firstStranger) {
        const QString message =
            QString("%1 cells hold marks that are no terrain's, such as \"%2\"; they are floor")
                .arg(map.strangers)
                .arg(stranger->mark);
        loaded.problems.push_back(
            {Severity::Note, message, map.firstRow + 1 + stranger->cell.y, 0, stranger->cell});
    }
    return loaded;
}

} // namespace kz
