#include "engine/record/clip.h"
#include "engine/record/history.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"
#include "tests/support/duel.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <zlib.h>

using namespace kz;
using namespace kz::record;
using namespace kz::test;

namespace {

std::vector<QByteArray> blocksOf(const QByteArray& file)
{
    std::vector<QByteArray> blocks;
    for (qsizetype offset = fileHeaderSize; offset < file.size(); offset += blocks.back().size())
        blocks.push_back(file.mid(offset, blockSize(file.mid(offset, blockHeaderSize)).value()));
    return blocks;
}

QByteArray sealedBlock(char kind, const QByteArray& body)
{
    const QByteArray covered = kind + body;
    ByteWriter writer;
    writer.raw(blockMagic);
    writer.u8(kind);
    writer.fixed(body.size(), 4);
    writer.fixed(crc32_z(0, reinterpret_cast<const Bytef*>(covered.data()), covered.size()), 4);
    return writer.bytes() + body;
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<GameView> m_seen;
    QByteArray m_file;
    QString m_error;

    QString scratch() const { return m_folder.filePath("scratch.kzrec"); }

    std::unique_ptr<Recording> open(const QByteArray& bytes)
    {
        writeAll(scratch(), bytes);
        return Recording::open(scratch(), m_error);
    }

    QByteArray record(const std::function<void(Recorder&)>& play)
    {
        {
            Recorder recorder;
            m_error = recorder.open(scratch());
            play(recorder);
        }
        return readAll(scratch());
    }

private slots:
    /// Three chapters, with a join, a pause, an announcement and two live edits, one of the tick rate.
    void initTestCase()
    {
        World world = bundledWorld("classic");
        BotGame game(shared(world), 4);
        m_file = record([&](Recorder& recorder) {
            for (int beat = 0; beat < 1800; ++beat) {
                if (beat == 100)
                    game.addBot();
                if (beat == 200)
                    game.apply(input::Announce{"Привет"});
                if (beat == 300 || beat == 1500) {
                    world.levels[0].terrain.set({beat / 100, 5}, Terrain::Wall);
                    world.rules.tickRate = beat == 300 ? 20 : 10;
                    game.apply(input::Edit{shared(world)});
                }
                recorder.add(game.beat(beat >= 400 && beat < 500));
                if (beat <= 400 || beat >= 500)
                    m_seen.push_back(game.view());
            }
        });
    }

    void playingShowsEveryFrameThatWasSeen()
    {
        const auto recording = open(m_file);
        QVERIFY(recording->wasClosed() && recording->damage().isEmpty());
        QCOMPARE(recording->chapters().size(), size_t{3});
        QCOMPARE(recording->last() + 1, std::ssize(m_seen));
        Playhead head(*recording);
        std::deque<Position> kills;
        for (Position position = 0; position <= recording->last(); ++position) {
            QVERIFY(head.seek(position) && sameMoment(head.view(), m_seen[position]));
            QCOMPARE(head.isCut(), position == 0);
            if (std::ranges::count(head.view().events, EventType::Fight, &Event::type) > 0)
                kills.push_back(position);
        }
        QVERIFY(kills.size() > 10 && std::ranges::equal(recording->kills(), kills, {}, &Kill::position));
    }

    void matchesAreMarkedInFilesAndInHistory()
    {
        History history;
        std::vector<MatchMark> marks;
        const QByteArray file = record([&](Recorder& recorder) {
            playDuel([&](const NewFrame& frame) {
                recorder.add(frame);
                history.add(frame.view, false);
                for (const Event& event : frame.view.events) {
                    if (event.type == EventType::MatchStart || event.type == EventType::MatchEnd)
                        marks.push_back({history.last(), event.type == EventType::MatchEnd, event.text});
                }
            });
        });
        QCOMPARE(marks.size(), size_t{3});
        QCOMPARE(marks[1].winner, "Red");
        QVERIFY(std::ranges::equal(history.matches(), marks));
        QVERIFY(std::ranges::equal(open(file)->matches(), marks));
        QCOMPARE(open(file)->kills().size(), size_t{1});
        QVERIFY(open(m_file)->matches().empty());
    }

    void whatFollowsTheColumnsCannotCostFrames()
    {
        QByteArray file = fileHeader();
        for (const QByteArray& block : blocksOf(m_file))
            file += sealedBlock(block[3], block.sliced(blockHeaderSize) + "\x01\xff\xff\x7f");
        const auto recording = open(file);
        QVERIFY(recording->damage().isEmpty() && recording->matches().empty());
        QCOMPARE(recording->last() + 1, std::ssize(m_seen));
    }

    void seekingEqualsPlaying()
    {
        const auto recording = open(m_file);
        Playhead head(*recording);
        Random random(7);
        for (int seek = 0; seek < 100; ++seek) {
            const Position position = random.below(std::ssize(m_seen));
            QVERIFY(head.seek(position) && sameMoment(head.view(), m_seen[position]));
            QCOMPARE(recording->positionAt(recording->secondsAt(position)), position);
        }
        QVERIFY(head.seekTick(1300, 0) && sameMoment(head.view(), m_seen[1300]));
        QCOMPARE(recording->secondsAt(1200), 60.0);
        QCOMPARE(recording->secondsAt(1700) - recording->secondsAt(1600), 10.0);
    }

    void verifyingRunsTheEditsToo()
    {
        const Verdict verdict = verify(*open(m_file));
        QCOMPARE(verdict.failure, "");
        QCOMPARE(verdict.ticks, int64_t{1700});
        QCOMPARE(verdict.edits, 2);
    }

    void verifyingNamesTheFirstTickThatDiffers()
    {
        BotGame game(shared(bundledWorld("classic")), 2);
        const Verdict verdict = verify(*open(record([&](Recorder& recorder) {
            for (int tick = 1; tick <= 100; ++tick) {
                if (tick == 57)
                    game.game().apply(input::Reseed{1});
                recorder.add(game.beat());
            }
        })));
        QCOMPARE(verdict.firstDifference.value_or(0), Tick{57});
        QVERIFY(verdict.failure.startsWith("tick 57 is the first that differs"));
    }

    void verifyingCatchesAPictureThatTheInputsDoNotGive()
    {
        BotGame game(shared(bundledWorld("classic")), 2);
        const Verdict verdict = verify(*open(record([&](Recorder& recorder) {
            for (int tick = 1; tick <= 40; ++tick) {
                const NewFrame take = game.beat();
                GameView shown = take.view;
                shown.bodies.back().score.kills += tick >= 33 ? 1 : 0;
                recorder.add({shown, false, take.proof, take.state});
            }
        })));
        QCOMPARE(verdict.firstDifference.value_or(0), Tick{33});
    }

    void aSpectatorsRecordingPlaysAcrossGamesButDoesNotVerify()
    {
        const auto recording = open(record([&](Recorder& recorder) {
            for (int frame = 0; frame < 100; ++frame)
                recorder.add({m_seen[frame % 50], frame == 50});
        }));
        Playhead head(*recording);
        QVERIFY(head.seekTick(10, 99));
        QCOMPARE(head.position(), Position{59});
        QVERIFY(head.seek(50) && head.isCut() && sameMoment(head.view(), m_seen[0]));
        QVERIFY(verify(*recording).failure.contains("spectator"));
    }

    void aClipPlaysAndVerifiesByItself()
    {
        const QString path = m_folder.filePath("clip.kzrec");
        QCOMPARE(saveClip(*open(m_file), 250, 1600, path), "");
        const auto clip = Recording::open(path, m_error);
        QCOMPARE(clip->last(), Position{1350});
        Playhead head(*clip);
        for (Position position = 0; position <= clip->last(); ++position)
            QVERIFY(head.seek(position) && sameMoment(head.view(), m_seen[250 + position]));
        QCOMPARE(verify(*clip).failure, "");

        const QByteArray saved = readAll(path);
        QCOMPARE(saveClip(*open(m_file), 0, 100, path, [](double done) { return done < 0.5; }), "");
        QCOMPARE(readAll(path), saved);
        QVERIFY(saveClip(*clip, 0, 9, m_folder.filePath("no/such.kzrec")).startsWith("Cannot save"));
    }

    void theDiskIsNeverTwoSecondsBehind()
    {
        BotGame game(shared(bundledWorld("classic")), 2);
        record([&](Recorder& recorder) {
            for (Position frame = 0; frame < 100; ++frame) {
                recorder.add(game.beat());
                recorder.drain();
                const auto sofar = Recording::open(scratch(), m_error);
                QVERIFY(sofar && !sofar->wasClosed() && frame - sofar->last() <= 30);
            }
        });
    }

    void aFileCutAnywhereKeepsEveryWholeBlock()
    {
        qsizetype end = fileHeaderSize;
        Position frames = 0;
        for (const QByteArray& block : blocksOf(m_file)) {
            for (const qsizetype extra : {qsizetype{0}, qsizetype{5}, block.size() - 1}) {
                const auto recording = open(m_file.left(end + extra));
                QCOMPARE(recording ? recording->last() + 1 : 0, frames);
                QVERIFY(!recording || (!recording->wasClosed() && recording->damage().isEmpty()));
            }
            end += block.size();
            frames += summarise(block).value().frames;
        }
        QCOMPARE(verify(*open(m_file.left(m_file.size() / 2))).failure, "");
    }

    void damageCostsOnlyTheRestOfItsChapterAndIsReported()
    {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            QByteArray hurt = m_file;
            const int place =
                random.between(fileHeaderSize, static_cast<int>(hurt.size()) - blockHeaderSize - 1);
            hurt[place] = static_cast<char>(hurt[place] ^ 1 << random.below(8));
            const auto recording = open(hurt);
            QVERIFY(recording->damage().startsWith("it is damaged at byte"));
            QVERIFY(recording->chapters().size() >= 2);
            Playhead head(*recording);
            for (const Chapter& chapter : recording->chapters()) {
                QVERIFY(head.seek(chapter.first));
                QVERIFY(
                    sameMoment(head.view(), *std::ranges::find(m_seen, head.view().tick, &GameView::tick)));
            }
        }
    }

