#include "app/studio/watch/panels/tables.h"

#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

/// Keeps the keys that move through its rows from the workspace's shortcuts.
class RowTable : public QTableView {
protected:
    bool event(QEvent* event) override
    {
        constexpr std::array<int, 4> rowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
        if (event->type() != QEvent::ShortcutOverride ||
            std::ranges::count(rowKeys, static_cast<QKeyEvent*>(event)->key()) == 0)
            return QTableView::event(event);
        event->accept();
        return true;
    }
};

} // namespace

QTableView* makeTable(const char* id, const QString& title)
{
    auto* table = new RowTable;
    table->setObjectName(id);
    table->setAccessibleName(title);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setMinimumHeight(50);
    QFont small = table->font();
    small.setPointSizeF(small.pointSizeF() * 0.94);
    table->setFont(small);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 5);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStyleSheet("QHeaderView::section { padding: 2px 3px; }");
    return table;
}

void sizeColumn(QTableView* table, int column, const QString& widest)
{
    const QString title = table->model()->headerData(column, Qt::Horizontal).toString();
    const QFontMetrics metrics = table->fontMetrics();
    table->setColumnWidth(column,
                          std::max(metrics.horizontalAdvance(title), metrics.horizontalAdvance(widest)) + 12);
}

void showWhenEmpty(QTableView* table, const QString& text)
{
    auto* hint = hintLabel(text);
    hint->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(table->viewport()))->addWidget(hint);
    const QAbstractItemModel* model = table->model();
    const auto refresh = [hint, model] { hint->setVisible(model->rowCount() == 0); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::modelReset, hint, refresh);
    QObject::connect(model, &QAbstractItemModel::layoutChanged, hint, refresh);
}

} // namespace kz
