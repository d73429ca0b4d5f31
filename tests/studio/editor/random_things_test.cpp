#include "app/studio/art/art_button.h"
#include "app/studio/art/art_editor.h"
#include "app/studio/editor/model/quick_fixes.h"
#include "app/studio/widgets/number_field.h"
#include "engine/world/checks.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/references.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// Adds, places, renames and deletes things at random, and works whatever fields their forms show.
class FormFiller {
public:
    FormFiller(Editor& editor, quint32 seed)
        : m_editor(editor)
        , m_random(seed)
        , m_commands(
              editor.workspace().findChildren<QAction*>(QRegularExpression(R"(^thing\.(add|duplicate))")))
    {}

    void act()
    {
        const std::vector<ThingRef> things = thingsOf(m_editor.world());
        switch (below(20)) {
        case 0:
        case 1: m_commands[below(m_commands.size())]->trigger(); break;
        case 2:
        case 3:
        case 4:
            m_editor.session().pickThing(things[firstOwnTile + below(std::ssize(things) - firstOwnTile)]);
            break;
        case 5: remove(); break;
        case 6:
            m_editor.click(
                {below(m_editor.level().terrain.width()), below(m_editor.level().terrain.height())});
            break;
        case 7: below(3) == 0 ? m_editor.history().redo() : m_editor.history().undo(); break;
        case 8: mend(); break;
        case 9: workAField("Spawns and Portals"); break;
        case 10: workAField("Rules"); break;
        case 11:
        case 12: workAField("Match"); break;
        default: workAField("Things");
        }
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    void remove()
    {
        m_editor.trigger("thing.delete");
        if (auto* question = m_editor.workspace().findChild<QMessageBox*>()) {
            question->defaultButton()->click();
            delete question;
        }
    }

    void mend()
    {
        for (const Problem& problem : checkWorld(m_editor.world())) {
            if (const auto fix = quickFixFor(m_editor.world(), problem); fix && fix->edit)
                return m_editor.document().edit(fix->label, fix->edit);
        }
    }

    void workAField(const QString& panel)
    {
        const QWidget* dock = m_editor.workspace().findChild<QDockWidget*>(panel);
        QList<QWidget*> fields = dock->findChildren<QWidget*>();
        fields.removeIf([dock](const QWidget* field) {
            return field->accessibleName().isEmpty() || !field->isVisibleTo(dock) || !field->isEnabled() ||
                   field->inherits("QAbstractItemView") || field->inherits("QSlider") ||
                   field->accessibleName() == "Add a thing";
        });
        if (!fields.isEmpty())
            work(fields[below(fields.size())]);
    }

    void work(QWidget* field)
    {
        static const QStringList texts{
            "", "Key", "wall", "#", "z", "'''", "\"Höhle\" \\", "鍵🗝", QString(199, 'x') + "🗝"};
        if (auto* number = qobject_cast<NumberField*>(field)) {
            number->setValue(std::array{0.0, 1.0, 2.5, 30.0, -4.0, number->maximum()}[below(6)]);
        } else if (auto* box = qobject_cast<QComboBox*>(field)) {
            QTest::keyClick(box, std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_End, Qt::Key_Home}[below(4)]);
        } else if (auto* line = qobject_cast<QLineEdit*>(field)) {
            line->selectAll();
            line->insert(texts[below(texts.size())]);
            QTest::keyClick(line, Qt::Key_Return);
        } else if (auto* art = qobject_cast<ArtButton*>(field)) {
            QStringList names{"", "bat", "dragon", "grass"};
            for (const Drawing& own : m_editor.world().drawings)
                names << own.name;
            emit art->chosen(names[below(names.size())]);
        } else if (auto* button = qobject_cast<QAbstractButton*>(field)) {
            button->click();
            if (auto* dialog = m_editor.workspace().findChild<QColorDialog*>()) {
                dialog->setCurrentColor(QColor(static_cast<QRgb>(below(0x1000000))));
                dialog->accept();
                delete dialog;
            }
        }
    }

    Editor& m_editor;
    QRandomGenerator m_random;
    QList<QAction*> m_commands;
};

/// Makes, draws on and deletes drawings at random, in the pixel editor.
class Scribbler {
public:
    Scribbler(ArtEditor& editor, quint32 seed)
        : m_editor(editor)
        , m_random(seed)
        , m_commands(editor.findChildren<QAction*>(QRegularExpression(
              "^art.(duplicate|delete|discard|copy|paste|clear|rotate|pencil|fill|(flip|shift|ink).*)$")))
    {}