    void nonsenseBehindSoundChecksumsNeverShows()
    {
        BotGame game(shared(bundledWorld("classic")), 3);
        FrameEncoder encoder;
        for (int beat = 0; beat < 60; ++beat)
            encoder.add(game.beat());
        BlockPacker packer(BlockPacker::Effort::Quick);
        Random random(5);
        int refused = 0;
        for (int round = 0; round < 600; ++round) {
            Block block = encoder.pending();
            QByteArray& column = block.columns[random.below(ColumnCount)];
            column[random.below(column.size())] = static_cast<char>(random.next());
            QByteArray body = packer.pack(block).mid(blockHeaderSize);
            if (round % 3 == 0)
                body[random.below(body.size())] = static_cast<char>(random.next());
            const auto recording = open(fileHeader() + sealedBlock('K', body));
            if (!recording)
                continue;
            refused += verify(*recording).failure.isEmpty() ? 0 : 1;
            if (Playhead head(*recording); head.seek(recording->last())) {
                for (const Body& shown : head.view().bodies)
                    QVERIFY(!shown.alive ||
                            head.view().world->levels.at(shown.level).terrain.contains(shown.cell));
            }
        }
        QVERIFY(refused > 200);
    }

    void aBombIsUnpackedNoFurtherThanTheLimit()
    {
        Block block{{.rate = 20, .frames = 1}, {}};
        block.columns[StoryColumn] = QByteArray(maxChapterBytes + (1 << 20), '\0');
        const auto recording = open(fileHeader() + BlockPacker(BlockPacker::Effort::Quick).pack(block));
        block = {};
        QVERIFY(sizeOf(recording->load(0, Detail::Whole)) <= maxChapterBytes);
    }

