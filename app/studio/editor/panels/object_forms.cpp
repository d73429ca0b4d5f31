#include "app/studio/editor/panels/object_forms.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/shapes.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/number_field.h"
#include "engine/world/references.h"

#include <QtWidgets>

namespace kz {
namespace {

using Pair = std::array<NumberField*, 2>;

Pair addPair(QFormLayout* form, const QString& label, int lowest, const std::function<void()>& edited)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    Pair fields{};
    for (size_t axis = 0; axis < fields.size(); ++axis) {
        fields[axis] = new NumberField(lowest, maxLevelSide - 1 + lowest);
        fields[axis]->setAccessibleName(label + (axis == 0 ? " x" : " y"));
        QObject::connect(fields[axis], &NumberField::valueChanged, form, edited);
        row->addWidget(fields[axis]);
    }
    form->addRow(label, row);
    return fields;
}

Cell valueOf(const Pair& fields)
{
    return {fields[0]->wholeValue(), fields[1]->wholeValue()};
}

void showCell(const Pair& fields, Cell cell)
{
    fields[0]->showValue(cell.x);
    fields[1]->showValue(cell.y);
}

} // namespace

SpawnForm::SpawnForm(EditSession& session)
    : m_session(session)
    , m_form(compactForm(this))
    , m_what(formComboBox("Spawns"))
    , m_team(formComboBox("Spawn team"))
    , m_count(new NumberField(0, maxMobs))
    , m_respawns(new QCheckBox("Comes back"))
    , m_respawn(new NumberField(0, maxRespawnMs / 1000.0, 3))
    , m_anywhere(new QCheckBox("Whole level"))
{
    m_count->setAccessibleName("Count");
    m_count->setToolTip("How many there are at once.");
    m_respawn->setAccessibleName("Respawn");
    m_respawn->setToolTip("How long after one is killed or taken another appears.");
    m_respawns->setAccessibleName(m_respawns->text());
    m_respawns->setToolTip(findParameter(ParameterGroup::Spawn, u"respawn")->help);
    m_team->setToolTip(findParameter(ParameterGroup::Spawn, u"team")->help);
    m_respawn->setSuffix(" s");
    m_form->addRow("Spawns", m_what);
    m_form->addRow("Team", m_team);
    m_form->addRow("Count", m_count);
    m_form->addRow(QString(), m_respawns);
    m_form->addRow("Respawn", m_respawn);
    m_corner = addPair(m_form, "Corner", 0, [this] { applyArea(); });
    m_size = addPair(m_form, "Size", 1, [this] { applyArea(); });
    m_form->addRow(QString(), m_anywhere);

    connect(m_what, &QComboBox::activated, this, [this] {
        const QString what = m_what->currentData().toString();
        m_session.editSpawn("Change what spawns", [&](Spawn& spawn) {
            spawn.what = what;
            if (spawn.isForPlayers())
                spawn.respawns = true;
            else
                spawn.team.clear();
        });
        m_session.setObject(m_session.object());
    });
    connect(m_team, &QComboBox::activated, this, [this] {
        m_session.editSpawn("Change spawn team",
                            [this](Spawn& spawn) { spawn.team = m_team->currentData().toString(); });
        m_session.setObject(m_session.object());
    });
    connect(m_respawns, &QCheckBox::clicked, this, [this](bool on) {
        m_session.editSpawn("Change respawning", [&](Spawn& spawn) { spawn.respawns = on; });
    });
    connect(m_count, &NumberField::valueChanged, this, [this] {
        m_session.editSpawn("Change spawn count",
                            [this](Spawn& spawn) { spawn.count = m_count->wholeValue(); });
    });
    connect(m_respawn, &NumberField::valueChanged, this, [this](double seconds) {
        m_session.editSpawn("Change respawn time",
                            [&](Spawn& spawn) { spawn.respawnMs = qRound(seconds * 1000); });
    });
    connect(m_anywhere, &QCheckBox::clicked, this, [this](bool anywhere) {
        const Area bounds = m_session.level().terrain.bounds();
        m_session.editSpawn("Change spawn area", [&](Spawn& spawn) {
            spawn.area = anywhere ? std::nullopt : std::optional(bounds);
        });
    });
    connect(&session, &EditSession::changed, this, &SpawnForm::refresh);
    refresh();
}

