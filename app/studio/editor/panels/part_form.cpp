#include "app/studio/editor/panels/part_form.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/icons.h"
#include "engine/world/references.h"

#include <QtWidgets>

namespace kz {
namespace {

std::vector<const Parameter*> formParameters(ParameterGroup group)
{
    std::vector<const Parameter*> all;
    for (int format = 1; format <= newestWorldFormat; ++format) {
        for (const Parameter& parameter : parametersOf(group, format)) {
            if (parameter.kind() != ParameterKind::Colour && parameter.referent != Referent::Drawing)
                all.push_back(&parameter);
        }
    }
    // A mark matters only in the file.
    if (!all.empty() && all.front()->kind() == ParameterKind::Mark)
        std::ranges::rotate(all, all.begin() + 1);
    return all;
}

bool isBasic(const Parameter& parameter)
{
    const auto isIt = [&](const Parameter& other) { return &other == &parameter; };
    return std::ranges::any_of(allParameters(1), isIt) || qstrcmp(parameter.key, "like") == 0;
}

bool isInUse(const World& world, const Parameter& parameter, int part)
{
    return !isBasic(parameter) && parameter.kind() != ParameterKind::Mark &&
           !parameter.isDefault(world, part);
}

/// It applies, and the world has something for it to name. A weapon can be made on the spot.
bool canMatter(const World& world, const Parameter& parameter, int part)
{
    const auto referent = parameter.referent;
    return parameter.applies(world, part) &&
           (!referent || referent == Referent::Weapon || !namesOf(world, *referent).isEmpty());
}

} // namespace

PartForm::PartForm(EditSession& session, ParameterGroup group, Folding folding)
    : PartForm(session, formParameters(group), folding)
{}

PartForm::PartForm(EditSession& session, const std::vector<const Parameter*>& parameters, Folding folding)
    : m_session(session)
    , m_folding(folding)
    , m_more(new QToolButton)
{
    QVBoxLayout* column = tightColumn(this);
    column->setSpacing(4);
    for (const Parameter* parameter : parameters)
        column->addWidget(m_rows.emplace_back(Row{parameter, makeField(session, *parameter)}).field.row);
    m_more->setAccessibleName("More");
    m_more->setToolTip("Show or hide the settings that are not in use.");
    m_more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_more->setFocusPolicy(Qt::TabFocus);
    m_more->setCheckable(true);
    column->addWidget(m_more);
    connect(m_more, &QToolButton::toggled, this, [this] {
        for (Row& row : m_rows)
            row.unfolded = false;
        refresh();
    });
}

void PartForm::showPart(int part)
{
    const SharedWorld world = m_session.document().sharedWorld();
    if (part == m_part && world == m_shownWorld)
        return;
    for (Row& row : m_rows)
        row.unfolded = row.unfolded && part == m_part;
    m_part = part;
    m_shownWorld = world;
    refresh();
}

void PartForm::refresh()
{
    const SharedWorld world = m_shownWorld;
    bool anyFolds = false;
    for (Row& row : m_rows) {
        // One that is in use but does nothing is shown, so that it can be cleared.
        const bool used = isInUse(*world, *row.parameter, m_part);
        const bool matters = used || canMatter(*world, *row.parameter, m_part);
        row.unfolded = row.unfolded || used || isBasic(*row.parameter) || m_folding == Folding::ShowAll;
        anyFolds = anyFolds || (matters && !row.unfolded);
        row.field.showPart(m_part);
        row.field.row->setVisible(matters && (row.unfolded || m_more->isChecked()));
    }
    m_more->setVisible(anyFolds);
    m_more->setText(m_more->isChecked() ? "Fewer" : "More");
    m_more->setIcon(themedIcon(m_more->isChecked() ? "up" : "down"));
}

} // namespace kz