    void blocksOfALaterReleaseAreSkipped()
    {
        QByteArray file = fileHeader();
        for (const QByteArray& block : blocksOf(m_file))
            file += sealedBlock('Z', "later") + block;
        const auto recording = open(file);
        QVERIFY(recording->wasClosed() && recording->damage().isEmpty());
        QCOMPARE(verify(*recording).ticks, int64_t{1700});
    }

    void otherFilesAreRefusedByName()
    {
        QVERIFY(!open({}) && m_error == scratch() + ": the file is empty");
        QVERIFY(!open("format = 1\nname = 'x'") && m_error.endsWith("not a KillZone recording"));
        QVERIFY(!open(fileHeader()) && m_error.endsWith("before its first frame"));
        QVERIFY(!open(QByteArray(m_file).replace(8, 1, "\2")) && m_error.contains("format 2"));
        QVERIFY(!Recording::open(m_folder.path(), m_error) && m_error.endsWith("not a file"));
    }

    void historyKeepsTheLatestWithinItsMemory()
    {
        constexpr qsizetype most = 30'000;
        History history(most);
        Playhead head(history);
        BotGame game(shared(bundledWorld("classic")), 4);
        std::vector<GameView> seen;
        for (Position frame = 0; frame < 9000; ++frame) {
            history.add(seen.emplace_back(game.beat().view), false);
            QVERIFY(history.bytes() <= most && history.last() == frame);
            if (frame % 7 == 6)
                QVERIFY(head.seek(frame - 5) && sameMoment(head.view(), seen[frame - 5]));
        }
        QVERIFY(history.first() > 0 && history.chapters().size() > 2);
        QVERIFY(head.seek(0) && sameMoment(head.view(), seen[history.first()]));
        QVERIFY(history.kills().front().position >= history.first());
        for (const Kill& kill : history.kills())
            QVERIFY(std::ranges::count(seen[kill.position].events, EventType::Fight, &Event::type) > 0);
    }

