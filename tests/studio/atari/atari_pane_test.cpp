#include "app/studio/atari/atari_pane.h"
#include "app/studio/atari/atari_screen.h"
#include "app/studio/atari/memory_bar.h"
#include "app/studio/widgets/banner.h"
#include "atari-client/program/client_file.h"
#include "engine/host/host.h"
#include "engine/sim/game.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;

#define EVENTUALLY_SHOWN(condition)                                                                          \
    QTRY_VERIFY2_WITH_TIMEOUT(condition, qPrintable(shown()), kz::test::patienceMs)

namespace {

struct Heard {
    std::atomic<int> loudWrites = 0;
    std::atomic<int> quietWritesSince = 0;
};

/// Stands in for a sound device.
class Ear : public QIODevice {
public:
    Ear(std::shared_ptr<Heard> heard, QObject* owner) : QIODevice(owner), m_heard(std::move(heard))
    {
        QIODevice::open(WriteOnly);
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        const std::span samples(reinterpret_cast<const qint16*>(data), size / 2);
        const bool isLoud = std::ranges::max(samples) > 200;
        m_heard->loudWrites += isLoud ? 1 : 0;
        m_heard->quietWritesSince = isLoud ? 0 : m_heard->quietWritesSince + 1;
        return size;
    }

private:
    std::shared_ptr<Heard> m_heard;
};

} // namespace

class AtariPaneTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<Host> m_host;
    std::unique_ptr<AtariPane> m_pane;

    QString shown() const { return atari::plainText(m_pane->station().frame()->screen).join('\n'); }
    AtariScreen* screen() const { return m_pane->findChild<AtariScreen*>(); }
    QString figures() const { return m_pane->findChild<QLabel*>("atari.figures")->text(); }
    QString complaint() const { return m_pane->findChild<Banner*>()->text(); }
    void trigger(const char* id) const { m_pane->findChild<QAction*>(id)->trigger(); }

    std::optional<Cell> placeOf(const QString& name) const
    {
        for (const auto& entity : m_host->game().state().entities) {
            if (entity.name == name)
                return entity.cell;
        }
        return std::nullopt;
    }

    void hostAGame()
    {
        const QString path = m_folder.filePath("corridor.kzworld");
        test::writeAll(path, "format = 1\n[[level]]\nmap = '........'\n"
                             "[[level.spawn]]\nwhat = 'player'\narea = [0, 0, 1, 1]\n");
        m_host = std::make_unique<Host>(std::make_shared<const World>(loadWorld(path).world.value()),
                                        HostOptions());
        QVERIFY(!m_host->start());
        m_pane->station().setGame(Address{"127.0.0.1", m_host->port()});
    }

