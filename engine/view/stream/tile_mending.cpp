#include "engine/view/stream/tile_mending.h"

#include "engine/view/stream/close_view.h"

namespace kz::stream {
namespace {

/// The first wrong tile from a little above the player, or else from the top.
qsizetype firstToMend(const QByteArray& tiles, const Scene& scene)
{
    constexpr int rowsAbove = 2;
    const qsizetype from = std::max(0, scene.self.y - rowsAbove) * scene.view.area.width;
    const auto* wrong = std::mismatch(tiles.begin() + from, tiles.end(), scene.tiles.begin() + from).first;
    if (wrong == tiles.end())
        wrong = std::mismatch(tiles.begin(), tiles.end(), scene.tiles.begin()).first;
    return wrong - tiles.begin();
}

/// The wrong cells, the nearest to the player first. None if they are many, or lie in runs.
std::vector<Cell> scatteredCells(const QByteArray& tiles, const Scene& scene)
{
    constexpr size_t mostCells = 80;
    const int width = scene.view.area.width;
    std::vector<Cell> cells;
    size_t runs = 0;
    for (int at = 0; at < tiles.size() && cells.size() <= mostCells; ++at) {
        if (tiles[at] == scene.tiles[at])
            continue;
        cells.push_back({at % width, at / width});
        runs +=
            at == 0 || tiles[at - 1] == scene.tiles[at - 1] || scene.tiles[at - 1] != scene.tiles[at] ? 1 : 0;
    }
    if (cells.size() > std::min(mostCells, 2 * runs))
        return {};
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return distance(cell, scene.self.cell()); });
    return cells;
}

} // namespace

bool mendTiles(UpdateWriter& writer, QByteArray tiles, const Scene& scene, int space)
{
    const int width = scene.view.area.width;
    const int end = writer.size() + space;
    if (showsCloseView(scene)) {
        if (!mendCloseView(writer, tiles, scene, space, leastPiece))
            return true;
    } else if (scene.mending == Scene::WithCells) {
        if (const std::vector<Cell> cells = scatteredCells(tiles, scene); !cells.empty()) {
            writer.cells(cells, scene.tiles, width, space);
            return false;
        }
    }
    while (end - writer.size() >= leastPiece && tiles != scene.tiles) {
        const qsizetype start = firstToMend(tiles, scene);
        const qsizetype stop = writer.terrain(tiles, scene.tiles, width, start, end - writer.size());
        if (scene.mending == Scene::OneRecord)
            break;
        tiles.replace(start, stop - start, scene.tiles.mid(start, stop - start));
    }
    return false;
}

} // namespace kz::stream
