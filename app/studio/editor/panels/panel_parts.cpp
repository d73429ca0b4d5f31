#include "app/studio/editor/panels/panel_parts.h"

#include "engine/world/world.h"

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

QLineEdit* nameField(const QString& accessibleName)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(accessibleName);
    field->setMaxLength(maxNameLength);
    QObject::connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    return field;
}

QString capitalised(const char* word)
{
    const QString text(word);
    return text.left(1).toUpper() + text.mid(1);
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
