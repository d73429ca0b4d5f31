#include "app/studio/editor/panels/mob_form.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/parameter_row.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

MobForm::MobForm(EditSession& session)
    : m_session(session)
    , m_identity(new QWidget)
    , m_name(nameField("Mob name"))
    , m_behaviour(formComboBox("Behaviour"))
    , m_glyph(formComboBox("Glyph"))
    , m_colour(new QToolButton)
    , m_help(hintLabel())
{

    for (const BehaviourInfo& info : allBehaviours) {
        m_behaviour->addItem(capitalised(info.name));
        m_behaviour->setItemData(m_behaviour->count() - 1, info.help, Qt::ToolTipRole);
    }
    for (const char* name : glyphNames)
        m_glyph->addItem(capitalised(name));
    m_glyph->setMaxVisibleItems(m_glyph->count());
    m_colour->setAccessibleName("Colour");
    m_colour->setToolTip("Choose its colour.");

    auto* look = new QHBoxLayout;
    look->addWidget(m_glyph, 1);
    look->addWidget(m_colour);
    QFormLayout* identity = compactForm(m_identity);
    identity->setContentsMargins({});
    identity->addRow("Name", m_name);
    identity->addRow("Look", look);
    identity->addRow("Behaviour", m_behaviour);

    QFormLayout* form = compactForm(this);
    form->addRow(m_identity);
    form->addRow(m_help);
    auto* rows = new QVBoxLayout;
    rows->setSpacing(form->verticalSpacing());
    form->addRow(rows);
    for (const Parameter& parameter : allParameters()) {
        if (parameter.group != ParameterGroup::Rules)
            rows->addWidget(m_rows.emplace_back(new ParameterRow(session.document(), parameter)));
    }

    connect(m_name, &QLineEdit::editingFinished, this, &MobForm::rename);
    connect(m_behaviour, &QComboBox::activated, this, [this](int index) {
        editMob("behaviour", [&](MobType& mob) { mob.behaviour = static_cast<Behaviour>(index); });
    });
    connect(m_glyph, &QComboBox::activated, this, [this](int index) {
        if (m_session.mob() && m_session.mob()->shownGlyph() != static_cast<Glyph>(index))
            editMob("glyph", [&](MobType& mob) {
                mob.glyph = static_cast<Glyph>(index);
                mob.art.clear();
            });
    });
    connect(m_colour, &QToolButton::clicked, this, &MobForm::chooseColour);
    connect(&session, &EditSession::changed, this, &MobForm::refresh);
    refresh();
}

void MobForm::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void MobForm::refresh()
{
    const bool isMob = m_session.mob() != nullptr;
    const MobType mob = isMob ? *m_session.mob() : MobType();
    if (std::exchange(m_shown, std::pair(m_session.mobIndex(), mob)) == std::pair(m_session.mobIndex(), mob))
        return;
    m_identity->setVisible(isMob);
    m_name->setText(mob.name);
    m_behaviour->setCurrentIndex(static_cast<int>(mob.behaviour));
    m_help->setText(isMob ? infoOf(mob.behaviour).help
                          : "Players start in the first level that has a player spawn.");
    m_glyph->setCurrentIndex(static_cast<int>(mob.shownGlyph()));
    QPixmap swatch(32, 32);
    swatch.fill(mob.shownColour());
    m_colour->setIcon(swatch);
    if (std::exchange(m_iconColour, mob.shownColour()) != mob.shownColour()) {
        for (int index = 0; index < m_glyph->count(); ++index)
            m_glyph->setItemIcon(index,
                                 spriteIcon(appearanceOfGlyph(static_cast<Glyph>(index), mob.shownColour())));
    }
    for (ParameterRow* row : m_rows) {
        const Parameter& parameter = row->parameter();
        row->setMob(m_session.mobIndex().value_or(0));
        row->setVisible((parameter.group == ParameterGroup::Mob) == isMob &&
                        parameter.appliesTo(mob.behaviour));
    }
}

void MobForm::editMob(const QString& what, const std::function<void(MobType&)>& change)
{
    if (const auto index = m_session.mobIndex())
        m_session.document().edit("Change " + m_session.mob()->name + ' ' + what,
                                  [&](World& world) { change(world.mobs[*index]); });
}

void MobForm::rename()
{
    const auto index = m_session.mobIndex();
    if (!index || !m_name->isModified())
        return;
    const QString name = m_name->text().simplified();
    m_name->setText(m_session.mob()->name);
    if (name == m_session.mob()->name)
        return;
    if (const auto fault = nameFault(m_session.world(), NameKind::Mob, name))
        emit m_session.refused(*fault);
    else
        m_session.document().edit("Rename " + m_session.mob()->name,
                                  [&](World& world) { renameMob(world, *index, name); });
}

void MobForm::chooseColour()
{
    auto* dialog = new QColorDialog(QColor(m_session.mob()->shownColour()), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
        editMob("colour", [&](MobType& mob) { mob.colour = colour.rgb() & RGB_MASK; });
    });
    dialog->open();
}

} // namespace kz
