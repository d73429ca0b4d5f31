#include "app/studio/editor/panels/thing_form.h"

#include "app/studio/art/art_button.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/editor/panels/part_form.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/swatch.h"
#include "app/studio/widgets/text_field.h"
#include "engine/world/references.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

QString helpFor(const World& world, ThingRef thing)
{
    switch (thing.kind) {
    case ThingKind::Terrain:
        return QString("%1: %2\n\nAdd brings doors, keys, weapons and more.")
            .arg(allTerrains[thing.index].name, allTerrains[thing.index].help);
    case ThingKind::Player: return "Players start in the first level that has a player spawn.";
    case ThingKind::Team:
        return "Place it where this team's players start. In all else they are as Player says.";
    case ThingKind::Mob: return infoOf(world.mobs[thing.index].behaviour).help;
    default: return {};
    }
}

/// A mob's colour is older than the table of parameters, and not in it.
bool hasOwnColour(const World& world, ParameterGroup group, int index)
{
    const Parameter* colour = findParameter(group, u"colour");
    return colour ? !colour->isDefault(world, index)
                  : group == ParameterGroup::Mob && world.mobs[index].colour;
}

} // namespace

ThingForm::ThingForm(EditSession& session)
    : m_session(session)
    , m_form(formColumn(this))
    , m_name(new TextField("Name", maxNameLength, [this](const QString& name) { rename(name); }))
    , m_art(new ArtButton(session.document()))
    , m_colour(new QToolButton)
    , m_usualColour(smallButton("close", "Use the usual colour"))
    , m_look(new QWidget)
    , m_behaviour(formComboBox("Behaviour"))
    , m_help(hintLabel())
{
    for (const BehaviourInfo& info : allBehaviours) {
        m_behaviour->addItem(capitalised(info.name));
        m_behaviour->setItemData(m_behaviour->count() - 1, info.help, Qt::ToolTipRole);
    }
    m_colour->setAccessibleName("Colour");
    m_colour->setToolTip("Choose its colour.");
    auto* look = new QHBoxLayout(m_look);
    look->setContentsMargins({});
    look->setSpacing(2);
    look->addWidget(m_art, 1);
    look->addWidget(m_colour);
    look->addWidget(m_usualColour);
    look->addStretch();
    m_form->addWidget(labelledRow("Name", m_name));
    m_form->addWidget(labelledRow("Look", m_look));
    m_form->addWidget(labelledRow("Behaviour", m_behaviour));
    m_form->addWidget(m_help);

    connect(m_behaviour, &QComboBox::activated, this, [this](int behaviour) {
        const ThingRef mob = m_session.thing();
        m_session.document().edit(
            "Change " + thingTitle(m_session.world(), mob) + " behaviour",
            [&](World& world) { world.mobs[mob.index].behaviour = static_cast<Behaviour>(behaviour); });
    });
    connect(m_art, &ArtButton::chosen, this, &ThingForm::setArt);
    connect(m_colour, &QToolButton::clicked, this, &ThingForm::chooseColour);
    connect(m_usualColour, &QToolButton::clicked, this, [this] { setColour({}); });
    connect(&session, &EditSession::changed, this, &ThingForm::refresh);
    refresh();
}

void ThingForm::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void ThingForm::refresh()
{
    const World& world = m_session.world();
    const ThingRef thing = m_session.thing();
    if (const std::pair now(m_session.document().sharedWorld(), thing); std::exchange(m_shown, now) == now)
        return;
    const auto group = thing.group();
    m_name->showText(thingTitle(world, thing), static_cast<int>(thing.kind));
    m_name->parentWidget()->setVisible(group && infoOf(*group).named);
    m_look->parentWidget()->setVisible(group.has_value());
    m_behaviour->parentWidget()->setVisible(thing.kind == ThingKind::Mob);
    if (thing.kind == ThingKind::Mob)
        m_behaviour->setCurrentIndex(static_cast<int>(world.mobs[thing.index].behaviour));
    m_help->setText(helpFor(world, thing));
    m_help->setVisible(!m_help->text().isEmpty());

    if (group) {
        showLook(*group, thing.index);
        if (!m_parts.contains(*group)) {
            const auto folding =
                group == ParameterGroup::Weapon ? PartForm::Folding::ShowAll : PartForm::Folding::FoldUnused;
            m_form->addWidget(m_parts[*group] = new PartForm(m_session, *group, folding));
        }
        m_parts[*group]->showPart(thing.index);
    }
    for (const auto& [shown, form] : m_parts)
        form->setVisible(shown == group);
}

