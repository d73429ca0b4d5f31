#include "engine/world/art/appearance.h"
#include "tests/support/suite.h"

#include <QSet>

using namespace kz;

class ArtTest : public QObject {
    Q_OBJECT

    static QString artOfTile(const World& world, int own)
    {
        return appearanceOfTile(world, static_cast<TileId>(firstOwnTile + own)).drawing->name;
    }

private slots:
    void everyBundledDrawingIsWholeAndItsOwn()
    {
        QVERIFY(bundledDrawings().size() >= 60);
        for (const Drawing& drawing : bundledDrawings()) {
            QCOMPARE(findBundledDrawing(drawing.name), &drawing);
            const Appearance appearance = appearanceOf(drawing);
            for (const int frame : {0, 1})
                QVERIFY2(std::ranges::max(appearance.pixels(frame)) <= 3, qPrintable(drawing.name));
            QVERIFY2(drawing.secondFrame != drawing.pixels, qPrintable(drawing.name));
            QVERIFY2(std::ranges::count(bundledDrawings(), drawing.pixels, &Drawing::pixels) == 1,
                     qPrintable(drawing.name));
        }
        for (size_t glyph = 0; glyph < glyphNames.size(); ++glyph)
            QCOMPARE(appearanceOfGlyph(static_cast<Glyph>(glyph), 0).nearestGlyph, static_cast<Glyph>(glyph));
    }

    void aTileLooksLikeWhatItDoes()
    {
        World world;
        world.tiles.resize(8);
        for (int index = 0; TileType & tile : world.tiles)
            tile.name = QString::number(index++);
        world.tiles[0].opens = "0";
        world.tiles[1].opens = "2";
        world.tiles[3].health = 10;
        world.tiles[4].damage = 5;
        world.tiles[5].says = "Hello";
        world.tiles[6].checkpoint = true;
        world.tiles[7].like = Terrain::Water;
        world.tiles[7].art = "no such drawing";
        const QStringList wanted{"door", "lever", "gate", "crate", "embers", "sign", "checkpoint", "water"};
        for (int own = 0; own < wanted.size(); ++own)
            QCOMPARE(artOfTile(world, own), wanted[own]);
        QCOMPARE(appearanceOfTile(world, firstOwnTile + 1).ground, findBundledDrawing("floor"));

        world.tiles[3].name = "Old barrels";
        QCOMPARE(artOfTile(world, 3), "barrel");
        world.tiles[3].name = "Weak wall";
        QCOMPARE(artOfTile(world, 3), "crate");
        world.tiles[3].art = "hedge";
        QCOMPARE(artOfTile(world, 3), "hedge");
    }

    void anItemLooksLikeWhatItDoes()
    {
        World world;
        world.teams = {{"Us", {}}, {"Blue", {}}};
        world.tiles.resize(1);
        world.tiles[0].takes = "0";
        world.tiles[0].opens = "Door";
        world.weapons.resize(1);
        world.weapons[0].name = "W";
        world.weapons[0].ammo = "4";
        world.items.resize(6);
        for (int index = 0; ItemType & item : world.items)
            item.name = QString::number(index++);
        world.items[1].heal = 5;
        world.items[2].team = "Blue";
        world.items[3].weapon = "W";
        world.items[5].points = 1;
        const QStringList wanted{"key", "potion", "flag", "gun", "ammo", "coins"};
        for (int item = 0; item < wanted.size(); ++item)
            QCOMPARE(appearanceOfItem(world, item).drawing->name, wanted[item]);
        QCOMPARE(appearanceOfItem(world, 2).colour, teamColour(world, 1));
        QVERIFY((teamColour(world, 1) & 0xffU) > 200);
        QVERIFY(teamColour(world, 0) != teamColour(world, 1));
    }

    void aShotPointsTheWayThatItFlies()
    {
        World world;
        world.weapons.resize(1);
        world.weapons[0].name = "Long bow";
        const auto tipAt = [&](Direction heading, int x, int y) {
            return appearanceOfShot(world, 0, heading).pixels()[y * artSide + x] == 3;
        };
        QVERIFY(tipAt(Direction::Right, 7, 4) && tipAt(Direction::Left, 0, 4));
        QVERIFY(tipAt(Direction::Up, 4, 0) && tipAt(Direction::Down, 3, 7));
        world.weapons[0].speed = 0;
        QCOMPARE(appearanceOfShot(world, 0, Direction::Up).drawing->name, "bomb");
        QCOMPARE(appearanceOfShot(world, 0, Direction::Up), appearanceOfShot(world, 0, Direction::Left));
    }

    void aMobOfFormatOneKeepsItsGlyph()
    {
        World world;
        world.mobs.resize(1);
        MobType& mob = world.mobs[0];
        mob.name = "Rat";
        QCOMPARE(appearanceOfMob(world, 0), appearanceOfGlyph(mob.shownGlyph(), mob.shownColour()));
        mob.art = "dragon";
        QCOMPARE(appearanceOfMob(world, 0).drawing->name, "dragon");
        QCOMPARE(appearanceOfMob(world, 0).nearestGlyph, Glyph::Snake);
        mob.glyph = Glyph::Bat;
        QCOMPARE(appearanceOfMob(world, 0).nearestGlyph, Glyph::Bat);
    }

    void aColouredGroundKeepsItsPattern()
    {
        const ArtPalette palette = appearanceOf(*findBundledDrawing("door")).tinted(0x2060e0).palette();
        QCOMPARE(palette[2], 0xff2060e0);
        QCOMPARE(QSet<uint32_t>(palette.begin(), palette.end()).size(), 4);
    }
};

KZ_TEST_SUITE(ArtTest)
#include "art_test.moc"
