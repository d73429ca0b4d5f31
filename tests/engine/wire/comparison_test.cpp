#include "engine/sim/game.h"
#include "engine/view/comparison.h"
#include "engine/wire/framing.h"
#include "tests/support/arena.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void eachEncoderCarriesTheSameStep()
    {
        Game game(shared(arena({"@...M"}, still)), 1);
        const EntityId player = game.apply(input::Join{"andy"}).player;
        Comparison comparison(stream::minBudget);
        stream::Receiver receiver;
        GameView view;
        const auto next = [&] {
            game.tick();
            view.show(game.state());
            Encodings encodings = comparison.encode(view, player).value();
            receiver.take(fromFrame(encodings.stream).value());
            return encodings;
        };
        for (int tick = 0; tick < 20; ++tick)
            QVERIFY(next().stream.size() <= stream::minBudget);
        QCOMPARE(next().jsonChanges, R"({"tick":21})");

        game.apply(input::Move{player, Direction::Right});
        const Encodings step = next();
        QCOMPARE(step.jsonChanges, R"({"entities":[{"id":1,"x":1}],"tick":22})");
        QVERIFY(
            step.wholeJson.contains(R"({"health":100,"id":1,"kind":"player","name":"andy","x":1,"y":0})"));
        QVERIFY(step.wholeJson.contains(R"("name":"Mob")"));
        QVERIFY(step.classic.endsWith(QByteArray("M\1\0E\4\0", 6)));
        QCOMPARE(step.stream.size(), 8);
        QVERIFY(receiver.picture().self() == (Cell{1, 0}));
        QVERIFY(!comparison.encode(view, 0) && !comparison.encode(view, 99));
    }
};

KZ_TEST_SUITE(ComparisonTest)
#include "comparison_test.moc"
