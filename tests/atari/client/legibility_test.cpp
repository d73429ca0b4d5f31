#include "engine/sim/random.h"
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

std::vector<Shown> thingsOn(World world, int level, AtariView view)
{
    world.atari.wholeView = view == AtariView::Whole;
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

AtariPalette paletteFor(AtariView view)
{
    World world = bundledWorld("keep");
    world.atari.wholeView = view == AtariView::Whole;
    return atariPaletteOf(world, 0);
}

/// Without those that look just like an earlier one in the same role. Your own figure has colours to itself.
std::vector<Shown> inEveryRole(const std::vector<Drawing>& drawings, AtariView view,
                               const AtariPalette& palette, int frame)
{
    using enum AtariRole;
    std::vector<Shown> shown;
    for (const AtariRole role : {Ground, Landmark, Solid, Water, Hazard, Trail, Teammate, Rival, Attacker,
                                 Harmless, Item, Shot, Bomb, HotBomb}) {
        std::set<Pixels> seen;
        for (const Drawing& drawing : drawings) {
            const AtariPicture picture = atariPictureOf(appearanceOf(drawing), role, view, palette, frame);
            if (seen.insert(picture.pixels).second)
                shown.push_back({drawing.name, role, picture});
        }
    }
    return shown;
}

/// Each shape in each ink, as a blue figure, a golden one and a ground.
std::vector<Drawing> awkwardDrawings()
{
    // A byte for each row.
    const std::map<QString, uint64_t> shapes{{"blank", 0},
                                             {"speck", 0x0000001000000000},
                                             {"corner", 0x8000000000000000},
                                             {"stick", 0x1010101010101010},
                                             {"dash", 0x00000000ff000000},
                                             {"dot", 0x00003c3c3c3c0000},
                                             {"frame", 0xff818181818181ff},
                                             {"chessboard", 0x55aa55aa55aa55aa},
                                             {"block", 0xffffffffffffffff}};
    std::vector<Drawing> drawings;
    for (const auto& [name, bits] : shapes) {
        for (const int ink : {1, 2, 3}) {
            Drawing drawing{.name = QString("%1 in %2").arg(name).arg(ink)};
            for (size_t at = 0; at < drawing.pixels.size(); ++at)
                drawing.pixels[at] = uint8_t(ink * (bits << at >> 63U));
            for (const uint32_t colour : {0xf0a030U, 0x3c8cf0U})
                drawings.emplace_back(drawing).colour = colour;
            drawing.palette = {0xff101010, 0xff1e4678, 0xff3c8cf0, 0xffffffff};
            drawings.emplace_back(drawing).isGround = true;
        }
    }
    return drawings;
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
        for (const AtariView view : {AtariView::Close, AtariView::Whole}) {
            const AtariPalette palette = legibility::paletteFor(view);
            for (const Drawing& drawing : bundledDrawings())
                QCOMPARE(legibility::firstAlike(legibility::inEveryRole({drawing}, view, palette, 0)), "");
        }
    }

    void tellsKindsHoweverAwkwardlyTheyAreDrawn()
    {
        for (const AtariView view : {AtariView::Close, AtariView::Whole}) {
            const AtariPalette palette = legibility::paletteFor(view);
            for (const int frame : {0, 1}) {
                const auto shown =
                    legibility::inEveryRole(legibility::awkwardDrawings(), view, palette, frame);
                QCOMPARE(legibility::firstAlike(shown), "");
            }
        }
    }

    void tellsKindsInTheWholeViewWhateverIsScribbled()
    {
        Random random(1);
        std::vector<Drawing> scribbles(40);
        for (int density = 0; Drawing & drawing : scribbles) {
            drawing.name = QString("scribble %1").arg(++density);
            for (uint8_t& pixel : drawing.pixels)
                pixel = uint8_t(random.below(int(scribbles.size())) < density ? 1 + random.below(3) : 0);
        }
        const AtariPalette palette = legibility::paletteFor(AtariView::Whole);
        QCOMPARE(legibility::firstAlike(legibility::inEveryRole(scribbles, AtariView::Whole, palette, 0)),
                 "");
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
