#include "app/studio/hosting/guests_page.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/number_field.h"
#include "engine/host/host.h"
#include "engine/host/server/admission/ban_list.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int roomColumn = 3;

/// "Ann is", or "Ann, Bob, Cy and 4 others are".
QString whoIs(QStringList names)
{
    constexpr int mostNamed = 4;
    const qsizetype count = names.size();
    if (count > mostNamed)
        names = names.first(mostNamed - 1) << countText(count - mostNamed + 1, "other");
    return listText(names) + (count == 1 ? " is" : " are");
}

} // namespace

GuestsPage::GuestsPage(HostedGame& game, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_list(described(new QTreeWidget, "guests.list", "Guests", ""))
    , m_hint(new QLabel)
    , m_kick(pageButton("guests.kick", "&Kick", "Take them out of the game. They may come back."))
    , m_ban(pageButton("guests.ban", "&Ban", "Remove and refuse everyone at their address."))
    , m_announcement(
          described(new QLineEdit, "guests.announcement", "Announcement",
                    "Shown in every room, for five seconds or more. An Atari shows a long one in parts."))
    , m_cap(described(new NumberField(0, maxPlayersLimit), "guests.cap", "Player cap",
                      "No more than this many may join a room, bots included. Those who are in stay."))
    , m_spectators(described(new QCheckBox("Allow sp&ectators"), "guests.spectators", "",
                             "This machine may always watch."))
    , m_bans(described(new QListWidget, "guests.bans", "Banned addresses",
                       "Bans last from one game to the next."))
    , m_typedBan(described(new QLineEdit, "guests.typed-ban", "Address to ban",
                           "An address like 192.0.2.7, or a range like 192.0.2.0/24."))
    , m_addBan(pageButton("guests.add-ban", "A&dd", "Ban the address that is typed here."))
    , m_unban(pageButton("guests.unban", "&Lift Ban", "Let the selected address in again."))
{
    auto* columns = new QHBoxLayout(this);
    columns->setSpacing(16);
    columns->addLayout(makeGuestColumn(), 2);
    columns->addLayout(makeRuleColumn(), 1);

    refreshWhileShown(this, [this] { refresh(); });
    connect(&game, &HostedGame::stateChanged, this, &GuestsPage::refresh);
}

QLayout* GuestsPage::makeGuestColumn()
{
    m_list->setHeaderLabels({"Name", "Protocol", "Address", "Room"});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_hint->setProperty("role", "hint");
    m_announcement->setMaxLength(longestAnnouncement);
    m_announcement->setPlaceholderText("Announce to everyone, then press Enter");
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &GuestsPage::enableButtons);
    connect(m_kick, &QPushButton::clicked, this, &GuestsPage::kickSelected);
    connect(m_ban, &QPushButton::clicked, this, &GuestsPage::banSelected);
    connect(m_announcement, &QLineEdit::returnPressed, this, &GuestsPage::announce);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_hint, 1);
    buttons->addWidget(m_kick);
    buttons->addWidget(m_ban);
    auto* column = new QVBoxLayout;
    column->addWidget(m_list);
    column->addLayout(buttons);
    column->addWidget(m_announcement);
    return column;
}

QLayout* GuestsPage::makeRuleColumn()
{
    m_cap->setSpecialValueText("None");
    m_cap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_spectators->setChecked(true);
    m_typedBan->setPlaceholderText("Address or range");
    connect(m_cap, &NumberField::valueChanged, this, &GuestsPage::applyRules);
    connect(m_spectators, &QCheckBox::toggled, this, &GuestsPage::applyRules);
    connect(m_bans, &QListWidget::itemSelectionChanged, this, &GuestsPage::enableButtons);
    connect(m_typedBan, &QLineEdit::textChanged, this, &GuestsPage::enableButtons);
    connect(m_typedBan, &QLineEdit::returnPressed, this, &GuestsPage::banTyped);
    connect(m_addBan, &QPushButton::clicked, this, &GuestsPage::banTyped);
    connect(m_unban, &QPushButton::clicked, this, &GuestsPage::unbanSelected);

    auto* cap = new QFormLayout;
    cap->addRow("&Player cap", m_cap);
    auto* typed = new QHBoxLayout;
    typed->addWidget(m_typedBan);
    typed->addWidget(m_addBan);
    auto* column = new QVBoxLayout;
    column->addLayout(cap);
    column->addWidget(m_spectators);
    column->addSpacing(8);
    column->addWidget(pageHeading("Banned addresses"));
    column->addWidget(m_bans);
    column->addWidget(m_unban);
    column->addLayout(typed);
    return column;
}

std::vector<Guest> GuestsPage::selectedGuests() const
{
    std::vector<Guest> selected;
    for (const QTreeWidgetItem* item : m_list->selectedItems()) {
        const auto guest = std::ranges::find(m_guests, item->data(0, idRole).toUInt(),
                                             [](const Guest& each) { return each.info.id; });
        if (guest != m_guests.end())
            selected.push_back(*guest);
    }
    return selected;
}

void GuestsPage::kickSelected()
{
    for (const Guest& guest : selectedGuests())
        m_game.host().post([id = guest.info.id](Host& host) { host.kick(id); });
    refresh();
}

