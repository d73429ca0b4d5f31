#include "app/studio/hosting/matches_page.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/view/player_text.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* matchFolderKey = "hosting/match-folder";

/// In the order of MatchCommand.
constexpr std::array<ActionSpec, 4> matchCommands{{
    {"matches.start", "St&art", "", "Begin the match with whoever is there."},
    {"matches.restart", "Res&tart", "", "Drop the match without a result, and begin it again."},
    {"matches.end", "&End", "", "End the match now, as if its time had run out."},
    {"matches.skip", "S&kip", "", "Drop the match without a result, and go on to the room's next world."},
}};

QString stateOf(const Room& room)
{
    const MatchState& match = room.game().state().match;
    const QString clock = stream::clockText(match);
    return room.isPaused() ? QString("paused")
                           : phaseNames.at(static_cast<size_t>(match.phase)) +
                                 (clock.isEmpty() ? QString() : ", " + clock + " left");
}

QVariantList rowOfRoom(const HostedRoom& hosted)
{
    const RoomSummary room = hosted.summary();
    const Rotation& rotation = hosted.rotation;
    const QString turn = QString(" (%1 of %2)").arg(rotation.current() + 1).arg(rotation.size());
    return {room.name, rotation.size() > 1 ? room.world + turn : room.world, stateOf(hosted.room),
            room.players - room.bots, room.bots};
}

/// By team, then by name.
Table rowsOfPlayers(const Room& room)
{
    Table rows;
    for (const EntityId id : room.game().board().playerIds()) {
        const Entity& player = room.game().entity(id);
        rows << QVariantList{player.name,
                             player.team ? room.game().world().teams[*player.team].name : QString(),
                             player.points};
    }
    std::ranges::sort(rows, {}, [](const QVariantList& row) {
        return std::pair(row[1].toString(), row[0].toString().toLower());
    });
    return rows;
}

/// By name, since a player's id may have passed to another since the list was shown.
void moveToTeam(Room& room, const QStringList& names, const QString& teamName)
{
    const std::optional<int> team = room.game().world().findTeam(teamName);
    for (const EntityId id : room.game().board().playerIds()) {
        if (team && names.contains(room.game().entity(id).name))
            room.transfer(id, *team);
    }
}

} // namespace

