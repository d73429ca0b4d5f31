#pragma once

#include "app/studio/balance/balance_workspace.h"
#include "app/studio/document/world_document.h"
#include "app/studio/plot/plot.h"
#include "app/studio/widgets/number_field.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <QtWidgets>

namespace kz::test {

/// A Balance workspace on screen, worked as a user would.
struct BalanceRig {
    explicit BalanceRig(World world) : document(std::move(world))
    {
        workspace.resize(1366, 680);
        workspace.show();
        QVERIFY(QTest::qWaitForWindowActive(&workspace, patienceMs));
    }

    /// By its accessible name.
    template <typename Widget>
    Widget* find(const QString& name) const
    {
        for (Widget* widget : workspace.findChildren<Widget*>()) {
            if (widget->accessibleName() == name)
                return widget;
        }
        qFatal("Balance has no %s", qPrintable(name));
    }

    /// Brought to the front of its panel, with any queued redraw done.
    Plot* plot(const QString& name) const
    {
        auto* found = find<Plot>(name);
        if (auto* stack = qobject_cast<QStackedWidget*>(found->parentWidget()))
            stack->setCurrentWidget(found);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        return found;
    }

    /// The cell of a plot's CSV in the row that starts with `row`.
    QVariant cell(const QString& name, const QString& row, int column) const
    {
        for (const QVariantList& line : plot(name)->table()) {
            if (line.first().toString() == row)
                return line.value(column);
        }
        return {};
    }

    QString label(const char* name) const
    {
        return QTextDocumentFragment::fromHtml(workspace.findChild<QLabel*>(name)->text()).toPlainText();
    }

    void type(const QString& name, const QString& text) const
    {
        auto* field = find<NumberField>(name);
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void choose(const QString& name, const QString& item) const
    {
        QVERIFY(find<QComboBox>(name)->findText(item) >= 0);
        find<QComboBox>(name)->setCurrentText(item);
    }

    QAction* action(const char* id) const { return workspace.findChild<QAction*>(id); }

    /// The sentences of an answer.
    QString says(const QString& name) const { return find<QTextBrowser>(name)->toPlainText(); }

    /// Clicks the tab, which must be on offer.
    void openTab(const QString& title) const
    {
        for (QTabBar* tabs : workspace.findChildren<QTabBar*>()) {
            for (int tab = 0; tab < tabs->count() && tabs->isVisible(); ++tab) {
                if (tabs->tabText(tab) == title && tabs->isTabVisible(tab)) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                    return QCoreApplication::processEvents();
                }
            }
        }
        qFatal("Balance shows no tab %s", qPrintable(title));
    }

    QStringList tabsOf(const QString& name) const
    {
        const QTabBar* tabs = find<QTabBar>(name);
        QStringList titles;
        for (int tab = 0; tab < tabs->count() && tabs->isVisible(); ++tab) {
            if (tabs->isTabVisible(tab))
                titles << tabs->tabText(tab);
        }
        return titles;
    }

    /// Clicks the button that stands for an action.
    void press(const char* id) const
    {
        for (QToolButton* button : workspace.findChildren<QToolButton*>()) {
            if (button->defaultAction() == action(id) && button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        qFatal("Balance shows no button for %s", id);
    }

    const Playtester& tester() const { return *workspace.findChild<Playtester*>(); }

    /// Waits for all work in the background.
    void finish() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(
            !tester().isBusy() &&
                std::ranges::none_of(workspace.findChildren<BackgroundJob*>(), &BackgroundJob::isBusy),
            patienceMs);
    }

    WorldDocument document;
    BalanceWorkspace workspace{document};
};

/// Two teams of bots shoot across a small room, whose matches take a few seconds. Nobody can reach the Crown.
inline World skirmish()
{
    return worldFrom(R"(
rules = { steps_per_second = 8, tick_rate = 10 }
player = { weapon = "Gun", kill_points = 1, health = 60 }
match = { points = 4, seconds = 90, countdown_ms = 100, results_ms = 100 }
team = [{ name = "Red" }, { name = "Blue" }]
weapon = [{ name = "Gun", damage = 30, reload_ms = 300 }]
item = [{ name = "Crown", carry = 1, bonus = 10 }]
[[level]]
map = '''
.........##.
.........###
.........###
'''
spawn = [{ what = "player", team = "Red", area = [0, 0, 1, 3] }, { what = "player", team = "Blue", area = [8, 0, 1, 3] },
         { what = "Crown", area = [11, 0, 1, 1] }]
)");
}

inline QPoint pointOf(const Plot* plot, double x, double y)
{
    return QPointF(plot->xAxis->coordToPixel(x), plot->yAxis->coordToPixel(y)).toPoint();
}

} // namespace kz::test
