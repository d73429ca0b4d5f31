#include "app/studio/hosting/rooms_page.h"

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"
#include "engine/wire/stream/messages.h"
#include "engine/world/formats/world_file.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* fillKey = "hosting/fill";
constexpr const char* skillKey = "hosting/bot-skill";

constexpr std::array<std::pair<const char*, std::optional<Skill>>, 4> skillChoices{
    {{"Novice", Skill::Novice},
     {"Regular", Skill::Regular},
     {"Expert", Skill::Expert},
     {"Mixed", std::nullopt}}};

QString freeRoomName(const QString& path, const std::vector<RoomSetup>& others)
{
    constexpr int spaceForNumber = 4;
    const QString plain = QFileInfo(path)
                              .completeBaseName()
                              .replace(' ', '-')
                              .remove(QRegularExpression("[^A-Za-z0-9_-]"))
                              .left(stream::maxRoomName - spaceForNumber);
    const QString stem = plain.isEmpty() ? QString("room") : plain;
    QString name = stem;
    for (int number = 2; !objectionToRoomName(name, others).isEmpty(); ++number)
        name = stem + '-' + QString::number(number);
    return name;
}

} // namespace

RoomsPage::RoomsPage(HostedGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_banner(new Banner)
    , m_rooms(described(new QListWidget, "rooms.list", "Rooms", ""))
    , m_addRoom(pageButton("rooms.add", "&Add Room", "Host another world at the same time."))
    , m_removeRoom(pageButton("rooms.remove", "Remo&ve", "Remove the selected room. The first one stays."))
    , m_name(described(new QLineEdit, "rooms.name", "Room's name",
                       "Players see it in the list of rooms, and it ends the room's address."))
    , m_worlds(described(new QListWidget, "rooms.worlds", "The room's worlds", ""))
    , m_removeWorld(pageButton("rooms.remove-world", "Rem&ove", "Take the selected world out of this room."))
    , m_earlier(pageButton("rooms.earlier", "&Earlier", "Give the selected world an earlier turn."))
    , m_later(pageButton("rooms.later", "&Later", "Give the selected world a later turn."))
    , m_complaint(complaintLabel("rooms.complaint"))
    , m_hint(hintLabel({}, "rooms.hint"))
    , m_fill(described(new NumberField(0, maxPlayersLimit), "rooms.fill", "Fill each room to",
                       "Bots make each room up to this many players, and leave as people come."))
    , m_skill(described(new QComboBox, "rooms.skill", "Bots' skill", "How well all of the host's bots play."))
{
    for (QListWidget* list : {m_rooms, m_worlds}) {
        list->setIconSize({16, 16});
        list->setStyleSheet("QListView::item { padding: 3px; }");
    }
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeRoomColumn(), 1);
    columns->addLayout(makeWorldColumn(), 2);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_banner);
    column->addLayout(columns);
    column->addSpacing(8);
    column->addLayout(makeFillRow());

    game.setRooms(storedRooms());
    connect(&game, &HostedGame::stateChanged, this, &RoomsPage::showState);
    connect(&game.document(), &WorldDocument::wasReset, this, [this] {
        if (isVisible())
            showRoom();
    });
}

QLayout* RoomsPage::makeRoomColumn()
{
    offerWorlds(m_addRoom, &RoomsPage::addRoom);
    connect(m_removeRoom, &QPushButton::clicked, this, &RoomsPage::removeRoom);
    connect(m_rooms, &QListWidget::currentRowChanged, this, &RoomsPage::showRoom);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(m_addRoom);
    buttons->addWidget(m_removeRoom);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_rooms);
    column->addLayout(buttons);
    return column;
}

QLayout* RoomsPage::makeWorldColumn()
{
    QPushButton* add =
        pageButton("rooms.add-world", "Add &World", "Let another world take turns in this room.");
    offerWorlds(add, &RoomsPage::addWorld);
    connect(m_name, &QLineEdit::textEdited, this, &RoomsPage::rename);
    connect(m_worlds, &QListWidget::currentRowChanged, this, &RoomsPage::showWorld);
    connect(m_removeWorld, &QPushButton::clicked, this, &RoomsPage::removeWorld);
    connect(m_earlier, &QPushButton::clicked, this, [this] { moveWorld(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { moveWorld(1); });
    auto* name = new QFormLayout;
    name->addRow("Room's name", m_name);
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, m_removeWorld, m_earlier, m_later})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(name);
    column->addWidget(m_complaint);
    column->addWidget(m_worlds);
    column->addWidget(m_hint);
    column->addLayout(buttons);
    return column;
}