void SpawnForm::refresh()
{
    const Spawn* spawn = m_session.spawn();
    if (spawn) {
        const QStringList names = QStringList{playerTypeName.toString()} +
                                  namesOf(m_session.world(), Referent::Mob) +
                                  namesOf(m_session.world(), Referent::Item);
        showNames(m_what, names, spawn->what);
        m_what->setItemText(0, "Player");
        m_count->showValue(spawn->count);
        m_respawn->showValue(spawn->respawnMs / 1000.0);
        m_form->setRowVisible(m_count, !spawn->isForPlayers());
        m_form->setRowVisible(m_respawn, !spawn->isForPlayers());
        m_respawn->setEnabled(spawn->respawns);
        m_respawns->setChecked(spawn->respawns);
        m_form->setRowVisible(m_respawns, !spawn->isForPlayers());
        showNames(m_team, QStringList(QString()) + namesOf(m_session.world(), Referent::Team), spawn->team,
                  "Any");
        m_form->setRowVisible(m_team, spawn->isForPlayers() && m_team->count() > 1);
        m_anywhere->setChecked(!spawn->area);
        const Area area = spawn->area.value_or(m_session.level().terrain.bounds());
        showCell(m_corner, cornerOf(area));
        showCell(m_size, {area.width, area.height});
    }
    setVisible(spawn);
}

void SpawnForm::applyArea()
{
    const Area bounds = m_session.level().terrain.bounds();
    const Cell corner = clampedTo(bounds, valueOf(m_corner));
    const Area area = bounds.intersected({corner.x, corner.y, valueOf(m_size).x, valueOf(m_size).y});
    m_session.editSpawn("Change spawn area", [&](Spawn& spawn) { spawn.area = area; });
    refresh();
}

PortalForm::PortalForm(EditSession& session) : m_session(session), m_to(formComboBox("Leads to"))
{
    QFormLayout* form = compactForm(this);
    m_at = addPair(form, "At", 0, [this] { apply(); });
    form->addRow("Leads to", m_to);
    m_arrive = addPair(form, "Arrives", 0, [this] { apply(); });
    auto* follow = new QPushButton("Go There");
    follow->setToolTip("Show where this portal arrives. Double-clicking it does the same.");
    form->addRow(QString(), follow);

    connect(m_to, &QComboBox::activated, this, &PortalForm::apply);
    connect(follow, &QPushButton::clicked, this, [this] {
        if (const auto target = m_session.world().findLevel(m_to->currentText()))
            m_session.reveal(*target, valueOf(m_arrive));
    });
    connect(&session, &EditSession::changed, this, &PortalForm::refresh);
    refresh();
}

void PortalForm::refresh()
{
    const Portal* portal = m_session.portal();
    if (portal) {
        QStringList names;
        for (const Level& level : m_session.world().levels)
            names << level.name;
        showNames(m_to, names, portal->to);
        showCell(m_at, portal->at);
        showCell(m_arrive, portal->arrive);
    }
    setVisible(portal);
}

void PortalForm::apply()
{
    const World& world = m_session.world();
    m_session.editPortal("Change portal", [&](Portal& portal) {
        portal.at = clampedTo(m_session.level().terrain.bounds(), valueOf(m_at));
        portal.to = m_to->currentText();
        portal.arrive = valueOf(m_arrive);
        if (const auto target = world.findLevel(portal.to))
            portal.arrive = clampedTo(world.levels[*target].terrain.bounds(), portal.arrive);
    });
    refresh();
}

} // namespace kz