void GuestsPage::banSelected()
{
    const std::vector<Guest> selected = selectedGuests();
    std::vector<Subnet> subnets;
    for (const Guest& guest : selected) {
        if (!guest.own)
            subnets.push_back(Subnet::around(guest.address));
    }
    ban(subnets, selected);
}

void GuestsPage::banTyped()
{
    if (const auto subnet = Subnet::parse(m_typedBan->text().trimmed()); subnet && ban({*subnet}, {}))
        m_typedBan->clear();
}

bool GuestsPage::ban(const std::vector<Subnet>& subnets, const std::vector<Guest>& meant)
{
    QStringList others;
    for (const Guest& guest : m_game.guests()) {
        const auto holdsGuest = [&guest](const Subnet& subnet) { return subnet.contains(guest.address); };
        const auto isGuest = [&guest](const Guest& each) { return each.info.id == guest.info.id; };
        if (!guest.own && std::ranges::any_of(subnets, holdsGuest) && std::ranges::none_of(meant, isGuest))
            others << guest.info.name;
    }
    if (!others.isEmpty() &&
        !isConfirmed(
            this, whoIs(others) + " connected from that address, and would be removed. Ban everyone there?",
            "Ban Everyone"))
        return false;
    for (const Subnet& subnet : subnets)
        m_game.host().post([subnet](Host& host) { host.bans().add(subnet); });
    refresh();
    return true;
}

void GuestsPage::unbanSelected()
{
    for (const QListWidgetItem* item : m_bans->selectedItems()) {
        if (const auto subnet = Subnet::parse(item->text()))
            m_game.host().post([subnet](Host& host) { host.bans().remove(*subnet); });
    }
    refresh();
}

void GuestsPage::announce()
{
    if (const QString text = m_announcement->text().trimmed(); !text.isEmpty())
        m_game.host().post([text](Host& host) { host.announce(text); });
    m_announcement->clear();
}

void GuestsPage::applyRules()
{
    const int cap = m_cap->wholeValue();
    HouseRules rules = m_game.houseRules();
    rules.playerCap = cap > 0 ? std::optional(cap) : std::nullopt;
    rules.spectators = m_spectators->isChecked();
    m_game.setHouseRules(rules);
}

void GuestsPage::refresh()
{
    if (!isVisible())
        return;
    m_guests = m_game.guests();
    QStringList bans;
    m_game.host().call([&](Host& host) {
        for (const Subnet& subnet : host.bans().all())
            bans << subnet.text();
    });
    showGuests();

    QStringList shown;
    for (int row = 0; row < m_bans->count(); ++row)
        shown << m_bans->item(row)->text();
    if (shown != bans) {
        m_bans->clear();
        m_bans->addItems(bans);
    }
    enableButtons();
}

/// Rows are kept for as long as their guests stay, so that a selection never slides to somebody else.
void GuestsPage::showGuests()
{
    QHash<ClientId, QTreeWidgetItem*> gone;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row)
        gone[m_list->topLevelItem(row)->data(0, idRole).toUInt()] = m_list->topLevelItem(row);
    for (const Guest& guest : m_guests) {
        QTreeWidgetItem* item = gone.take(guest.info.id);
        if (item == nullptr)
            item = new QTreeWidgetItem(m_list);
        item->setData(0, idRole, guest.info.id);
        item->setText(0, guest.info.name);
        item->setText(1, nameOf(guest.info.protocol));
        item->setText(2, guest.own ? QString("This machine") : guest.address.toString());
        item->setText(roomColumn, guest.room);
    }
    m_list->setColumnHidden(roomColumn, m_game.roomNames().size() < 2);
    if (std::ranges::any_of(gone, &QTreeWidgetItem::isSelected))
        m_list->setCurrentItem(nullptr, 0, QItemSelectionModel::NoUpdate);
    qDeleteAll(gone);
    m_hint->setText(!m_game.isRunning() ? QString("Host a game (F5) to see its guests and bans.")
                    : m_guests.empty()  ? QString("Nobody has joined yet.")
                                        : QString("%1 connected").arg(m_guests.size()));
}

void GuestsPage::enableButtons()
{
    const auto selected = selectedGuests();
    m_kick->setEnabled(!selected.empty());
    m_ban->setEnabled(!std::ranges::all_of(selected, &Guest::own));
    m_announcement->setEnabled(m_game.isRunning());
    m_typedBan->setEnabled(m_game.isRunning());
    m_addBan->setEnabled(m_game.isRunning() && Subnet::parse(m_typedBan->text().trimmed()));
    m_unban->setEnabled(!m_bans->selectedItems().isEmpty());
}

bool mayDropGuests(HostedGame& game, QWidget* asker, const QString& deed)
{
    const QStringList names = game.outsiders();
    return names.isEmpty() ||
           isConfirmed(asker, whoIs(names) + " still in the game. End it for everyone?", deed);
}

bool mayRestart(HostedGame& game, QWidget* asker)
{
    const QStringList names = game.outsiders();
    return names.isEmpty() ||
           isConfirmed(asker,
                       whoIs(names) + " in the game. This change restarts it, which drops its matches.",
                       "Restart the Game");
}

} // namespace kz
