#include "engine/view/stream/close_view.h"

#include "engine/sim/board.h"
#include "engine/world/art/atari_art.h"

namespace kz::stream {

View leadCloseView(View view, const Scene& before, const Board& board, int row)
{
    const int height = view.area.height;
    if (!before.self.present || before.view.level != view.level || before.view.area.height != height)
        return view;
    const int behind = std::min(height * 2 / 5, (height - 1) / 2);
    const int moved = row - before.view.area.y - before.self.y;
    const int top = moved > 0 ? row - behind : moved < 0 ? row + behind + 1 - height : before.view.area.y;
    view.area.y = std::clamp(top, 0, board.terrain(view.level).bounds().height - height);
    return view;
}

bool showsCloseView(const Scene& scene)
{
    const auto screen = scene.strings.find({Record::Screen});
    return scene.scrolls && screen != scene.strings.end() &&
           screen->second.front() == static_cast<char>(AtariView::Close);
}

bool mendCloseView(UpdateWriter& writer, QByteArray& tiles, const Scene& scene, int space, int leastPiece)
{
    const int end = writer.size() + space;
    constexpr int reach = closeViewWidth / 2 + 3;
    const int width = scene.view.area.width;
    const int height = scene.view.area.height;
    const int columns = std::min(width, 2 * reach);
    const int left = std::clamp(scene.self.x - reach, 0, width - columns);
    QByteArray wanted = tiles;
    for (int y = 0; y < height; ++y)
        wanted.replace(y * width + left, columns, scene.tiles.mid(y * width + left, columns));
    for (int turn = 0; turn < 2 * height; ++turn) {
        const int y = scene.self.y + (turn % 2 == 0 ? turn / 2 : -1 - turn / 2);
        for (int at = y * width; y >= 0 && y < height && at < (y + 1) * width; ++at) {
            if (tiles.at(at) == wanted.at(at))
                continue;
            if (end - writer.size() < leastPiece)
                return false;
            const qsizetype stop = writer.terrain(tiles, wanted, width, at, end - writer.size());
            tiles.replace(at, stop - at, wanted.mid(at, stop - at));
        }
    }
    return true;
}

} // namespace kz::stream
