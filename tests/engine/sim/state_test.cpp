#include "engine/sim/state_fields.h"
#include "engine/wire/spectator/field_codec.h"
#include "tests/engine/sim/playing.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>
#include <set>

using namespace kz;

namespace {

struct Pouch {
    int coins = 0;

    bool operator==(const Pouch&) const = default;
};

/// One struct as two releases know it.
struct Older {
    int speed = 3;
    std::optional<int> mood;
};

struct Newer {
    int speed = 3;
    QString motto;
    std::vector<Pouch> pouches;
    Cell home;
    std::optional<int> mood;

    bool operator==(const Newer&) const = default;
};

Newer anyNewer(Random& random)
{
    Newer value{random.below(5),
                QString(random.below(3), u'я'),
                std::vector<Pouch>(random.below(4)),
                {random.below(256), random.below(2)}};
    for (Pouch& pouch : value.pouches)
        pouch.coins = random.below(2) * 1000;
    if (random.below(2) == 0)
        value.mood = random.below(2);
    return value;
}

} // namespace

template <>
struct kz::FieldsOf<Pouch> {
    static void each(const auto& row, auto&... pouch) { row({1, "coins"}, pouch.coins...); }
};

template <>
struct kz::FieldsOf<Older> {
    static void each(const auto& row, auto&... value)
    {
        row({1, "speed"}, value.speed...);
        row({5, "mood"}, value.mood...);
    }
};

template <>
struct kz::FieldsOf<Newer> {
    static void each(const auto& row, auto&... value)
    {
        row({1, "speed"}, value.speed...);
        row({2, "motto"}, value.motto...);
        row({3, "pouches"}, value.pouches...);
        row({4, "home"}, value.home...);
        row({5, "mood"}, value.mood...);
    }
};

class StateTest : public QObject {
    Q_OBJECT

private slots:
    void changesCarryEveryFieldAndAnOlderReaderSkipsTheNewOnes()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            Random random(seed);
            Newer value = anyNewer(random);
            Older older{value.speed, value.mood};
            const Newer next = anyNewer(random);
            ByteWriter writer;
            spectator::writeChanges(writer, {}, value, next);

            ByteReader reader(writer.bytes());
            spectator::readChanges(reader, {}, value);
            RC_ASSERT(reader.ok() && !reader.more() && value == next);
            ByteReader oldReader(writer.bytes());
            spectator::readChanges(oldReader, {}, older);
            RC_ASSERT(oldReader.ok() && !oldReader.more());
            RC_ASSERT(older.speed == next.speed && older.mood == next.mood);
        }));
    }

    void fieldsAtTheirDefaultsTakeNoBytes()
    {
        ByteWriter writer;
        spectator::writeChanges(writer, {}, Newer{}, Newer{});
        QCOMPARE(writer.bytes(), QByteArray(1, 0));
    }

    void aShortFrameCannotMakeALongList()
    {
        const QByteArray millionPouches = QByteArray::fromHex("07 03 c0843d 00");
        Newer value;
        ByteReader reader(millionPouches);
        spectator::readChanges(reader, {}, value);
        QVERIFY(!reader.ok());
        QVERIFY(value.pouches.empty());
    }

    void theTableCoversEveryByteOfAnEntity()
    {
        // A member without a row would leave a gap that is wider than padding can be.
        Entity entity;
        std::map<ptrdiff_t, std::pair<ptrdiff_t, ptrdiff_t>> members{{sizeof(Entity), {0, alignof(Entity)}}};
        std::set<int> tags;
        FieldsOf<Entity>::each(
            [&]<typename Value>(const StateField& field, const Value& member) {
                const auto offset =
                    reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&entity);
                members[offset] = {sizeof(Value), alignof(Value)};
                QVERIFY2(field.tag == 0 || tags.insert(field.tag).second, field.name);
            },
            entity);
        ptrdiff_t end = 0;
        for (const auto& [offset, shape] : members) {
            QCOMPARE(offset, (end + shape.second - 1) / shape.second * shape.second);
            end = offset + shape.first;
        }
    }

    void entitiesStayWhereTheyAreWhileOthersComeAndGo()
    {
        Board board(Game(test::shared(test::arena({"@M.."})), 1).state());
        const Entity& mob = board[0];
        for (int count = 0; count < 5000; ++count) {
            const EntityId id = board.create(Role::Player);
            if (count % 3 == 0)
                board.destroy(id);
        }
        QCOMPARE(&board[0], &mob);
        QCOMPARE(mob.name, "Mob");
    }
};

KZ_TEST_SUITE(StateTest)
#include "state_test.moc"