QLayout* RoomsPage::makeFillRow()
{
    m_fill->setSpecialValueText("Off");
    m_fill->showValue(QSettings().value(fillKey).toInt());
    for (const auto& [label, skill] : skillChoices) {
        m_skill->addItem(label);
        if (QSettings().value(skillKey).toString() == label)
            m_game.setBotSkill(skill);
    }
    applyFill();
    connect(m_fill, &NumberField::valueChanged, this, [this] {
        QSettings().setValue(fillKey, m_fill->wholeValue());
        applyFill();
    });
    connect(m_skill, &QComboBox::activated, this,
            [this](int index) { m_game.setBotSkill(skillChoices.at(index).second); });
    showState();
    // The Host menu sets the skill too, and showState() then brings it here.
    connect(m_skill, &QComboBox::currentTextChanged, this,
            [](const QString& label) { QSettings().setValue(skillKey, label); });

    auto* row = new QHBoxLayout;
    for (const auto& [text, field] :
         {std::pair<const char*, QWidget*>{"&Fill each room with bots to", m_fill},
          {"Bots' s&kill", m_skill}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
        row->addSpacing(12);
    }
    row->addStretch();
    return row;
}

void RoomsPage::offerWorlds(QPushButton* button, void (RoomsPage::*take)(const QString& path))
{
    const auto takeIfPlayable = [this, take](const QString& path) {
        m_loaded.erase(path);
        if (const RoomWorld& loaded = worldAt(path); loaded.world)
            (this->*take)(path);
        else
            showComplaint(m_complaint, "That world was not added. " + loaded.error);
    };
    auto* menu = new QMenu(button);
    for (const QString& name : bundledWorldNames())
        menu->addAction(name, this,
                        [takeIfPlayable, name] { takeIfPlayable(":/worlds/" + name + ".kzworld"); });
    menu->addSeparator();
    menu->addAction("From a &File…", this, [this, takeIfPlayable] {
        const QString path =
            QFileDialog::getOpenFileName(this, "Choose a World", {}, "Worlds (*.kzworld);;All files (*)");
        if (!path.isEmpty())
            takeIfPlayable(path);
    });
    button->setMenu(menu);
}

const RoomWorld& RoomsPage::worldAt(const QString& path)
{
    if (!m_loaded.contains(path))
        m_loaded[path] = loadRoomWorld(path);
    return m_loaded[path];
}

void RoomsPage::showEvent(QShowEvent* /*event*/)
{
    m_loaded.clear();
    change(m_game.rooms(), roomIndex(), 0);
}

void RoomsPage::addRoom(const QString& path)
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    rooms.push_back({freeRoomName(path, rooms), {path}});
    change(rooms, m_rooms->count(), 0);
}

void RoomsPage::removeRoom()
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    rooms.erase(rooms.begin() + roomIndex());
    change(rooms, roomIndex(), 0);
}

void RoomsPage::rename()
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    RoomSetup& room = rooms[roomIndex()];
    const QString before = std::exchange(room.name, {});
    const QString objection = objectionToRoomName(m_name->text(), rooms);
    showComplaint(m_complaint, objection.isEmpty() ? QString() : objection + " It is still " + before + '.');
    if (!objection.isEmpty())
        return;
    room.name = m_name->text();
    m_rooms->currentItem()->setText(room.name);
    storeRooms(rooms);
    m_game.setRooms(rooms);
}

void RoomsPage::addWorld(const QString& path)
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    rooms[roomIndex()].worlds << path;
    change(rooms, roomIndex(), m_worlds->count());
}

void RoomsPage::removeWorld()
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    rooms[roomIndex()].worlds.removeAt(m_worlds->currentRow() - fixedRows());
    change(rooms, roomIndex(), m_worlds->currentRow());
}

