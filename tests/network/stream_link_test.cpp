#include "tests/support/stream_rig.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace kz;
using namespace kz::stream;
using test::Crowd;
using test::StreamRig;

namespace {

void changeAnything(Crowd& crowd)
{
    Random& random = crowd.random;
    Scene& scene = crowd.scene;
    crowd.stir();
    if (random.below(3) == 0 && crowd.others.size() < 250)
        crowd.add();
    if (!crowd.others.empty()) {
        const auto one = crowd.others.begin() + random.below(std::ssize(crowd.others));
        one->figure.health = static_cast<uint8_t>(random.between(1, 100));
        one->figure.x = static_cast<uint8_t>(random.below(pageWidth));
        if (random.below(3) == 0)
            crowd.others.erase(one);
        crowd.show();
    }
    for (int cells = random.below(10) == 0 ? random.below(300) : 0; cells > 0; --cells)
        scene.tiles[random.below(scene.tiles.size())] = static_cast<char>(random.below(6));
    if (random.below(30) == 0)
        scene.view.level = random.below(3);
    if (random.below(8) == 0)
        scene.self = random.below(4) == 0
                         ? Figure{}
                         : Figure{true, static_cast<uint8_t>(random.below(pageWidth)), 3, 0, 50};
    if (random.below(8) == 0)
        scene.lines[random.below(LineCount)] =
            QByteArray::number(random.below(4)).repeated(random.below(stream::maxLineLength + 1));
    if (random.below(8) == 0)
        ++scene.status.kills;
}

void settle(StreamRig& rig, const Scene& scene, int mostTicks)
{
    for (int tick = 0; tick < mostTicks && !rig.shows(scene); ++tick)
        rig.tick(scene);
}

} // namespace

class StreamLinkTest : public QObject {
    Q_OBJECT

private slots:
    void anyStatesSurviveAnyBudgetAndLoss()
    {
        QVERIFY(rc::check([](uint64_t seed) {
            Crowd crowd(Random(seed).below(200), seed);
            Random& random = crowd.random;
            const Limits limits{.budget =
                                    random.below(2) == 0 ? random.between(32, 48) : random.between(32, 1024),
                                .bytesPerSecond = random.below(2) * random.between(200, 2000)};
            StreamRig rig(limits, seed);
            rig.link = {random.below(2) * 19200, random.below(150), random.below(50),
                        random.below(3) * 0.002};
            // Whatever the client shows must be a picture that the host meant it to have.
            std::deque<Picture> meant;
            rig.onUpdate = [&] {
                RC_ASSERT(std::ranges::find(meant, rig.receiver.picture()) != meant.end());
            };
            const auto remember = [&](QByteArray&) { meant.push_front(rig.sender.told()); };
            for (int tick = 0; tick < 160; ++tick) {
                changeAnything(crowd);
                rig.tick(crowd.scene, 0, remember);
            }
            for (int tick = 0; tick < 3000 && !rig.shows(crowd.scene); ++tick)
                rig.tick(crowd.scene, 0, remember);
            RC_ASSERT(rig.shows(crowd.scene));

            int lastSecond = 0;
            auto oldest = rig.sent.begin();
            for (const auto& [time, size] : rig.sent) {
                RC_ASSERT(size <= limits.budget);
                for (lastSecond += size; oldest->first <= time - 1000; ++oldest)
                    lastSecond -= oldest->second;
                RC_ASSERT(limits.bytesPerSecond == 0 || lastSecond <= limits.bytesPerSecond);
            }
        }));
    }

    void theLogGivesBackEveryRecentPicture()
    {
        constexpr int recent = 40;
        Crowd crowd(30);
        UpdatePlanner planner;
        MirrorLog log;
        std::vector<Mirror> mirrors(1);
        for (int number = 1; number < 250; ++number) {
            const int oldest = std::max(0, number - recent);
            const int base = number % 90 == 0 ? oldest : number - 1;
            Mirror mirror = mirrors[base];
            mirror.filled = {};
            mirror.tick = static_cast<uint8_t>(number);
            changeAnything(crowd);
            const QByteArray payload =
                planner.plan(mirror, crowd.scene, {.tick = mirror.tick}, UINT8_MAX, defaultBudget);
            log.add(number, base, payload, mirror, oldest);
            mirrors.push_back(mirror);
            for (const int asked : {oldest, crowd.random.between(oldest, number), number}) {
                const Mirror given = log.after(asked);
                QVERIFY(given.picture == mirrors[asked].picture);
                QCOMPARE(given.ids, mirrors[asked].ids);
                QCOMPARE(given.tick, mirrors[asked].tick);
            }
        }
    }

    void thirtyTwoSteppersFitASerialLine()
    {
        Crowd crowd(32);
        StreamRig rig({});
        rig.link = {19200, 50};
        settle(rig, crowd.scene, 20);
        rig.sent.clear();
        for (int tick = 0; tick < 300; ++tick) {
            crowd.stir();
            rig.tick(crowd.scene);
        }
        QCOMPARE(rig.sent.size(), 300U);
        for (const auto& [time, size] : rig.sent)
            QCOMPARE(size, 7 + 32);
    }