void ThingForm::showLook(ParameterGroup group, int index)
{
    const World& world = m_session.world();
    const Appearance appearance = appearanceOfThing(world, m_session.thing());
    const Parameter* art = findParameter(group, u"art");
    m_art->setVisible(art);
    if (art) {
        const QString name = art->text(art->value(world, index));
        const auto glyph = group == ParameterGroup::Mob ? world.mobs[index].glyph : std::nullopt;
        m_art->showArt(thingTitle(world, m_session.thing()),
                       name.isEmpty() && glyph ? glyphNames[static_cast<size_t>(*glyph)] : name, appearance);
    }
    m_colour->setIcon(swatchIcon(QColor(appearance.colour).rgb()));
    m_colour->setVisible(group != ParameterGroup::Player);
    m_usualColour->setVisible(hasOwnColour(world, group, index));
}

void ThingForm::rename(const QString& name)
{
    const World& world = m_session.world();
    const ThingRef thing = m_session.thing();
    const auto group = thing.group();
    if (!group || !infoOf(*group).named)
        return;
    if (const auto fault = nameFault(name))
        emit m_session.refused(*fault);
    else if (const auto clash = nameFault(world, *group, thing.index, name))
        emit m_session.refused(asSentence(*clash));
    else
        m_session.document().edit("Rename " + thingTitle(world, thing),
                                  [&](World& edited) { renamePart(edited, *group, thing.index, name); });
}

void ThingForm::setArt(const QString& name)
{
    const ThingRef thing = m_session.thing();
    const auto group = thing.group();
    const Parameter* art = group ? findParameter(*group, u"art") : nullptr;
    if (!art)
        return;
    m_session.document().edit("Change " + thingTitle(m_session.world(), thing) + " art", [&](World& world) {
        art->setValue(world, thing.index, name);
        if (thing.kind != ThingKind::Mob)
            return;
        // A glyph needs no `art`, so a world of walls and goblins stays in format 1.
        MobType& mob = world.mobs[thing.index];
        const auto glyph = std::ranges::find(glyphNames, name) - glyphNames.begin();
        mob.glyph.reset();
        if (glyph < std::ssize(glyphNames) && findDrawing(world, name) == findBundledDrawing(name)) {
            mob.glyph = static_cast<Glyph>(glyph);
            mob.art.clear();
        }
    });
}

void ThingForm::chooseColour()
{
    auto* dialog =
        new QColorDialog(QColor(appearanceOfThing(m_session.world(), m_session.thing()).colour), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this,
            [this](const QColor& colour) { setColour(colour.rgb() & RGB_MASK); });
    dialog->open();
}

void ThingForm::setColour(std::optional<uint32_t> colour)
{
    const ThingRef thing = m_session.thing();
    const auto group = thing.group();
    m_session.document().edit(
        "Change " + thingTitle(m_session.world(), thing) + " colour", [&](World& world) {
            if (const Parameter* parameter = group ? findParameter(*group, u"colour") : nullptr)
                parameter->setValue(world, thing.index,
                                    colour ? ParameterValue(static_cast<int>(*colour)) : ParameterValue());
            else if (thing.kind == ThingKind::Mob)
                world.mobs[thing.index].colour = colour;
        });
}

} // namespace kz
