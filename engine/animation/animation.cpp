#include "engine/animation/animation.h"

#include "engine/animation/game_picture.h"
#include "engine/export/gif_writer.h"
#include "engine/record/playhead.h"
#include "engine/view/director.h"

#include <QSaveFile>

namespace kz {
namespace {

constexpr int animationZoom = 2;
constexpr int hundredthsAPicture = 10;
constexpr int hundredthsAtTheEnd = 100;
constexpr QSize fewestCells{20, 6};
constexpr QSize mostCellsWhole{64, 40};
constexpr QSize cellsOfAPart{40, 24};

/// A level that is not much larger than the part that would be shown of it is shown whole.
QSize cellsToShow(const World& world, std::optional<int> level)
{
    QSize cells = fewestCells;
    for (int index = 0; index < std::ssize(world.levels); ++index) {
        const TerrainGrid& terrain = world.levels[index].terrain;
        if (!level || index == level)
            cells = cells.expandedTo({terrain.width(), terrain.height()});
    }
    return cells.boundedTo(mostCellsWhole) == cells ? cells : cells.boundedTo(cellsOfAPart);
}

/// Moves by cuts, and only when its subject nears an edge, since a picture that scrolls makes a large file.
class CuttingCamera {
public:
    CuttingCamera(Framing framing, QSize cells) : m_framing(std::move(framing)), m_cells(cells) {}

    int level() const { return m_level.value_or(0); }
    Cell corner() const { return m_corner; }
    bool missedItsSubject() const { return !m_framing.follow.isEmpty() && !m_hasFound; }

    void track(const GameView& view, bool isCut)
    {
        if (isCut)
            m_director.stopHolding();
        const auto named = std::ranges::find_if(view.bodies, [this](const Body& body) {
            return body.role != Role::Vacant && body.name == m_framing.follow;
        });
        m_hasFound = m_hasFound || named != view.bodies.end();
        m_subject = named != view.bodies.end() ? std::optional<EntityId>(named - view.bodies.begin())
                                               : m_director.choose(view, m_subject, m_framing.level);
        const Body* body = m_subject && view.bodies[*m_subject].alive ? &view.bodies[*m_subject] : nullptr;
        const int wanted =
            m_framing.level.value_or(body ? body->level : m_level.value_or(view.world->startLevel()));
        const int next = std::min(wanted, static_cast<int>(view.world->levels.size()) - 1);
        const bool isNew = std::exchange(m_level, next) != next;
        const TerrainGrid& terrain = view.world->levels[next].terrain;
        if (body && body->level == next)
            m_seen = body->cell;
        else if (isNew)
            m_seen = {terrain.width() / 2, terrain.height() / 2};
        m_corner = {edgeFor(m_seen.x, m_corner.x, m_cells.width(), terrain.width(), isNew),
                    edgeFor(m_seen.y, m_corner.y, m_cells.height(), terrain.height(), isNew)};
    }

private:
    /// The first of the `shown` cells along one side of a level.
    static int edgeFor(int subject, int edge, int shown, int side, bool isNew)
    {
        constexpr int margin = 3;
        if (side <= shown)
            return (side - shown) / 2;
        const bool stays = !isNew && subject >= edge + margin && subject < edge + shown - margin;
        return std::clamp(stays ? edge : subject - shown / 2, 0, side - shown);
    }

    Framing m_framing;
    QSize m_cells;
    Director m_director;
    std::optional<EntityId> m_subject;
    std::optional<int> m_level;
    Cell m_seen; ///< Where the subject last was.
    Cell m_corner;
    bool m_hasFound = false;
};

} // namespace

QString saveAnimation(const record::Footage& footage, record::Position first, record::Position last,
                      const QString& path, const Framing& framing,
                      const std::function<bool(double)>& progress)
{
    const auto failure = [&path](const QString& cause) {
        return QString("Cannot save %1: %2").arg(path, cause);
    };
    first = std::max(first, footage.first());
    last = std::min(last, footage.last());
    if (footage.isEmpty() || last < first)
        return failure("the clip has no frames");
    const char* unreadable = "some of its frames can no longer be read";
    record::Playhead head(footage);
    if (!head.seek(first))
        return failure(unreadable);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());

    const QSize cells = cellsToShow(*head.view().world, framing.level);
    CuttingCamera camera(framing, cells);
    GamePicture picture(cells);
    GifWriter gif(file, picture.size(), animationZoom);
    const double start = footage.secondsAt(first);
    qint64 written = 0; // In hundredths of a second.
    for (record::Position position = first; position <= last; ++position) {
        if (progress &&
            !progress(static_cast<double>(position - first) / static_cast<double>(last - first + 1)))
            return {};
        // A live game's history may move on meanwhile.
        if (position < footage.first() || !head.seek(position))
            return failure(unreadable);
        camera.track(head.view(), head.isCut());
        picture.note(head.view());
        // A frame is drawn if it is the last before the next picture is due.
        const qint64 ends = position == last ? written + hundredthsAtTheEnd
                                             : qRound64(100 * (footage.secondsAt(position + 1) - start));
        const qint64 due = ends / hundredthsAPicture * hundredthsAPicture;
        if (due > written)
            gif.add(picture.draw(head.view(), camera.level(), camera.corner()),
                    static_cast<int>(due - std::exchange(written, due)));
    }
    if (camera.missedItsSubject())
        return failure("there is nobody named " + framing.follow + " to follow in the clip");
    return gif.finish() && file.commit() ? QString() : failure(file.errorString());
}

} // namespace kz
