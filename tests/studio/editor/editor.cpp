#include "tests/studio/editor/editor.h"

#include "app/studio/widgets/banner.h"
#include "engine/world/formats/map_text.h"
#include "tests/support/waiting.h"

#include <QTest>

namespace kz::test {

World openWorld(int width, int height)
{
    return {.name = "Test",
            .mobs = {{.name = "Goblin"}, {.name = "Hunter", .behaviour = Behaviour::Hunt}},
            .levels = {{"A", TerrainGrid(width, height)}}};
}

World worldWithMap(const QString& rows)
{
    World world = openWorld(2, 1);
    world.levels[0].terrain = parseMapText(QString(rows).replace(' ', '\n')).terrain.value();
    return world;
}

Editor::Editor(World initial) : m_document(std::move(initial)), m_workspace(m_document)
{
    m_workspace.resize(1366, 680);
    m_workspace.show();
    if (!QTest::qWaitForWindowActive(&m_workspace, patienceMs))
        qFatal("The window did not become active");
    canvas().setFocus();
    QCoreApplication::processEvents();
}

QString Editor::map()
{
    return mapText(level().terrain).simplified();
}

QString Editor::warning()
{
    return m_workspace.findChild<Banner*>()->text();
}

QPoint Editor::pointOf(QPointF mapPoint)
{
    return canvas().mapTo(&m_workspace, canvas().fromMap(mapPoint).toPoint());
}

QPoint Editor::pointOf(Cell cell)
{
    return pointOf(QPointF(cell.x + 0.5, cell.y + 0.5));
}

void Editor::hover(Cell cell)
{
    QTest::mouseMove(window(), pointOf(cell));
}

void Editor::press(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    QTest::mousePress(window(), button, keys, pointOf(cell));
}

void Editor::release(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    QTest::mouseRelease(window(), button, keys, pointOf(cell));
}

void Editor::click(Cell cell, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    drag(cell, cell, button, keys);
}

void Editor::drag(Cell from, Cell to, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    dragPoints(pointOf(from), pointOf(to), button, keys);
}

void Editor::dragPoints(QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    QTest::mousePress(window(), button, keys, from);
    QTest::mouseEvent(QTest::MouseMove, window(), Qt::NoButton, keys, to);
    QTest::mouseRelease(window(), button, keys, to);
}

void Editor::keys(const QString& sequence)
{
    for (const QString& one : sequence.split(", "))
        QTest::keySequence(window(), QKeySequence(one));
}

void Editor::trigger(const char* id)
{
    m_workspace.findChild<QAction*>(id)->trigger();
}

QPoint Editor::rowPoint(const QString& list, int row)
{
    const auto* rows = find<QListWidget>(list);
    return rows->viewport()->mapTo(&m_workspace, rows->visualItemRect(rows->item(row)).center());
}

void Editor::clickRow(const QString& list, int row)
{
    QTest::mouseClick(window(), Qt::LeftButton, {}, rowPoint(list, row));
}

void Editor::choose(const QString& thing)
{
    auto* palette = find<QListWidget>("Things");
    QListWidgetItem* entry = palette->findItems(thing, Qt::MatchExactly).at(0);
    palette->scrollToItem(entry);
    clickRow("Things", palette->row(entry));
}

void Editor::type(const QString& field, const QString& text)
{
    QWidget* widget = nullptr;
    QCoreApplication::processEvents();
    for (QWidget* candidate : m_workspace.findChildren<QWidget*>()) {
        if (candidate->accessibleName() == field && candidate->isVisible() && !candidate->inherits("QSlider"))
            widget = candidate;
    }
    QVERIFY2(widget, qPrintable(field));
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, widget->window() == &m_workspace ? Qt::Key_Return : Qt::Key_Tab);
}

} // namespace kz::test
