#include "app/studio/balance/search/tick_list.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {

TickList::TickList(const QString& heading, QStringList fieldNames) : m_fieldNames(std::move(fieldNames))
{
    setAccessibleName(heading);
    setHeaderLabels({heading, "Now"});
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        fitFields(item, m_rows.at(indexOfTopLevelItem(item)).suggested);
        if (QTreeWidgetItem* fields = item->child(0)) {
            scrollToItem(fields);
            // Whoever ticks a row can go straight on to type its value. Tab's reason selects the text.
            if (hasFocus())
                itemWidget(fields, 0)->findChild<NumberField*>()->setFocus(Qt::TabFocusReason);
        }
        emit edited();
    });
}

void TickList::setRows(std::vector<Row> rows)
{
    const QSignalBlocker quiet(this);
    const bool sameKeys = std::ranges::equal(rows, m_rows, {}, &Row::key, &Row::key);
    std::map<QString, std::vector<double>> kept;
    for (const Ticked& one : ticked())
        kept[m_rows[one.row].key] = one.values;
    m_rows = std::move(rows);
    if (!sameKeys)
        clear();
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const Row& row = m_rows[index];
        QTreeWidgetItem* item = sameKeys ? topLevelItem(index) : new QTreeWidgetItem(this);
        item->setText(0, row.label);
        item->setToolTip(0, plainToolTip(row.label));
        item->setText(1, row.now);
        item->setSizeHint(1, {fontMetrics().horizontalAdvance(row.now) + 12, fontMetrics().height() + 6});
        item->setCheckState(0, kept.contains(row.key) ? Qt::Checked : Qt::Unchecked);
        if (kept.contains(row.key))
            fitFields(item, kept[row.key]);
    }
    filter(m_filter);
}

void TickList::fitFields(QTreeWidgetItem* item, const std::vector<double>& values)
{
    if (item->checkState(0) != Qt::Checked)
        return qDeleteAll(item->takeChildren());
    if (item->childCount() > 0)
        return;
    const Row& row = m_rows.at(indexOfTopLevelItem(item));
    auto* line = new QHBoxLayout(new QWidget);
    line->setContentsMargins(4, 1, 4, 3);
    for (int index = 0; index < m_fieldNames.size(); ++index) {
        auto* field = new NumberField(row.lowest, row.highest, row.decimals);
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setAccessibleName(row.label + ": " + m_fieldNames[index]);
        field->setSuffix(row.unit.isEmpty() ? QString() : ' ' + row.unit);
        field->setValue(values.at(index));
        field->setFixedWidth(fontMetrics().horizontalAdvance("000 cells/s") + 16);
        connect(field, &NumberField::valueChanged, this, &TickList::edited);
        line->addWidget(new QLabel(m_fieldNames[index]));
        line->addWidget(field);
    }
    line->addStretch();
    auto* below = new QTreeWidgetItem;
    below->setFlags(Qt::ItemIsEnabled);
    below->setSizeHint(0, line->sizeHint());
    item->addChild(below);
    below->setFirstColumnSpanned(true);
    setItemWidget(below, 0, line->parentWidget());
    item->setExpanded(true);
}

void TickList::tick(const QString& key)
{
    if (QTreeWidgetItem* item =
            topLevelItem(static_cast<int>(std::ranges::find(m_rows, key, &Row::key) - m_rows.begin()))) {
        item->setCheckState(0, Qt::Checked);
        item->setHidden(false);
        setCurrentItem(item);
    }
}

void TickList::filter(const QString& text)
{
    m_filter = text;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        item->setHidden(item->checkState(0) != Qt::Checked &&
                        !item->text(0).contains(text.trimmed(), Qt::CaseInsensitive));
    }
}

std::vector<TickList::Ticked> TickList::ticked() const
{
    std::vector<Ticked> found;
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        if (item->checkState(0) != Qt::Checked)
            continue;
        Ticked& one = found.emplace_back(Ticked{index});
        for (const NumberField* field : itemWidget(item->child(0), 0)->findChildren<NumberField*>())
            one.values.push_back(field->value());
    }
    return found;
}

} // namespace kz
