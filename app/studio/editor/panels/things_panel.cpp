#include "app/studio/editor/panels/things_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/editor/panels/thing_form.h"
#include "app/studio/editor/panels/thing_palette.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "engine/world/references.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

struct PieceShelf {
    const char* label;
    std::vector<std::pair<const char*, const char*>> pieces; ///< The name of each, and its label.
};

const std::vector<PieceShelf>& pieceShelves()
{
    // clang-format off
    static const std::vector<PieceShelf> shelves{
        {"&Tile", {{"Door", "&Door and Key"}, {"Lever", "&Lever and Gate"}, {"Crate", "&Crate"}, {"Lava", "L&ava"},
                   {"Sign", "&Sign"}, {"Checkpoint", "C&heckpoint"}, {"Exit", "&Exit"}, {"Plain tile", "&Plain Tile"}}},
        {"&Item", {{"Potion", "P&otion"}, {"Treasure", "&Treasure"}, {"Sword", "&Sword"}, {"Bow", "&Bow and Arrows"},
                   {"Bomb", "Bo&mb"}, {"Flags", "&Flags and Bases"}, {"Plain item", "&Plain Item"}}},
        {"&Mob", {{"Goblin", "&Goblin (wanders)"}, {"Hunter", "&Hunter (hunts)"}, {"Knight", "&Knight (guards)"},
                  {"Skeleton", "&Skeleton (patrols)"}, {"Rabbit", "&Rabbit (flees)"}, {"Statue", "S&tatue (stands still)"},
                  {"Nest", "&Nest of Rats"}, {"Boss", "&Boss"}}},
        {nullptr, {{"Sling", "&Weapon"}}},
    };
    // clang-format on
    return shelves;
}

/// Its tiles, items, mobs, weapons and teams, as they stand in a world that has them.
std::vector<ThingRef> thingsIn(const World& world, const Piece& piece)
{
    std::vector<ThingRef> things;
    const auto add = [&](ThingKind kind, ParameterGroup group, const auto& parts) {
        for (const auto& part : parts)
            things.push_back({kind, findPart(world, group, part.name).value_or(0)});
    };
    add(ThingKind::Tile, ParameterGroup::Tile, piece.tiles);
    add(ThingKind::Item, ParameterGroup::Item, piece.items);
    add(ThingKind::Mob, ParameterGroup::Mob, piece.mobs);
    add(ThingKind::Weapon, ParameterGroup::Weapon, piece.weapons);
    add(ThingKind::Team, ParameterGroup::Team, piece.teams);
    return things;
}

QIcon iconOf(const Piece& piece)
{
    World world;
    addPiece(world, piece);
    return spriteIcon(appearanceOfThing(world, thingsIn(world, piece).front()));
}

Piece pieceOf(const World& world, ThingRef thing)
{
    switch (thing.kind) {
    case ThingKind::Tile: return {.tiles = {world.tiles[thing.index]}};
    case ThingKind::Item: return {.items = {world.items[thing.index]}};
    case ThingKind::Mob: return {.mobs = {world.mobs[thing.index]}};
    case ThingKind::Weapon: return {.weapons = {world.weapons[thing.index]}};
    default: return {.teams = {{freeTeamName(world)}}};
    }
}

QString consequencesFor(const World& world, ThingRef thing)
{
    switch (thing.kind) {
    case ThingKind::Tile:
        return "Its cells will become " + world.tileName(Tile(world.tiles[thing.index].like).id) +
               ", and any setting that names it will be cleared.";
    case ThingKind::Team: return "They will belong to no team.";
    case ThingKind::Weapon: return "They will have no weapon.";
    default: return "Its spawns will go with it, and any setting that names it will be cleared.";
    }
}

} // namespace

ThingsPanel::ThingsPanel(EditSession& session, QMenu* menu)
    : m_session(session)
    , m_palette(new ThingPalette(session))
    , m_split(new QSplitter(Qt::Vertical))
{
    auto* form = new ThingForm(session);
    QAction* adding = addPieces(menu)->menuAction();
    QAction* copy = makeAction(
        this, {"thing.duplicate", "D&uplicate Thing", "", "Add a thing like the chosen one.", "copy"},
        [this] { duplicate(); });
    QAction* rename = makeAction(
        this, {"thing.rename", "Re&name Thing", "", "Whatever uses it follows the new name."}, [this, form] {
            showPanel(this);
            form->startRenaming();
        });
    QAction* erase = makeAction(this,
                                {"thing.delete", "&Delete Thing…", "",
                                 "Delete the chosen thing, after seeing what depends on it.", "delete"},
                                [this] { askToRemove(); });
    menu->addActions({copy, rename, erase});
    m_palette->addActions(menu->actions());
    m_palette->setContextMenuPolicy(Qt::ActionsContextMenu);

    QToolBar* buttons = buttonRow({adding, copy, erase});
    auto* addButton = qobject_cast<QToolButton*>(buttons->widgetForAction(adding));
    addButton->setAccessibleName("Add a thing");
    addButton->setPopupMode(QToolButton::InstantPopup);
    addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* lower = new QWidget;
    QVBoxLayout* column = tightColumn(lower);
    column->addWidget(buttons);
    column->addWidget(scrolling(form));
    m_split->setChildrenCollapsible(false);
    m_split->addWidget(m_palette);
    m_split->addWidget(lower);
    m_split->handle(1)->setToolTip("Drag to give the palette more room, or less.");
    tightColumn(this)->addWidget(m_split);
    connect(m_split, &QSplitter::splitterMoved, this, [this] { m_isSplitByHand = true; });
    connect(&session.document(), &WorldDocument::changed, this, &ThingsPanel::shareHeight);

    const auto enable = [=, this] {
        const auto group = m_session.thing().group();
        for (QAction* action : {copy, rename, erase})
            action->setEnabled(group && infoOf(*group).named);
    };
    connect(&session, &EditSession::changed, this, enable);
    enable();
}

void ThingsPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    // The entries are arranged for the new width only once the palette has it.
    QMetaObject::invokeMethod(this, &ThingsPanel::shareHeight, Qt::QueuedConnection);
}

/// The palette has what it needs, up to half, and the form the rest.
void ThingsPanel::shareHeight()
{
    const int wanted = std::min(m_palette->sizeHint().height(), height() / 2);
    if (!m_isSplitByHand && wanted != m_palette->height())
        m_split->setSizes({wanted, height() - wanted - m_split->handleWidth()});
}

QMenu* ThingsPanel::addPieces(QMenu* menu)
{
    QMenu* all = menu->addMenu(themedIcon("add"), "&Add");
    all->menuAction()->setToolTip("Add a ready-made tile, item, mob or weapon, with whatever it needs.");
    all->setToolTipsVisible(true);
    for (const PieceShelf& shelf : pieceShelves()) {
        QMenu* target = shelf.label ? all->addMenu(shelf.label) : all;
        target->setToolTipsVisible(true);
        for (const auto& [name, label] : shelf.pieces) {
            const Piece* piece = &pieceNamed(name);
            const QByteArray id = "thing.add-" + QByteArray(name).toLower().replace(' ', '-');
            QAction* action =
                makeAction(this, {id, label, "", piece->help.toUtf8()}, [this, piece] { add(*piece); });
            action->setIcon(iconOf(*piece));
            target->addAction(action);
        }
    }
    QAction* team = makeAction(
        this,
        {"thing.add-team", "T&eam", "", "Add a team, whose players start where you place them.", "guests"},
        [this] { add({.name = "team", .teams = {{freeTeamName(m_session.world())}}}); });
    all->addAction(team);
    return all;
}

void ThingsPanel::add(const Piece& piece)
{
    std::optional<Piece> added;
    m_session.document().edit("Add " + piece.name,
                              [&](World& world) { added = addWorkingPiece(world, piece); });
    if (!added)
        return refuseForRoom();
    const std::vector<ThingRef> things = thingsIn(m_session.world(), *added);
    QStringList names;
    for (const ThingRef thing : things)
        names << thingTitle(m_session.world(), thing);
    names.removeDuplicates();
    showPanel(this);
    m_session.pickThing(things.front());
    const QString next = things.front().isPainted() || things.front().isPlaced()
                             ? " Click the map to put " + names.first() + " there."
                             : QString();
    emit m_session.notice("Added " + listText(names) + (added->match ? ", and a match to win." : ".") + next);
}

void ThingsPanel::duplicate()
{
    const ThingRef thing = m_session.thing();
    std::optional<Piece> added;
    m_session.document().edit("Duplicate " + thingTitle(m_session.world(), thing),
                              [&](World& world) { added = addPiece(world, pieceOf(world, thing)); });
    if (!added)
        return refuseForRoom();
    m_session.pickThing(thingsIn(m_session.world(), *added).front());
}

void ThingsPanel::refuseForRoom()
{
    emit m_session.refused(QString("There is no room for that. A world can have %1 tiles, %2 items, %3 mobs, "
                                   "%4 weapons and %5 teams.")
                               .arg(maxTileTypes)
                               .arg(maxItemTypes)
                               .arg(maxMobTypes)
                               .arg(maxWeaponTypes)
                               .arg(maxTeams));
}

void ThingsPanel::askToRemove()
{
    constexpr int mostListed = 8;
    const ThingRef thing = m_session.thing();
    const ParameterGroup group = thing.group().value_or(ParameterGroup::Mob);
    const QString name = thingTitle(m_session.world(), thing);
    // By name, since the file may be reloaded while the question is open.
    const auto remove = [this, group, name] {
        if (const auto index = findPart(m_session.world(), group, name))
            m_session.document().edit("Delete " + name,
                                      [&](World& world) { removePart(world, group, *index); });
        emit m_session.notice("Deleted " + name + ". Undo brings it back.");
    };
    QStringList dependents = dependentsOf(m_session.world(), group, thing.index);
    if (dependents.isEmpty())
        return remove();
    if (const qsizetype count = dependents.size(); count > mostListed + 1)
        dependents = dependents.first(mostListed) << QString("%1 more depend on it.").arg(count - mostListed);

    auto* question = new QMessageBox(QMessageBox::Warning, "Delete a Thing", {}, QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText("Delete " + name + "?\n\n" + dependents.join('\n') + "\n\n" +
                      consequencesFor(m_session.world(), thing));
    QPushButton* yes = question->addButton("&Delete", QMessageBox::AcceptRole);
    question->setDefaultButton(yes);
    connect(yes, &QPushButton::clicked, this, remove);
    question->open();
}

} // namespace kz
