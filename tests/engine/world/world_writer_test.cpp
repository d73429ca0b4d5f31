#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/parameters.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz;

namespace {

const QByteArray annotated = R"(# note 1: the arena
format = 1

[ player ]   # note 2
  health=0x50 # note 3

# note 4: the weak one
[[mob]]
name = 'Gob # lin'
bonus = 1.50   # note 5
# note 6: sight = 3

# note 7: the fierce one
[[mob]]
name = "Hunter"
glyph = "bat" # note 8
behaviour = "patrol"

[[level]]
name = "Pit"
map = """
    ####
    #..#
  """ # note 9

  [[level.spawn]]
  what = "Hunter"
  route = [ # note 10
    [1, 1], # note 11
    [2, 1],
  ]

[[level]]
map = '....'
portal = [{at = [0, 0], to = "Pit", arrive = [1, 1]}] # note 12

# note 13: the end
)";

World worldIn(const QByteArray& bytes)
{
    return readWorld(bytes).world.value_or(World{});
}

int pick(size_t count)
{
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

template <typename Item>
void shuffleOne(std::vector<Item>& items, const Item& added, size_t least)
{
    const int action = items.size() > least ? pick(3) : 0;
    if (action == 0)
        items.insert(items.begin() + pick(items.size() + 1), added);
    else if (action == 1)
        items.erase(items.begin() + pick(items.size()));
    else
        std::swap(items[pick(items.size())], items.front());
}

void editAtRandom(World& world, const QString& freshName)
{
    Level& level = world.levels[pick(world.levels.size())];
    MobType& mob = world.mobs[pick(world.mobs.size())];
    const Parameter& parameter = allParameters()[pick(allParameters().size())];
    switch (pick(9)) {
    case 0: parameter.set(world, pick(world.mobs.size()), 1 + 2 * pick(20)); break;
    case 1: level.terrain.set({pick(4), pick(2)}, Terrain::Water); break;
    case 2: (pick(2) == 0 ? level.name : mob.name) = freshName; break;
    case 3: mob.glyph = pick(2) == 0 ? std::nullopt : std::optional(Glyph::Slime); break;
    case 4: mob.behaviour = static_cast<Behaviour>(pick(allBehaviours.size())); break;
    case 5: shuffleOne(world.mobs, {freshName}, 1); break;
    case 6: shuffleOne(world.levels, {freshName, {3, 2}}, 1); break;
    case 7: shuffleOne(level.spawns, {"Hunter", Area{0, 0, 1, pick(3)}}, 0); break;
    default: shuffleOne(level.portals, {{pick(3), 0}, "Pit", {}}, 0); break;
    }
}

} // namespace

class WorldWriterTest : public QObject {
    Q_OBJECT

private slots:
    void noEditChangesNoByte()
    {
        const QByteArray odd = "\xEF\xBB\xBF" + annotated.chopped(1).replace("\n", "\r\n");
        QCOMPARE(rewriteWorld(odd, worldIn(odd)), odd);
    }

    void anEditChangesOnlyItsValue()
    {
        World world = worldIn(annotated);
        world.mobs.at(0).bonus = -7250;
        world.mobs.at(1).name = "Stalker";
        world.levels.at(0).terrain.set({1, 1}, Terrain::Water);
        world.player.bonus = 0;
        QByteArray expected = annotated;
        expected.replace("1.50", "-7.25")
            .replace("name = \"Hunter", "name = \"Stalker")
            .replace("#..#", "#~.#");
        expected.replace("note 3\n", "note 3\n  bonus = 0\n");
        QCOMPARE(rewriteWorld(annotated, world), expected);
        QCOMPARE(rewriteWorld("\xEF\xBB\xBF" + QByteArray(annotated).replace("\n", "\r\n"), world),
                 "\xEF\xBB\xBF" + expected.replace("\n", "\r\n"));
    }

    void commentsMoveWithTheirTable()
    {
        World world = worldIn(annotated);
        std::swap(world.mobs.at(0), world.mobs.at(1));
        const QByteArray bytes = rewriteWorld(annotated, world);
        QVERIFY(bytes.contains("the fierce one\n[[mob]]\nname = \"Hunter\""));
        QVERIFY(bytes.contains("\"patrol\"\n\n# note 4: the weak one\n[[mob]]\nname = 'Gob # lin'\n"
                               "bonus = 1.50   # note 5\n# note 6: sight = 3\n"));
    }

    void commentsInsideAChangedValueMoveAboveIt()
    {
        World world = worldIn(annotated);
        world.levels.at(0).spawns.at(0).route.pop_back();
        QVERIFY(rewriteWorld(annotated, world).contains("# note 10\n# note 11\n  route = [[1, 1]]\n"));
    }

    void unusualSpellingsKeepTheirComments()
    {
        const QByteArray bytes = "format = 1\n\"n\\u0061me\" = 'A' # mine\n[[level]]\nmap = '..'\n";
        World world = worldIn(bytes);
        world.name = "B";
        QCOMPARE(rewriteWorld(bytes, world), "# mine\n" + writeWorld(world));
        QCOMPARE(rewriteWorld("####\n", world), writeWorld(world));
    }

    void anyEditsKeepEveryComment()
    {
        const QByteArray dotted =
            QByteArray(annotated).replace("format = 1\n", "format = 1\nrules.wound = 2\n");
        QVERIFY(rc::check([&](bool withDots) {
            const QByteArray original = withDots ? dotted : annotated;
            World world = worldIn(original);
            for (int edit = pick(12); edit >= 0; --edit)
                editAtRandom(world, QString("New \"%1\"").arg(edit));
            const QByteArray bytes = rewriteWorld(original, world);
            RC_ASSERT(readWorld(bytes).world == world);
            RC_ASSERT(bytes.count("# note") == 13);
            RC_ASSERT(bytes.contains("[ player ]   # note 2\n  health="));
        }));
    }
};

KZ_TEST_SUITE(WorldWriterTest)
#include "world_writer_test.moc"