MatchesPage::MatchesPage(HostedGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_folder(QSettings().value(matchFolderKey, defaultDataFolder() + "/matches").toString())
    , m_rooms(described(new SheetView(0, 1), "matches.rooms", "Rooms", ""))
    , m_players(described(new SheetView(0, 0), "matches.players", "Players in the room", ""))
    , m_hint(hintLabel({}, "matches.hint"))
    , m_watch(pageButton("matches.watch", "&Watch", "Show this room in the Watch workspace."))
    , m_move(pageButton("matches.move", "Mo&ve To",
                        "Put the selected players in another team. Countdowns then leave the teams alone."))
    , m_evenOut(
          pageButton("matches.even-out", "Even &Out", "Let the next countdown even the teams out again."))
    , m_records(described(new QCheckBox("Re&cord each match in"), "matches.record", "",
                          "Write each match that begins from now on to a recording of its own."))
    , m_shownFolder(hintLabel({}, "matches.folder"))
{
    m_rooms->setSelectionMode(QAbstractItemView::SingleSelection);
    connect(m_rooms, &SheetView::itemSelectionChanged, this, [this] {
        m_players->clearSelection();
        refresh();
    });
    connect(m_players, &SheetView::itemSelectionChanged, this, &MatchesPage::refresh, Qt::QueuedConnection);
    connect(m_rooms, &SheetView::doubleClicked, this, &MatchesPage::watchRoom);

    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->setColumnMinimumWidth(1, 4);
    grid->addWidget(m_rooms, 0, 0);
    grid->addWidget(m_players, 0, 2);
    grid->addLayout(makeMatchButtons(), 1, 0);
    grid->addLayout(makeTeamButtons(), 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(2, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(grid);
    column->addWidget(m_hint);
    column->addLayout(makeRecordingRow());
    refreshWhileShown(this, [this] { refresh(); });
    applyRecording();
}

QLayout* MatchesPage::makeMatchButtons()
{
    auto* row = new QHBoxLayout;
    for (const ActionSpec& spec : matchCommands) {
        const auto command = static_cast<MatchCommand>(m_commands.size());
        m_commands << pageButton(spec.id, spec.label, spec.help);
        connect(m_commands.last(), &QPushButton::clicked, this, [this, command] {
            inRoom([command](HostedRoom& hosted) {
                if (hosted.objectionTo(command).isEmpty())
                    hosted.obey(command);
            });
        });
        row->addWidget(m_commands.last());
    }
    connect(m_watch, &QPushButton::clicked, this, &MatchesPage::watchRoom);
    row->addStretch();
    row->addWidget(m_watch);
    return row;
}

QLayout* MatchesPage::makeTeamButtons()
{
    m_move->setMenu(new QMenu(m_move));
    connect(m_move->menu(), &QMenu::aboutToShow, this, &MatchesPage::offerTeams);
    connect(m_evenOut, &QPushButton::clicked, this, [this] {
        inRoom([](HostedRoom& hosted) { hosted.room.referee(input::Referee::EvenOutTeams); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_move);
    row->addWidget(m_evenOut);
    row->addStretch();
    return row;
}

QLayout* MatchesPage::makeRecordingRow()
{
    QPushButton* choose = pageButton("matches.choose-folder", "&Folder…", "Choose where the recordings go.");
    connect(choose, &QPushButton::clicked, this, &MatchesPage::chooseFolder);
    connect(m_records, &QCheckBox::toggled, this, &MatchesPage::applyRecording);
    m_shownFolder->setWordWrap(false);
    m_shownFolder->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(m_records);
    row->addWidget(m_shownFolder, 1);
    row->addWidget(choose);
    return row;
}

void MatchesPage::inRoom(const std::function<void(HostedRoom&)>& command)
{
    m_game.host().post([name = m_rooms->selectedKeys().value(0), command](const Host& host) {
        if (HostedRoom* hosted = host.rooms().find(name))
            command(*hosted);
    });
}

void MatchesPage::watchRoom()
{
    if (!m_game.isRunning())
        return;
    Address address = m_game.address();
    if (const QString name = m_rooms->selectedKeys().value(0); m_game.roomNames().indexOf(name) > 0)
        address.room = name;
    emit watchWanted(address);
}

void MatchesPage::offerTeams()
{
    m_move->menu()->clear();
    for (const QString& team : m_teams) {
        m_move->menu()->addAction(withoutMnemonics(team), this, [this, team] {
            inRoom([names = m_players->selectedKeys(), team](HostedRoom& hosted) {
                moveToTeam(hosted.room, names, team);
            });
        });
    }
}

void MatchesPage::chooseFolder()
{
    const QString chosen = QFileDialog::getExistingDirectory(this, "Record Matches In", m_folder);
    if (chosen.isEmpty())
        return;
    m_folder = chosen;
    QSettings().setValue(matchFolderKey, chosen);
    m_records->setChecked(true);
    applyRecording();
}

void MatchesPage::applyRecording()
{
    m_shownFolder->setText(QDir::toNativeSeparators(m_folder));
    HouseRules rules = m_game.houseRules();
    rules.matchFolder = m_records->isChecked() ? m_folder : QString();
    m_game.setHouseRules(rules);
}

void MatchesPage::refresh()
{
    Table rooms{{"Room", "World", "Match", "People", "Bots"}};
    Table players{{"Player", "Team", "Points"}};
    QStringList objections(m_commands.size(), "No game is hosted.");
    bool areTeamsByHost = false;
    m_teams.clear();
    const QString chosen = m_rooms->selectedKeys().value(0);
    m_game.host().call([&](const Host& host) {
        for (const HostedRoom& hosted : host.rooms().all())
            rooms << rowOfRoom(hosted);
        const HostedRoom* found = host.rooms().find(chosen);
        const HostedRoom& hosted = found != nullptr ? *found : host.rooms().all().front();
        players << rowsOfPlayers(hosted.room);
        for (int index = 0; index < objections.size(); ++index)
            objections[index] = hosted.objectionTo(static_cast<MatchCommand>(index));
        for (const Team& team : hosted.room.game().world().teams)
            m_teams << team.name;
        areTeamsByHost = hosted.room.game().state().match.teamsByHost;
    });
    m_rooms->showSheet(rooms);
    if (const QSignalBlocker quiet(m_rooms); m_rooms->selectedKeys().isEmpty())
        m_rooms->selectRow(0);
    m_players->showSheet(players);
    m_players->setColumnHidden(1, m_teams.isEmpty());

    for (int index = 0; index < objections.size(); ++index) {
        const QString& objection = objections[index];
        m_commands[index]->setEnabled(objection.isEmpty());
        m_commands[index]->setToolTip(objection.isEmpty() ? matchCommands.at(index).help : objection);
    }
    m_watch->setEnabled(m_game.isRunning());
    m_move->setEnabled(m_teams.size() > 1 && !m_players->selectedKeys().isEmpty());
    m_evenOut->setEnabled(areTeamsByHost);
    const QString& restart = objections[static_cast<int>(MatchCommand::Restart)];
    m_hint->setText(!m_game.isRunning()  ? QString("Host a game (F5) to see its rooms and their matches.")
                    : !restart.isEmpty() ? restart
                    : areTeamsByHost
                        ? QString("The teams stay as you have picked them, until you press Even Out.")
                        : QString("Matches start and follow each other by themselves."));
}

} // namespace kz
