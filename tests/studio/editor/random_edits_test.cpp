#include "app/studio/editor/model/world_edits.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/references.h"
#include "engine/world/unused_name.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// Works the editor at random. Buttons go down and up independently, so commands often land in mid-drag.
class Monkey {
public:
    Monkey(Editor& editor, quint32 seed) : m_editor(editor), m_random(seed)
    {
        for (QAction* action :
             editor.workspace().findChildren<QAction*>(QRegularExpression(R"(^[a-z]+\.)"))) {
            if (!action->text().endsWith(u'…') && !action->objectName().endsWith("rename") &&
                !action->objectName().startsWith("view."))
                (action->objectName().startsWith("tool.") ? m_tools : m_commands) << action;
        }
    }

    void act()
    {
        switch (below(16)) {
        case 0: m_commands[below(m_commands.size())]->trigger(); break;
        case 1: m_tools[below(m_tools.size())]->trigger(); break;
        case 2: below(3) == 0 ? m_editor.history().redo() : m_editor.history().undo(); break;
        case 3: changeTheWorld(); break;
        case 4: m_editor.canvas().grab({0, 0, 8, 8}); break;
        case 5: toggle(Qt::RightButton); break;
        case 6:
        case 7:
        case 8:
        case 9: toggle(Qt::LeftButton); break;
        case 10: below(3) == 0 ? workOnABand() : m_editor.hover(somewhere()); break;
        default: m_editor.hover(somewhere());
        }
    }

    void letGo()
    {
        for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
            if (m_held.testFlag(button))
                toggle(button);
        }
    }

private:
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }

    Cell somewhere()
    {
        const Level& level = m_editor.level();
        if (!level.spawns.empty() && below(3) == 0)
            return spawnMarkers(level)[below(std::ssize(level.spawns))];
        if (!level.portals.empty() && below(6) == 0)
            return level.portals[below(std::ssize(level.portals))].at;
        // Only a drag may leave the level: a press out there could land on a panel.
        const int margin = m_held ? 1 : 0;
        return {below(level.terrain.width() + 2 * margin) - margin,
                below(level.terrain.height() + 2 * margin) - margin};
    }

    void toggle(Qt::MouseButton button)
    {
        constexpr std::array modifiers{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                       Qt::ControlModifier};
        const Qt::KeyboardModifier keys = modifiers[below(modifiers.size())];
        if (m_held.testFlag(button)) {
            m_editor.release(somewhere(), button, keys);
        } else {
            m_editor.canvas().fit();
            m_editor.press(clampedTo(m_editor.level().terrain.bounds(), somewhere()), button, keys);
        }
        m_held ^= button;
        if (QMenu* menu = m_editor.canvas().contextMenu(); menu->isVisible()) {
            menu->close();
            menu->actions()[below(menu->actions().size())]->trigger();
        }
    }

    /// Random presses seldom select several objects.
    void workOnABand()
    {
        constexpr std::array keys{"Ctrl+C, Ctrl+V", "Ctrl+X", "Ctrl+D", "Ctrl+M", "Ctrl+Shift+M",
                                  "Ctrl+V, Z",      "X",      "Z",      "Down"};
        letGo();
        m_editor.canvas().fit();
        m_editor.trigger("tool.objects");
        m_editor.drag(somewhere(), somewhere(), Qt::LeftButton,
                      below(2) == 0 ? Qt::ShiftModifier : Qt::ControlModifier);
        m_editor.canvas().setFocus();
        m_editor.keys(keys[below(keys.size())]);
    }

    void changeTheWorld()
    {
        const int level = m_editor.session().levelIndex();
        const auto mob = m_editor.session().mobIndex();
        const Parameter& parameter = allParameters()[below(std::ssize(allParameters()))];
        if (mob && below(2) == 0) {
            m_editor.document().setParameter(parameter, *mob, below(4000) - 500, Step::Continue);
            return;
        }
        m_editor.document().edit("Something", [&](World& world) {
            const int width = minLevelWidth + below(50);
            const int height = 1 + below(30);
            switch (below(4)) {
            case 0:
                resizeLevel(world, level, width, height, {below(9) - 4, -below(4)}, Terrain::Water);
                break;
            case 1: replaceTerrain(world, level, world.levels.back().terrain); break;
            case 2: renameLevel(world, level, freeLevelName(world, "\"Höhle\"")); break;
            default:
                if (mob)
                    renamePart(world, ParameterGroup::Mob, *mob,
                               unusedName("オーク", namesOf(world, Referent::Mob)));
            }
        });
    }

    Editor& m_editor;
    QRandomGenerator m_random;
    QList<QAction*> m_tools;
    QList<QAction*> m_commands;
    Qt::MouseButtons m_held;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void allUndoneGiveBackTheOriginalAndEveryStateCanBeSaved()
    {
        const World original = bundledWorld("keep");
        const QByteArray bytes = readAll(sourcePath("resources/worlds/keep.kzworld"));
        Editor editor(original);
        editor.workspace().setUpdatesEnabled(false);
        int steps = 0;
        const int rounds =
            qEnvironmentVariableIsSet("KZ_ROUNDS") ? qEnvironmentVariableIntValue("KZ_ROUNDS") : 25;
        for (int seed = 0; seed < rounds; ++seed) {
            editor.document().reset(original);
            Monkey monkey(editor, seed);
            for (int count = 0; count < 80; ++count)
                monkey.act();
            monkey.letGo();

            const World edited = editor.world();
            const int index = editor.history().index();
            steps += index;
            QVERIFY(readWorld(rewriteWorld(bytes, edited)).world == edited);
            editor.history().setIndex(0);
            QVERIFY(editor.document().isClean());
            QVERIFY(rewriteWorld(bytes, editor.world()) == bytes);
            editor.history().setIndex(index);
            QVERIFY(editor.world() == edited);
        }
        QVERIFY2(steps > 3 * rounds, "The edits were too few to show anything");
    }
};

KZ_TEST_SUITE(RandomEditsTest)
#include "random_edits_test.moc"
