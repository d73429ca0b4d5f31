#include "app/studio/editor/panels/panel_parts.h"

#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/parameter_row.h"

#include <QtWidgets>

namespace kz {
namespace {

class FormComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QVBoxLayout* tightColumn(QWidget* owner)
{
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QFormLayout* compactForm(QWidget* owner)
{
    auto* form = new QFormLayout(owner);
    form->setContentsMargins(8, 6, 8, 6);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QVBoxLayout* formColumn(QWidget* owner)
{
    auto* column = new QVBoxLayout;
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    QVBoxLayout* outer = tightColumn(owner);
    outer->addLayout(column);
    outer->addStretch(1);
    return column;
}

QToolBar* buttonRow(const QList<QAction*>& actions)
{
    auto* row = new QToolBar;
    row->setIconSize({16, 16});
    row->addActions(actions);
    return row;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QComboBox* formComboBox(const QString& name)
{
    auto* box = new FormComboBox;
    box->setAccessibleName(name);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    return box;
}

void showNames(QComboBox* box, QStringList names, const QString& chosen, const QString& none,
               const QString& extra)
{
    if (!names.contains(chosen))
        names << chosen;
    if (box->property("names") != names) {
        box->setProperty("names", names);
        box->clear();
        for (const QString& name : names)
            box->addItem(name.isEmpty() ? none : name, name.isEmpty() ? QString("") : name);
        if (!extra.isEmpty())
            box->addItem(themedIcon("add"), extra);
    }
    box->setCurrentIndex(static_cast<int>(names.indexOf(chosen)));
}

QWidget* labelledRow(const QString& label, QWidget* field)
{
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->addWidget(formLabel(label));
    line->addWidget(field, 1);
    return row;
}

QToolButton* smallButton(const QString& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setIconSize({12, 12});
    button->setAccessibleName(name);
    button->setToolTip(name + '.');
    return button;
}

void showPanel(QWidget* panel)
{
    panel->parentWidget()->show();
    panel->parentWidget()->raise();
}

void setRowCount(QListWidget* list, int count, Qt::ItemFlags extraFlags)
{
    while (list->count() > count)
        delete list->takeItem(list->count() - 1);
    while (list->count() < count) {
        auto* item = new QListWidgetItem(list);
        item->setFlags(item->flags() | extraFlags);
    }
}

} // namespace kz