    /// Written by release 1.0.0. It must play for ever, whatever becomes of the rules.
    void formatOneStillPlays()
    {
        const auto recording = Recording::open(fixturePath("recordings/format-1.kzrec"), m_error);
        QVERIFY2(recording, qPrintable(m_error));
        QVERIFY(recording->wasClosed() && recording->damage().isEmpty());
        Playhead head(*recording);
        int fights = 0;
        for (Position position = 0; position <= recording->last(); ++position) {
            QVERIFY(head.seek(position) && head.proof());
            fights +=
                static_cast<int>(std::ranges::count(head.view().events, EventType::Fight, &Event::type));
        }
        const GameView& end = head.view();
        QStringList facts{QString("tick %1, %2 fights").arg(end.tick).arg(fights), end.world->name};
        for (const Body& body : end.bodies)
            facts << body.name + QString(" %1,%2 %3").arg(body.cell.x).arg(body.cell.y).arg(body.score.kills);
        for (const ClientInfo& client : end.clients)
            facts << QString("%1/%2").arg(client.bytesIn).arg(client.bytesOut);
        QCOMPARE(
            facts.join("; "),
            "tick 1700, 68 fights; Classic; Goblin1 26,19 0; Goblin2 18,18 0; Hunter 14,14 0; Bot1 13,14 13; "
            "Bot2 17,18 11; Bot3 15,17 18; Bot4 35,9 7; Bot5 18,18 12; 2946/18761; 2963/18863; 2964/18643; "
            "2973/18686; 2790/17556");
    }
};

KZ_TEST_SUITE(RecordTest)
#include "record_test.moc"
