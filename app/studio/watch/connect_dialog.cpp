#include "app/studio/watch/connect_dialog.h"

#include "app/studio/widgets/small_widgets.h"
#include "netclient/classic_poller.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* recentKey = "watch/recent";
constexpr QStringView classicPrefix = u"classic ";
constexpr int mostRecent = 10;

QTreeWidgetItem* rowFor(const ConnectDialog::Choice& game, const QString& about)
{
    auto* row = new QTreeWidgetItem({game.address.text(), about});
    row->setData(0, Qt::UserRole, game.classic);
    return row;
}

} // namespace

std::vector<ConnectDialog::Choice> ConnectDialog::recent()
{
    std::vector<Choice> choices;
    for (const QString& line : QSettings().value(recentKey).toStringList()) {
        const bool classic = line.startsWith(classicPrefix);
        if (const auto address = parseAddress(line.mid(classic ? classicPrefix.size() : 0)))
            choices.push_back({*address, classic});
    }
    return choices;
}

void ConnectDialog::remember(const Choice& choice)
{
    const auto lineOf = [](const Choice& game) {
        return (game.classic ? classicPrefix.toString() : QString()) + game.address.text();
    };
    QStringList lines{lineOf(choice)};
    for (const Choice& older : recent()) {
        if (older.address != choice.address && lines.size() < mostRecent)
            lines << lineOf(older);
    }
    QSettings().setValue(recentKey, lines);
}

ConnectDialog::ConnectDialog(QWidget* parent, HostFinder::Scope scope)
    : QDialog(parent)
    , m_scope(std::move(scope))
    , m_address(new QLineEdit)
    , m_classic(new QCheckBox("It is an &original KillZone server"))
    , m_hint(hintLabel({}, "connect.hint"))
    , m_games(new QTreeWidget)
    , m_search(new QPushButton("&Search the Local Network"))
    , m_searchResult(hintLabel({}, "connect.result"))
{
    setWindowTitle("Watch Another Game");
    layOut();
    connect(m_address, &QLineEdit::textChanged, this, &ConnectDialog::check);
    connect(m_classic, &QCheckBox::toggled, this, &ConnectDialog::check);
    connect(m_games, &QTreeWidget::currentItemChanged, this, &ConnectDialog::pick);
    connect(m_games, &QTreeWidget::itemClicked, this, &ConnectDialog::pick);
    connect(m_games, &QTreeWidget::itemDoubleClicked, m_watch, &QPushButton::click);
    connect(m_search, &QPushButton::clicked, this, &ConnectDialog::search);
    connect(&m_finder, &HostFinder::found, this, [this](const FoundHost& host) {
        const QString players = QString(", %1 of %2 players").arg(host.players).arg(host.maxPlayers);
        m_games->insertTopLevelItem(m_foundRows++, rowFor({host.address}, host.world + players));
    });
    connect(&m_finder, &HostFinder::finished, this, [this] {
        m_search->setEnabled(true);
        m_searchResult->setText(
            m_foundRows > 0 ? QString("Found %1.").arg(m_foundRows)
                            : "Nobody answered. A host is found only once it is open to the network.");
    });

    for (const Choice& game : recent())
        m_games->addTopLevelItem(rowFor(game, game.classic ? "Recent, an original server" : "Recent"));
    if (m_games->topLevelItemCount() == 0)
        m_searchResult->setText("Games that you watch or find are listed here.");
    pick(m_games->topLevelItem(0));
    m_address->selectAll();
    check();
}

void ConnectDialog::layOut()
{
    m_address->setPlaceholderText("HOST:PORT, such as 192.168.1.20:6809");
    m_games->setAccessibleName("Recent and local games");
    m_games->setHeaderLabels({"Address", "Game"});
    m_games->setRootIsDecorated(false);
    m_games->setColumnWidth(0, fontMetrics().horizontalAdvance("255.255.255.255:65535    "));
    m_search->setObjectName("connect.search");
    m_search->setAutoDefault(false);
    m_search->setToolTip("Ask every machine on this network whether it is hosting.");
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_watch = buttons->addButton("&Watch", QDialogButtonBox::AcceptRole);
    m_watch->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* searching = new QHBoxLayout;
    searching->addWidget(m_search);
    searching->addWidget(m_searchResult, 1);
    auto* form = new QFormLayout;
    form->addRow("&Address", m_address);
    form->addRow(QString(), m_classic);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    column->addWidget(m_hint);
    column->addWidget(m_games, 1);
    column->addLayout(searching);
    column->addWidget(buttons);
    resize(540, 400);
    m_address->setFocus();
}

void ConnectDialog::pick(const QTreeWidgetItem* row)
{
    if (row == nullptr)
        return;
    m_address->setText(row->text(0));
    m_classic->setChecked(row->data(0, Qt::UserRole).toBool());
}

void ConnectDialog::search()
{
    const QSignalBlocker keepTheAddress(m_games);
    for (; m_foundRows > 0; --m_foundRows)
        delete m_games->takeTopLevelItem(0);
    m_address->setFocus();
    m_search->setEnabled(false);
    m_searchResult->setText("Searching…");
    m_finder.search(m_scope);
}

std::optional<ConnectDialog::Choice> ConnectDialog::choice() const
{
    const auto address = parseAddress(m_address->text().trimmed());
    return address ? std::optional(Choice{*address, m_classic->isChecked()}) : std::nullopt;
}

void ConnectDialog::check()
{
    const bool valid = choice().has_value();
    m_watch->setEnabled(valid);
    if (!valid && !m_address->text().trimmed().isEmpty())
        m_hint->setText(
            "Type a name or an address, then a colon and a port from 1 to 65535. Add /ROOM for a room.");
    else
        m_hint->setText(m_classic->isChecked()
                            ? classicWatchWarning
                            : "Watching does not change the game. The port is 6809 unless you give another.");
}

} // namespace kz