private slots:
    void init()
    {
        m_pane = std::make_unique<AtariPane>();
        m_pane->show();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get(), kz::test::patienceMs));
        EVENTUALLY_SHOWN(shown().contains("Join the game"));
    }

    void cleanup()
    {
        m_pane.reset();
        m_host.reset();
    }

    void oneClickJoinsAndTheKeysPlay()
    {
        connect(m_pane.get(), &AtariPane::gameWanted, this, &AtariPaneTest::hostAGame);
        QTest::mouseClick(m_pane->findChild<QToolButton*>(), Qt::LeftButton);
        EVENTUALLY_SHOWN(figures().contains("NetStream") && shown().contains('@'));
        QVERIFY(screen()->hasFocus());
        QTest::keyClick(screen(), 'd');
        EVENTUALLY_SHOWN(placeOf("Atari") == (Cell{1, 0}));
        QTest::keyClick(screen(), Qt::Key_Right);
        EVENTUALLY_SHOWN(placeOf("Atari") == (Cell{2, 0}));
        QTest::keyClick(screen(), Qt::Key_Tab);
        EVENTUALLY_SHOWN(shown().contains("DEATHS"));
        QVERIFY(screen()->hasFocus());

        trigger("atari.join");
        EVENTUALLY_SHOWN(shown().contains("Join the game"));
    }

    void itComesBackAfterUnpluggingResetAndANewHost()
    {
        hostAGame();
        trigger("atari.join");
        EVENTUALLY_SHOWN(shown().contains("STREAM"));
        trigger("atari.unplug");
        EVENTUALLY_SHOWN(shown().contains("Link lost"));
        QVERIFY(figures().contains("unplugged"));
        trigger("atari.unplug");
        const auto updates = [this] { return m_pane->station().readings().client.value().updates; };
        const uint32_t before = updates() + 30;
        EVENTUALLY_SHOWN(updates() > before);
        trigger("atari.reset");
        EVENTUALLY_SHOWN(m_pane->station().readings().client && updates() < before);

        trigger("atari.old-firmware");
        hostAGame();
        EVENTUALLY_SHOWN(placeOf("Atari") && figures().contains("N:"));
    }

    void theButtonIsAKeyThatEveryKeyboardHas()
    {
        QTest::keyClick(screen(), Qt::Key_QuoteLeft);
        EVENTUALLY_SHOWN(shown().contains("WHICH HOST"));
    }

    void itIsHeardUnlessMuted()
    {
        // Shared with the speaker's thread, which outlives this function.
        const auto heard = std::make_shared<Heard>();
        m_pane->station().speaker().setOutput([heard](int, QObject* owner) { return new Ear(heard, owner); });
        QTest::keyClick(screen(), Qt::Key_S);
        KZ_EVENTUALLY(heard->loudWrites > 0 && heard->quietWritesSince > 10);

        trigger("atari.mute");
        const int before = heard->loudWrites;
        QTest::keyClick(screen(), Qt::Key_S);
        EVENTUALLY_SHOWN(shown().contains("> H"));
        const int quiet = heard->quietWritesSince;
        KZ_EVENTUALLY(heard->quietWritesSince > quiet + 10);
        QCOMPARE(heard->loudWrites.load(), before);
        QVERIFY(AtariPane().findChild<QAction*>("atari.mute")->isChecked());
        trigger("atari.mute");
    }

    void keysTypedWithinOneFrameAllArrive()
    {
        QTest::keyClicks(screen(), "h");
        EVENTUALLY_SHOWN(shown().contains("WHICH HOST"));
        QTest::keyClicks(screen(), "Hall-1.example:77");
        EVENTUALLY_SHOWN(shown().contains("Hall-1.example:77"));
    }

    void losingTheFocusLetsGoOfTheKeys()
    {
        AtariInput last;
        connect(screen(), &AtariScreen::inputChanged, screen(),
                [&](const AtariInput& input) { last = input; });
        screen()->setFocus();
        QTest::keyPress(screen(), Qt::Key_Up);
        QTest::keyPress(screen(), 'w');
        QVERIFY(last.stick.up && last.key);
        QTest::keyClick(screen(), Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(!screen()->hasFocus() && !last.stick.up && !last.key);
    }

    void pixelsStayWhole()
    {
        m_pane->resize(790, 640);
        QTRY_COMPARE_WITH_TIMEOUT(screen()->magnification(), 2, kz::test::patienceMs);
        screen()->clearFocus();
        const QImage picture = m_pane->station().frame()->screen.image();
        screen()->setPicture(picture);
        const QImage drawn = screen()->grab().toImage().convertToFormat(picture.format());
        const QImage doubled = picture.scaled(picture.size() * 2);
        const QSize spare = drawn.size() - doubled.size();
        QCOMPARE(drawn.copy({QPoint(spare.width() / 2, spare.height() / 2), doubled.size()}), doubled);
    }

    void itShowsTheBuildsSizeAndMemory()
    {
        QVERIFY(figures().startsWith(QLocale().toString(atari::builtInClient().size()) + " bytes"));
        const auto* bar = m_pane->findChild<MemoryBar*>();
        const auto screenPage = [&] {
            const auto rows = m_pane->station().frame()->screen.rows();
            return rows.empty() ? 0 : rows.back().address / 256;
        };
        EVENTUALLY_SHOWN(bar->describe(screenPage()).contains("screen"));
        QVERIFY(bar->describe(0x30).contains("from the file"));
        QVERIFY(bar->describe(0xFF).startsWith("$C000–$FFFF, 16 KB"));
    }

    void anotherProgramIsLedToTheGame()
    {
        const QString path = m_folder.filePath("stranger.xex");
        test::writeAll(path, "not a program");
        QVERIFY(!m_pane->open(path));
        QVERIFY(!complaint().isEmpty() && m_pane->station().runsOurClient());

        // JSR $D800, into the floating point ROM.
        test::writeAll(path, QByteArray::fromHex("ffff 0020 0220 2000d8 e002 e102 0020"));
        QVERIFY(m_pane->open(path));
        EVENTUALLY_SHOWN(complaint().contains("$D800"));

        hostAGame();
        QByteArray stranger = atari::patchClient(atari::builtInClient(), {"127.0.0.1", 1, "Grace"}).file;
        test::writeAll(path, stranger.replace("KZ-SET", "kz-set"));
        QVERIFY(m_pane->open(path));
        EVENTUALLY_SHOWN(placeOf("Grace").has_value());
        QCOMPARE(complaint(), "");
    }
};

KZ_TEST_SUITE(AtariPaneTest)
#include "atari_pane_test.moc"