    void oneLostByteIsMendedWithin200MsAndARoundTrip()
    {
        for (const int delayMs : {0, 20, 45, 100}) {
            for (int lost = 0; lost < 39; ++lost) {
                Crowd crowd(32, lost);
                StreamRig rig({});
                rig.link = {19200, delayMs};
                std::map<uint8_t, Scene> scenes;
                std::optional<Millis> mended;
                for (uint8_t tick = 0; tick < 40; ++tick) {
                    crowd.stir();
                    scenes[tick] = crowd.scene;
                    rig.onUpdate = [&] {
                        if (!mended && rig.receiver.tick() >= 20 && rig.shows(scenes[rig.receiver.tick()]))
                            mended = rig.now;
                    };
                    rig.tick(crowd.scene, tick,
                             [&](QByteArray& frame) { frame.remove(lost, tick == 20 ? 1 : 0); });
                }
                // Counted from when the hurt update would have been on screen.
                const Millis wrongSince = 20 * StreamRig::tickMs + delayMs + 39 * 10'000 / 19200;
                const Millis took = mended.value_or(INT_MAX) - wrongSince - *rig.sender.leastRoundTripMs();
                QVERIFY2(took <= 200,
                         qPrintable(QString("byte %1, delay %2: %3 ms").arg(lost).arg(delayMs).arg(took)));
            }
        }
    }

    void attackersAndTheNearestGoFirst()
    {
        Crowd crowd(0);
        crowd.others = {{1, {true, 0, 0, 0x41, 100}},
                        {2, {true, 21, 10, 0x41, 100}},
                        {3, {true, 28, 10, 0x82, 100}},
                        {4, {true, 26, 10, 0x41, 100}}};
        crowd.show();
        StreamRig rig({.budget = 32});
        rig.tick(crowd.scene);
        QCOMPARE(rig.receiver.picture().figures,
                 (std::vector{crowd.scene.self, crowd.others[2].figure, crowd.others[1].figure}));
    }

    void nothingStarves()
    {
        Crowd crowd(120);
        StreamRig rig({.budget = 32});
        settle(rig, crowd.scene, 100);
        crowd.scene.lines[NoticeLine] = QByteArray(stream::maxLineLength, 'n');
        crowd.scene.tiles[799] = 1;
        const Figure far{true, 39, 19, 0x45, 7};
        for (int tick = 0; tick < 100; ++tick) {
            crowd.stir();
            crowd.others[0].figure = far;
            crowd.show();
            rig.tick(crowd.scene);
        }
        const Picture& picture = rig.receiver.picture();
        QCOMPARE(picture.lines[NoticeLine].text, crowd.scene.lines[NoticeLine]);
        QCOMPARE(picture.tiles, crowd.scene.tiles);
        QCOMPARE(std::ranges::count(picture.figures, far), 1);
    }

    void fewSlotsHoldThoseThatMatterMost()
    {
        Crowd crowd(50);
        crowd.others[7].figure = {true, 20, 11, 0x82, 100};
        crowd.show();
        StreamRig rig({.slotCount = 2});
        settle(rig, crowd.scene, 5);
        QCOMPARE(rig.receiver.picture().figures, (std::vector{crowd.scene.self, crowd.others[7].figure}));
    }

    void theSlotsGoToWhomAPlainSortWouldGiveThem()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const int side = round % 2 == 0 ? 20 : maxLevelSide;
            const auto any = [&](int limit) { return static_cast<uint8_t>(random.below(limit)); };
            std::vector<Actor> all(round % 10 == 0 ? 128 : random.below(300));
            std::vector<int> incumbents;
            std::vector<std::tuple<int, EntityId, int>> claims;
            const Cell centre{any(side), any(side)};
            const EntityId self = 7 * random.below(400);
            for (int index = 0; index < std::ssize(all); ++index) {
                all[index] = {EntityId(7 * index), {true, any(side), any(side), any(256)}};
                const bool hasSlot = random.below(2) == 0;
                if (hasSlot)
                    incumbents.push_back(index);
                if (all[index].id != self)
                    claims.emplace_back(rankOf(all[index].figure, centre) - (hasSlot ? 3 : 0), all[index].id,
                                        index);
            }
            const int count = any(255);
            std::ranges::sort(claims);
            ActorSet::Marks wanted((std::ssize(all) / ActorSet::blockSize + 1) * ActorSet::blockSize);
            std::ranges::fill(wanted, 0);
            for (const auto& [rank, id, index] :
                 std::span(claims).first(std::min<size_t>(count, claims.size())))
                wanted[index] =
                    std::ranges::count(incumbents, index) > 0 ? ActorSet::Incumbent : ActorSet::Newcomer;
            QCOMPARE(ActorSet(all).choose(count, centre, self, incumbents), wanted);
        }
    }

    void aSlowReaderGetsNewerStateInsteadOfAQueue()
    {
        Crowd crowd(32);
        StreamRig rig({});
        rig.link = {2400};
        uint8_t tick = 0;
        int oldest = 0;
        for (int count = 0; count < 1200; ++count) {
            crowd.stir();
            rig.tick(crowd.scene, ++tick);
            oldest =
                std::max<int>(count < 200 ? 0 : oldest, static_cast<uint8_t>(tick - rig.receiver.tick()));
        }
        // The line carries under a third of what is offered, so a queue would be 40 seconds long by now.
        QVERIFY2(oldest * StreamRig::tickMs <= 1500, qPrintable(QString::number(oldest)));
    }

    void predictionReplaysUnansweredStepsOnTheHostsState()
    {
        Crowd crowd(0);
        crowd.scene.tiles[10 * pageWidth + 23] = static_cast<char>(Terrain::Wall);
        StreamRig rig({});
        settle(rig, crowd.scene, 5);
        for (int step = 0; step < 4; ++step)
            rig.receiver.act(Action::Right);
        QCOMPARE(rig.receiver.predictedCell(), std::optional(Cell{22, 10}));
        crowd.scene.self.y = 11;
        rig.lastInput = 1;
        rig.tick(crowd.scene);
        QCOMPARE(rig.receiver.pendingInputs(), 3U);
        QCOMPARE(rig.receiver.predictedCell(), std::optional(Cell{23, 11}));
    }
};

KZ_TEST_SUITE(StreamLinkTest)
#include "stream_link_test.moc"