    void act()
    {
        const auto count = std::ssize(m_editor.session().world().drawings);
        switch (count == 0 ? 0 : below(12)) {
        case 0: any<QAction>("^art.new$")->trigger(); break;
        case 1: m_editor.session().choose(below(count)); break;
        case 2: any<QTabBar>("^art.pages$")->setCurrentIndex(below(4)); break;
        case 3: rename(); break;
        case 4:
            QTest::keyClick(any<QComboBox>("^art.(kind|like|atari.view)$"),
                            std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_End}[below(3)]);
            break;
        case 5: any<QCheckBox>("^art")->click(); break;
        case 6:
        case 7:
        case 8: m_commands[below(m_commands.size())]->trigger(); break;
        default: stroke();
        }
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    template <typename Widget>
    Widget* any(const QString& pattern)
    {
        const QList<Widget*> all = m_editor.findChildren<Widget*>(QRegularExpression(pattern));
        return all[below(all.size())];
    }

    void rename()
    {
        auto* name = any<QLineEdit>("^art.name$");
        name->selectAll();
        name->insert(std::array{"wall", "dragon", "", "a 'b' \"c\"", "鍵"}[below(5)]);
        QTest::keyClick(name, Qt::Key_Return);
    }

    void stroke()
    {
        auto* pixels = any<QWidget>("^art.canvas$");
        const auto somewhere = [&] { return QPoint{1 + below(pixels->width()), below(pixels->height())}; };
        const Qt::MouseButton button = below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(pixels, button, {}, somewhere());
        QTest::mouseMove(pixels, somewhere());
        QTest::mouseRelease(pixels, button, {}, somewhere());
    }

    ArtEditor& m_editor;
    QRandomGenerator m_random;
    QList<QAction*> m_commands;
};

/// The parts of a world's art that have been added to the original.
void noteArt(QSet<QString>& parts, const World& original, const World& world)
{
    const auto note = [&](const char* part, bool isUsed) { parts << (isUsed ? part : "nothing"); };
    note("settings", world.atari != original.atari);
    for (const Drawing& drawing : world.drawings) {
        if (std::ranges::count(original.drawings, drawing.name, &Drawing::name) > 0)
            continue;
        note("frames", drawing.secondFrame.has_value());
        note("retouch", drawing.atari || drawing.atariClose);
        note("palette", drawing.palette.has_value());
        note("shown", !depictionsBy(world, drawing.name).empty());
    }
}

/// The groups in which two worlds differ.
void noteChangedGroups(QSet<int>& groups, const World& before, const World& after)
{
    for (const Parameter& parameter : allParameters(2)) {
        const int count = countOf(after, parameter.group);
        for (int index = 0; count == countOf(before, parameter.group) && index < count; ++index) {
            if (parameter.value(before, index) != parameter.value(after, index))
                groups << static_cast<int>(parameter.group);
        }
    }
}

} // namespace

class RandomThingsTest : public QObject {
    Q_OBJECT

private slots:
    void allUndoneGiveBackTheOriginalBytes()
    {
        const quint32 rounds =
            qEnvironmentVariableIsSet("KZ_ROUNDS") ? qEnvironmentVariableIntValue("KZ_ROUNDS") : 4;
        Editor editor(bundledWorld("keep"));
        editor.workspace().setUpdatesEnabled(false);
        ArtEditor& art = *ArtEditor::open(editor.document(), &editor.workspace());
        art.setUpdatesEnabled(false);
        editor.workspace().activateWindow();
        QSet<int> changed;
        QSet<QString> drawn;
        for (quint32 seed = 0; seed < rounds; ++seed) {
            const QString name = std::array{"flags", "keep", "dungeon", "worms"}[seed % 4];
            const QByteArray bytes = readAll(sourcePath("resources/worlds/" + name + ".kzworld"));
            editor.document().reset(bundledWorld(name));
            const World original = editor.world();
            FormFiller filler(editor, seed);
            Scribbler scribbler(art, seed);
            for (int count = 1; count <= 300; ++count) {
                const SharedWorld before = editor.document().sharedWorld();
                count % 5 == 0 ? scribbler.act() : filler.act();
                noteChangedGroups(changed, *before, editor.world());
                if (count % 60 != 0)
                    continue;
                noteArt(drawn, original, editor.world());
                const LoadedWorld saved = readWorld(rewriteWorld(bytes, editor.world()));
                QVERIFY2(saved.world,
                         saved.problems.empty() ? "" : qPrintable(saved.problems.front().message));
                QCOMPARE(*saved.world, editor.world());
                for (const Reference& use : referencesIn(editor.world()))
                    QVERIFY2(use.referent == Referent::Drawing ||
                                 namesOf(editor.world(), use.referent).contains(use.name),
                             use.key);
            }
            const World edited = editor.world();
            const int steps = editor.history().index();
            QVERIFY(steps > 40);
            editor.history().setIndex(0);
            QCOMPARE(rewriteWorld(bytes, editor.world()), bytes);
            editor.history().setIndex(steps);
            QCOMPARE(editor.world(), edited);
        }
        for (const char* part : {"settings", "frames", "retouch", "palette", "shown"})
            QVERIFY2(drawn.contains(part), part);
        for (const GroupInfo& info : allGroups)
            QVERIFY2(changed.contains(static_cast<int>(info.group)), info.key);
    }
};

KZ_TEST_SUITE(RandomThingsTest)
#include "random_things_test.moc"