void RoomsPage::moveWorld(int by)
{
    std::vector<RoomSetup> rooms = m_game.rooms();
    const int from = m_worlds->currentRow() - fixedRows();
    rooms[roomIndex()].worlds.move(from, from + by);
    change(rooms, roomIndex(), m_worlds->currentRow() + by);
}

void RoomsPage::change(const std::vector<RoomSetup>& rooms, int room, int worldRow)
{
    if (rooms != m_game.rooms()) {
        storeRooms(rooms);
        m_game.setRooms(rooms);
    }
    const QSignalBlocker quiet(m_rooms);
    m_rooms->clear();
    for (const RoomSetup& each : rooms) {
        auto* item = new QListWidgetItem(each.name, m_rooms);
        if (std::ranges::any_of(each.worlds, [this](const QString& path) { return !worldAt(path).world; }))
            item->setIcon(themedIcon("error", &Theme::error));
    }
    m_rooms->setCurrentRow(std::min(room, m_rooms->count() - 1));
    showRoom();
    m_worlds->setCurrentRow(std::min(worldRow, m_worlds->count() - 1));
}

void RoomsPage::applyFill()
{
    HouseRules rules = m_game.houseRules();
    // The bar's bots would keep places that these are meant to give up to people.
    if (rules.fill == 0 && m_fill->wholeValue() > 0)
        m_game.setBots(0);
    rules.fill = m_fill->wholeValue();
    m_game.setHouseRules(rules);
}

int RoomsPage::roomIndex() const
{
    return std::clamp(m_rooms->currentRow(), 0, static_cast<int>(m_game.rooms().size()) - 1);
}

void RoomsPage::showRoom()
{
    const RoomSetup& room = m_game.rooms()[roomIndex()];
    const bool takesTurns = fixedRows() + room.worlds.size() > 1;
    bool isHeldUp = false;
    const QSignalBlocker quiet(m_worlds);
    const auto addRow = [&](const World& world, const QString& source) {
        auto* item = new QListWidgetItem(QString("%1 (%2)").arg(world.name, source), m_worlds);
        if (takesTurns && !world.match) {
            item->setIcon(themedIcon("warning", &Theme::warning));
            isHeldUp = true;
        }
        return item;
    };
    m_worlds->clear();
    if (fixedRows() > 0)
        addRow(m_game.document().world(), "the open world, as you edit it");
    for (const QString& path : room.worlds) {
        const RoomWorld& loaded = worldAt(path);
        const QString file = QFileInfo(path).fileName();
        if (!loaded.world)
            new QListWidgetItem(themedIcon("error", &Theme::error), file, m_worlds);
        else if (path.startsWith(':'))
            addRow(*loaded.world, "bundled");
        else
            addRow(*loaded.world, file)->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
    }
    m_worlds->setCurrentRow(0);
    m_name->setText(room.name);
    m_addRoom->setEnabled(m_game.rooms().size() < stream::maxRooms);
    m_removeRoom->setEnabled(roomIndex() > 0);
    m_hint->setText(isHeldUp
                        ? "A world with a warning sign has no matches, so the room stays on it until you "
                          "skip it under Matches."
                    : takesTurns ? "The worlds take turns, a match each."
                                 : "Add a world, and they take turns, a match each.");
    showWorld();
}

void RoomsPage::showWorld()
{
    const QStringList& paths = m_game.rooms()[roomIndex()].worlds;
    const int index = m_worlds->currentRow() - fixedRows();
    m_removeWorld->setEnabled(index >= 0 && m_worlds->count() > 1);
    m_earlier->setEnabled(index > 0);
    m_later->setEnabled(index >= 0 && index + 1 < paths.size());
    showComplaint(m_complaint, index >= 0 ? worldAt(paths[index]).error : QString());
}

void RoomsPage::showState()
{
    const auto chosen =
        std::ranges::find(skillChoices, m_game.botSkill(), [](const auto& each) { return each.second; });
    m_skill->setCurrentIndex(static_cast<int>(chosen - skillChoices.begin()));
    if (!m_game.hasOldRooms())
        m_banner->dismiss();
    else if (m_banner->text().isEmpty())
        m_banner->showMessage(
            Severity::Note,
            "The running game keeps its old rooms until it restarts, which drops its matches.",
            {{"Restart Now", [this] { m_game.restart(); }}});
}

} // namespace kz
