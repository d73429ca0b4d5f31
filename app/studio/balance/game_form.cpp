#include "app/studio/balance/game_form.h"

#include "app/studio/balance/panel.h"
#include "app/studio/document/world_document.h"
#include "app/studio/widgets/parameter_row.h"
#include "engine/balance/tuning/tunable.h"

#include <QtWidgets>

namespace kz {

GameForm::GameForm(WorldDocument& document)
    : m_document(document)
    , m_column(new QVBoxLayout(new QWidget))
    , m_choice(new QComboBox)
{
    m_choice->setAccessibleName("Part to tune");
    m_choice->setToolTip("The weapon, item, mob or tile whose numbers are below");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_column->setContentsMargins(10, 0, 10, 10);
    m_column->setSpacing(4);
    m_column->addWidget(formHeading("Match"));
    m_fixedRows = addRows(ParameterGroup::Match);
    m_column->addWidget(formHeading("Player"));
    std::ranges::copy(addRows(ParameterGroup::Player), std::back_inserter(m_fixedRows));
    m_column->addSpacing(6);
    m_column->addWidget(m_choice);
    m_column->addStretch();
    setWidget(m_column->parentWidget());
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &GameForm::refresh);
    connect(&document, &WorldDocument::changed, this, &GameForm::refresh);
}

std::vector<ParameterRow*> GameForm::addRows(ParameterGroup group)
{
    // The chosen part's come later, and go above the stretch.
    const int after = m_column->indexOf(m_choice) < 0 ? 0 : 1;
    std::vector<ParameterRow*> rows;
    for (int format = 1; format <= newestWorldFormat; ++format) {
        for (const Parameter& parameter : parametersOf(group, format)) {
            if (parameter.kind() == ParameterKind::Number)
                m_column->insertWidget(m_column->count() - after,
                                       rows.emplace_back(new ParameterRow(m_document, parameter)));
        }
    }
    return rows;
}

void GameForm::listParts()
{
    const World& world = m_document.world();
    const std::vector<Tunable> inUse = tunablesOf(world);
    QStringList names;
    m_parts.clear();
    for (const auto group :
         {ParameterGroup::Weapon, ParameterGroup::Item, ParameterGroup::Mob, ParameterGroup::Tile}) {
        for (int index = 0; index < countOf(world, group); ++index) {
            const QString name = nameOf(world, group, index) + " (" + infoOf(group).key + ')';
            const auto isItsOwn = [&](const Tunable& tunable) {
                return tunable.parameter->group == group && tunable.index == index;
            };
            // Most tiles are only scenery.
            if (group != ParameterGroup::Tile || name == m_choice->currentText() ||
                std::ranges::any_of(inUse, isItsOwn)) {
                names << name;
                m_parts.push_back({group, index});
            }
        }
    }
    m_parts.emplace_back();
    setChoices(*m_choice, names << "Rules");
}

void GameForm::refresh()
{
    if (!isVisible())
        return;
    listParts();
    const auto [group, index] = m_parts.at(m_choice->currentIndex());
    if (m_chosenRows.empty() || m_chosenRows.front()->parameter().group != group) {
        qDeleteAll(m_chosenRows);
        m_chosenRows = addRows(group);
    }
    const World& world = m_document.world();
    for (ParameterRow* row : m_fixedRows)
        row->setVisible(mayBearOnPlay(world, row->parameter(), 0));
    for (ParameterRow* row : m_chosenRows) {
        row->setPart(index);
        row->setVisible(mayBearOnPlay(world, row->parameter(), index));
    }
}

void GameForm::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    refresh();
}

} // namespace kz
