#include "engine/world/art/depictions.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace legibility {
namespace {

constexpr int leastUnlikeness = 15;
/// A rival and a teammate must differ far more, since a player decides at once whether to shoot.
constexpr int leastForPlates = 35;

/// How much of a cell differs plainly in brightness, in per cent.
int unlikeness(const AtariPicture& one, const AtariPicture& other)
{
    int differing = 0;
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < one.width; ++x)
            differing +=
                std::abs((one.colours[one.at(x, y)] & 0x0e) - (other.colours[other.at(x, y)] & 0x0e)) >= 4;
    }
    return 100 * differing / (artSide * one.width);
}

/// Whether it covers three eighths of its cell, and more than half of its height.
bool hasABody(const Drawing& drawing)
{
    QSet<int> rows;
    for (int at = 0; at < std::ssize(drawing.pixels); ++at) {
        if (drawing.pixels[at] != 0)
            rows << at / artSide;
    }
    return rows.size() > artSide / 2 && std::ranges::count(drawing.pixels, 0) <= 5 * artSide;
}

struct Shown {
    QString name;
    AtariRole role = AtariRole::Ground;
    AtariPicture picture;
};

/// The first two things of different kinds that look alike, unless both are grounds.
QString firstAlike(const std::vector<Shown>& things)
{
    for (const Shown& one : things) {
        for (const Shown& other : things) {
            const bool arePlates = one.role == AtariRole::Rival && other.role == AtariRole::Teammate;
            if (one.role > other.role && one.role >= AtariRole::You &&
                unlikeness(one.picture, other.picture) < (arePlates ? leastForPlates : leastUnlikeness))
                return QString("%1 as role %2, and %3 as role %4")
                    .arg(one.name)
                    .arg(int(one.role))
                    .arg(other.name)
                    .arg(int(other.role));
        }
    }
    return {};
}

std::vector<Shown> thingsOn(const World& world, int level, AtariView view)
{
    std::vector<Depiction> things = depictionsIn(world);
    const LevelContents contents(world, level);
    std::erase_if(things, [&](const Depiction& thing) { return !contents.has(thing); });
    for (const AtariRole role : {AtariRole::Teammate, AtariRole::Rival})
        things.push_back({"a player", appearanceOfPlayer(world), role});
    const AtariPalette palette = atariPaletteOf(world, level);
    std::vector<Shown> shown;
    shown.reserve(things.size());
    for (const Depiction& thing : things)
        shown.push_back(
            {thing.name, thing.role, atariPictureOf(thing.appearance, thing.role, view, palette)});
    return shown;
}

} // namespace
} // namespace legibility

/// Whether each kind of thing can be told from the others on a black-and-white set.
class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void tellsEachKindInEveryBundledLevel()
    {
        for (const QString& name : bundledWorldNames()) {
            const World world = bundledWorld(name);
            for (int level = 0; level < std::ssize(world.levels); ++level) {
                for (const AtariView view : {AtariView::Close, AtariView::Whole}) {
                    const QString alike = legibility::firstAlike(legibility::thingsOn(world, level, view));
                    QVERIFY2(alike.isEmpty(), qPrintable(name + ": " + alike));
                }
            }
        }
    }

    void tellsKindsThatShareOneDrawing()
    {
        const AtariPalette palette = atariPaletteOf(bundledWorld("keep"), 0);
        for (const Drawing& drawing : bundledDrawings()) {
            if (drawing.isGround)
                continue;
            std::vector roles{AtariRole::Teammate, AtariRole::Rival, AtariRole::Item, AtariRole::Shot};
            // A mob that is drawn as a speck or a thin stick has no room for its kind's marks.
            if (legibility::hasABody(drawing))
                roles.insert(roles.end(), {AtariRole::Attacker, AtariRole::Harmless, AtariRole::Bomb});
            for (const AtariView view : {AtariView::Close, AtariView::Whole}) {
                std::vector<legibility::Shown> shown;
                shown.reserve(roles.size());
                for (const AtariRole role : roles)
                    shown.push_back(
                        {drawing.name, role, atariPictureOf(appearanceOf(drawing), role, view, palette)});
                QCOMPARE(legibility::firstAlike(shown), "");
            }
        }
    }

    void keepsCreamForFiguresWhateverTheGroundIsDrawnAs()
    {
        const AtariPalette palette = atariPaletteOf(bundledWorld("keep"), 0);
        for (const Drawing& drawing : bundledDrawings()) {
            for (const AtariRole role :
                 {AtariRole::Ground, AtariRole::Landmark, AtariRole::Solid, AtariRole::Water}) {
                const AtariPicture picture =
                    atariPictureOf(appearanceOf(drawing), role, AtariView::Close, palette);
                // A wall may have a torch, or a door its handle.
                QVERIFY2(std::ranges::count(picture.pixels, 3) <= (role == AtariRole::Solid ? 6 : 0),
                         qPrintable(drawing.name));
            }
        }
    }

    void keepsThePatternOfEveryTile()
    {
        const World world = bundledWorld("dungeon");
        for (int level = 0; level < std::ssize(world.levels); ++level) {
            const AtariPalette palette = atariPaletteOf(world, level);
            const LevelContents contents(world, level);
            for (const int tile : contents.tiles) {
                const Depiction thing = depictionOfTile(world, TileId(tile));
                const AtariPicture picture = atariPictureOf(world, thing, AtariView::Close, palette);
                // Its last row and column only part it from its neighbours.
                QSet<int> values;
                for (int at = 0; at < (artSide - 1) * (artSide - 1); ++at)
                    values << picture.at(at % (artSide - 1), at / (artSide - 1));
                QVERIFY2(values.size() > 1 || thing.role == AtariRole::Ground, qPrintable(thing.name));
            }
        }
    }
};

KZ_TEST_SUITE(LegibilityTest)
#include "legibility_test.moc"
