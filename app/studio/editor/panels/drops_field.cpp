#include "app/studio/editor/panels/drops_field.h"

#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr double perPercent = milli / 100.0;

} // namespace

DropsField::DropsField(std::function<void(const std::vector<Drop>&)> edited)
    : m_edited(std::move(edited))
    , m_column(tightColumn(this))
    , m_add(new QPushButton("Add a Drop"))
{
    m_column->setSpacing(3);
    m_column->addWidget(m_add);
    m_add->setAccessibleName(m_add->text());
    connect(m_add, &QPushButton::clicked, this, [this] {
        const auto fresh = std::ranges::find_if(m_items, [this](const QString& item) {
            return std::ranges::count(m_drops, item, &Drop::what) == 0;
        });
        edit([&](std::vector<Drop>& drops) {
            drops.push_back({fresh == m_items.end() ? m_items.first() : *fresh});
        });
    });
}

void DropsField::showDrops(const std::vector<Drop>& drops, const QStringList& items)
{
    m_drops = drops;
    m_items = items;
    while (m_rows.size() < drops.size())
        addRow();
    for (size_t index = 0; index < m_rows.size(); ++index) {
        m_rows[index].widget->setVisible(index < drops.size());
        if (index < drops.size()) {
            showNames(m_rows[index].item, items, drops[index].what);
            m_rows[index].chance->showValue(drops[index].chance / perPercent);
        }
    }
    m_add->setEnabled(!items.isEmpty() && drops.size() < maxDrops);
}

void DropsField::addRow()
{
    const int index = static_cast<int>(m_rows.size());
    const QString name = QString("Drop %1").arg(index + 1);
    const Row row = m_rows.emplace_back(Row{new QWidget, formComboBox(name), new NumberField(0, 100, 1)});
    row.chance->setAccessibleName(name + " chance");
    row.chance->setToolTip("How likely it is to be dropped.");
    row.chance->setSuffix("%");
    row.chance->setButtonSymbols(QAbstractSpinBox::NoButtons);
    row.chance->setFixedWidth(fontMetrics().horizontalAdvance("12.5%") + 14);
    // So that the row is never what makes a narrow form scroll sideways.
    row.item->setMinimumWidth(3 * fontMetrics().height());
    QToolButton* remove = smallButton("close", "Remove " + name.toLower());
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(2);
    line->addWidget(row.item, 1);
    line->addWidget(row.chance);
    line->addWidget(remove);
    m_column->insertWidget(index, row.widget);

    connect(row.item, &QComboBox::textActivated, this, [this, index](const QString& item) {
        edit([&](std::vector<Drop>& drops) { drops[index].what = item; });
    });
    connect(row.chance, &NumberField::valueChanged, this, [this, index](double percent) {
        // A row that has just been hidden still hands over what was typed in it.
        if (index < std::ssize(m_drops))
            edit([&](std::vector<Drop>& drops) { drops[index].chance = qRound(percent * perPercent); });
    });
    connect(remove, &QToolButton::clicked, this,
            [this, index] { edit([&](std::vector<Drop>& drops) { drops.erase(drops.begin() + index); }); });
}

void DropsField::edit(const std::function<void(std::vector<Drop>&)>& change)
{
    std::vector<Drop> drops = m_drops;
    change(drops);
    m_edited(drops);
}

} // namespace kz
