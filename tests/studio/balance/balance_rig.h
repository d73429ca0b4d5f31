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

    WorldDocument document;
    BalanceWorkspace workspace{document};
};

inline QPoint pointOf(const Plot* plot, double x, double y)
{
    return QPointF(plot->xAxis->coordToPixel(x), plot->yAxis->coordToPixel(y)).toPoint();
}

} // namespace kz::test
