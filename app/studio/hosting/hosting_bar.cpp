#include "app/studio/hosting/hosting_bar.h"

#include "app/studio/hosting/guests_page.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/link_dialog.h"
#include "app/studio/hosting/manage_dialog.h"
#include "app/studio/hosting/ports.h"
#include "app/studio/hosting/standings_page.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QActionGroup>
#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* oldClientsKey = "hosting/old-clients";
constexpr const char* tenOnlyKey = "hosting/classic-ten-only";
/// Each bot takes a socket at both ends, and many systems allow a process only 1,024.
constexpr int mostBotsByHand = 400;

} // namespace

HostingBar::HostingBar(HostedGame& game, Banner* banner, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_banner(banner)
    , m_menu(new QMenu("H&ost", this))
    , m_row(new QHBoxLayout(this))
    , m_linkDialog(new LinkDialog(this))
    , m_bots(new NumberField(0, mostBotsByHand))
    , m_players(new QLabel)
{
    setObjectName("hosting.bar");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_row->setContentsMargins({});
    m_row->setSpacing(3);
    addTransport();
    addSettings();
    addReach();
    m_manager = new ManageDialog(game, m_host, this);
    m_manager->addActions({m_pause, m_step});
    addButton(m_manager->opener());
    connect(m_manager, &ManageDialog::watchWanted, this, &HostingBar::watchWanted);
    // The router's answer is the only sign that the switch has worked.
    connect(m_internet, &QAction::triggered, m_manager, [this](bool open) {
        if (open)
            m_manager->showPage(ManageDialog::Internet);
    });
    showTroubles();
    connect(&game.host(), &HostThread::noted, this, &HostingBar::notice);
    connect(&game, &HostedGame::stateChanged, this, &HostingBar::refresh);
    connect(&game, &HostedGame::reachChanged, this, &HostingBar::showReach);
    connect(&game.spectator(), &SpectatorClient::frameReceived, this, &HostingBar::showPlayers);
    connect(m_linkDialog, &LinkDialog::changed, this, &HostingBar::applyLink);
    refresh();
}

void HostingBar::showTroubles()
{
    const auto complain = [this](Severity severity, const QString& text,
                                 const std::vector<Banner::Button>& buttons = {}) {
        m_complaint = text;
        m_banner->showMessage(severity, text, buttons);
    };
    connect(&m_game.host(), &HostThread::troubled, this,
            [complain](const QString& message) { complain(Severity::Warning, message); });
    connect(&m_game.host(), &HostThread::mended, this, [this](const QString& trouble) {
        if (m_banner->text() == trouble)
            m_banner->dismiss();
    });
    connect(&m_game, &HostedGame::failed, this, &HostingBar::offerOtherPorts);
    connect(&m_game, &HostedGame::refused, this, [complain](const QString& error) {
        complain(Severity::Error,
                 "This world cannot be hosted until its errors are mended: see Problems in Edit. " + error);
    });
    connect(&m_game, &HostedGame::leftOut, this, [this, complain](const QStringList& errors) {
        complain(Severity::Warning,
                 QString("The game has started without %1 of its rooms' worlds. %2")
                     .arg(QString::number(errors.size()), errors.first()),
                 {{"Rooms…", [this] { m_manager->showPage(ManageDialog::Rooms); }}});
    });
    connect(&m_game, &HostedGame::reported, this, [this, complain](const OutreachNews& news) {
        if (m_manager->isShowing(ManageDialog::Internet))
            return;
        if (news.isGood)
            emit notice(news.text);
        else
            complain(Severity::Warning, news.text,
                     {{"Internet…", [this] { m_manager->showPage(ManageDialog::Internet); }}});
    });
    connect(&m_game, &HostedGame::started, this, [this] {
        if (m_banner->text() == m_complaint)
            m_banner->dismiss();
    });
}

void HostingBar::addTransport()
{
    m_host = makeAction(this, {"host.toggle", "&Host", "F5", "Host this world, or stop hosting it."}, [this] {
        if (!m_game.isRunning())
            host();
        else if (mayDropGuests(m_game, m_manager->isActiveWindow() ? m_manager : window(), "Stop Hosting"))
            m_game.stop();
    });
    m_pause = makeToggle(this, {"host.pause", "&Pause Game", "F6", "Freeze the game for everyone.", "pause"},
                         false, [this](bool paused) { m_game.setPaused(paused); });
    m_step = makeAction(this, {"host.step", "&Step Game", "F7", "Pause the game and run one tick.", "step"},
                        [this] { m_game.step(); });
    m_copy = makeAction(
        this, {"host.copy-address", "&Copy Address", "", "Copy the address that players join."}, [this] {
            QGuiApplication::clipboard()->setText(addressToTell(m_game).game());
            emit notice("Copied " + addressToTell(m_game).game());
        });
    QAction* addBot = makeAction(this, {"host.add-bot", "&Add a Bot", "Ctrl+B", "One more bot joins.", "bot"},
                                 [this] { m_bots->stepUp(); });
    QAction* removeBot =
        makeAction(this, {"host.remove-bot", "&Remove a Bot", "Ctrl+Shift+B", "The newest bot leaves."},
                   [this] { m_bots->stepDown(); });
    m_menu->addActions({m_host, m_pause, m_step, m_copy});
    m_menu->addSeparator();
    m_menu->addActions({addBot, removeBot});

    QToolButton* hostButton = makeButton(m_host, Qt::ToolButtonTextBesideIcon);
    hostButton->setStyleSheet("font-weight: 600");
    hostButton->setMinimumWidth(hostButton->sizeHint().width() + 24);
    makeButton(m_pause, Qt::ToolButtonIconOnly);
    makeButton(m_step, Qt::ToolButtonIconOnly);

    auto* label = new QLabel("Bots");
    label->setBuddy(m_bots);
    m_bots->setObjectName("hosting.bots");
    m_bots->setAccessibleName("Bots");
    m_bots->setToolTip("How many bots play in the hosted game, each over a socket of its own.");
    connect(m_bots, &NumberField::valueChanged, this, [this] { m_game.setBots(m_bots->wholeValue()); });
    connect(m_bots->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, &HostingBar::keyboardReleased,
            Qt::QueuedConnection);
    m_row->addSpacing(8);
    m_row->addWidget(label);
    m_row->addWidget(m_bots);
    m_row->addSpacing(8);

    m_address = new QToolButton;
    m_address->setObjectName("hosting.address");
    m_address->setToolTip(m_copy->toolTip());
    m_address->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_address->setIcon(themedIcon("copy"));
    connect(m_address, &QToolButton::clicked, m_copy, &QAction::trigger);
    m_worded << m_address;
    m_players->setObjectName("hosting.players");
    m_players->setProperty("role", "hint");
    m_row->addWidget(m_address);
    m_row->addWidget(m_players);
    m_row->addStretch();
}

void HostingBar::addBotSkills()
{
    const std::array<std::pair<ActionSpec, std::optional<Skill>>, 4> choices{{
        {{"host.novice-bots", "&Novice", "", "Bots are slow to react, and often miss."}, Skill::Novice},
        {{"host.regular-bots", "&Regular", "", "Bots aim straight, and dodge about half of the time."},
         Skill::Regular},
        {{"host.expert-bots", "&Expert", "", "Bots dodge, lead their shots and pick their fights."},
         Skill::Expert},
        {{"host.mixed-bots", "&Mixed", "", "A third of the bots have each skill."}, std::nullopt},
    }};
    QMenu* menu = m_menu->addMenu("Bots' S&kill");
    auto* group = new QActionGroup(this);
    for (const auto& [spec, skill] : choices) {
        QAction* action =
            group->addAction(makeAction(this, spec, [this, chosen = skill] { m_game.setBotSkill(chosen); }));
        const auto tick = [this, action, own = skill] { action->setChecked(m_game.botSkill() == own); };
        action->setCheckable(true);
        connect(&m_game, &HostedGame::stateChanged, action, tick);
        tick();
        menu->addAction(action);
    }
}

void HostingBar::addSettings()
{
    QAction* classicBots = makeToggle(
        this, {"host.classic-bots", "&Bots Speak Classic", "", "Bots poll as the original clients do."},
        false, [this](bool classic) { m_game.setBotsClassic(classic); });
    QAction* ten =
        makeRememberedToggle(this,
                             {"host.ten-only", "Classic Clients See Only &Ten", "",
                              "Send the original clients just the ten entities that they can draw."},
                             tenOnlyKey, false, [this](bool only) { m_game.setClassicTenOnly(only); });
    m_game.setClassicTenOnly(ten->isChecked());
    QAction* oldClients =
        makeRememberedToggle(this,
                             {"host.old-clients", "Ser&ve Old Clients Too", "",
                              "Serve the original's 1.2 clients on the game port. A 1.3 client's "
                              "first step then takes two seconds."},
                             oldClientsKey, false, [this](bool served) { m_game.setOldClients(served); });
    m_game.setOldClients(oldClients->isChecked());
    QAction* ports = makeAction(this, {"host.ports", "P&orts…", "", "Choose the ports to host on."}, [this] {
        if (!choosePorts(this) || !m_game.isRunning())
            return;
        if (mayRestart(m_game, window()))
            m_game.start();
        else
            emit notice("The next game will use those ports.");
    });
    addBotSkills();
    m_menu->addAction(classicBots);
    m_menu->addSeparator();
    m_menu->addActions({ten, oldClients, ports});

    m_link = makeAction(this,
                        {"host.link", "&Link Simulator…", "",
                         "Put bots and your own player behind a slow or lossy line.", "line"},
                        [this] {
                            m_linkDialog->show();
                            m_linkDialog->raise();
                        });
    addButton(m_link);
    applyLink();
}

void HostingBar::addReach()
{
    m_network = makeToggle(this,
                           {"host.network", "Open to the &Network", "",
                            "Let other machines join. Changing this restarts a running game.", "network"},
                           false, [this](bool open) {
                               if (open != m_game.isOpenToNetwork() && !mayRestart(m_game, window()))
                                   return showReach();
                               m_game.setOpenToNetwork(open);
                               emit notice(open ? "Other machines can join the game."
                                                : "Only this machine can join the game.");
                           });
    m_menu->addSeparator();
    addButton(m_network);
    m_internet = makeToggle(this,
                            {"host.internet", "Open to the &Internet", "",
                             "Ask the router to forward the game's ports, so that anyone can join."},
                            false, [this](bool open) {
                                if (!open || m_game.isOpenToNetwork() || mayRestart(m_game, window()))
                                    m_game.setOpenToInternet(open);
                                else
                                    showReach();
                            });
    m_menu->addAction(m_internet);
}

QToolButton* HostingBar::makeButton(QAction* action, Qt::ToolButtonStyle buttonStyle)
{
    QToolButton* button = buttonFor(action, buttonStyle);
    button->setIconSize({18, 18});
    m_row->addWidget(button);
    return button;
}

void HostingBar::addButton(QAction* action)
{
    QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
    if (action->menu() != nullptr)
        button->setPopupMode(QToolButton::InstantPopup);
    m_worded.insert(m_worded.indexOf(m_address), button);
    m_menu->addAction(action);
    fitToWidth();
}

QSize HostingBar::minimumSizeHint() const
{
    // A toolbar hides the whole of a widget whose least width it cannot give.
    return {m_row->itemAt(0)->minimumSize().width(), m_row->sizeHint().height()};
}

void HostingBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitToWidth();
}

void HostingBar::fitToWidth()
{
    const auto isTooWide = [this] {
        m_row->invalidate();
        return m_row->sizeHint().width() > width();
    };
    m_players->setText(m_count + m_remark);
    m_players->setToolTip(m_count + m_remark);
    for (QToolButton* button : m_worded)
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : m_worded) {
        if (button == m_address && isTooWide())
            m_players->setText(m_count);
        if (isTooWide())
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    if (isTooWide())
        m_players->clear();
}

void HostingBar::host()
{
    if (m_game.start())
        emit hosted();
}

void HostingBar::openToNetwork()
{
    m_network->setChecked(true);
}

bool HostingBar::mayClose()
{
    return mayDropGuests(m_game, window(), "Close the Studio") &&
           m_manager->standings().mayBeDropped(window());
}

void HostingBar::offerOtherPorts(const ListenError& error, const HostOptions& tried)
{
    const HostOptions other = withFreePorts(tried);
    std::vector<Banner::Button> buttons;
    if (const auto port = portOf(other, error.kind); port && *port != error.port)
        buttons.push_back({QString("Use Port %1").arg(*port), [this, other] {
                               if (m_game.start(other))
                                   emit hosted();
                           }});
    buttons.push_back({"Choose Ports…", [this] {
                           if (choosePorts(this))
                               host();
                       }});
    m_complaint = error.message + ". The game has not started.";
    m_banner->showMessage(Severity::Error, m_complaint, buttons);
}

void HostingBar::applyLink()
{
    const bool simulating = !m_linkDialog->forBots().isPerfect() || !m_linkDialog->forPlayer().isPerfect();
    m_link->setIconText(simulating ? "Link: Simulated" : "Link");
    m_link->setIcon(simulating ? themedIcon("warning", &Theme::warning) : themedIcon("line"));
    m_game.setBotLink(m_linkDialog->forBots());
    fitToWidth();
    emit playerLinkChanged(m_linkDialog->forPlayer());
}

void HostingBar::refresh()
{
    const bool running = m_game.isRunning();
    m_host->setText(running ? "Stop &Hosting" : "&Host");
    m_host->setIconText(running ? "Stop" : "Host");
    m_host->setIcon(running ? themedIcon("stop", &Theme::error) : themedIcon("play", &Theme::good));
    m_pause->setChecked(m_game.isPaused());
    for (QAction* action : {m_pause, m_step, m_copy})
        action->setEnabled(running);
    m_bots->setMaximum(std::max(mostBotsByHand, m_game.bots()));
    m_bots->showValue(m_game.bots());
    m_address->setVisible(running);
    showReach();
}

void HostingBar::showReach()
{
    m_network->setChecked(m_game.isOpenToNetwork());
    m_internet->setChecked(m_game.isOpenToInternet());
    m_address->setText(m_game.isRunning() ? addressToTell(m_game).game() : QString());
    m_remark.clear();
    if (const qsizetype rooms = m_game.roomNames().size(); rooms > 1)
        m_remark = QString(" · %1 rooms").arg(rooms);
    if (m_game.isRunning() && !m_game.isOpenToNetwork())
        m_remark += " · this machine only";
    m_network->setIconText(m_game.isOpenToInternet() ? "Open to the Internet" : "Open to the Network");
    showPlayers();
    fitToWidth();
}

void HostingBar::showPlayers()
{
    const GameView& view = m_game.spectator().view();
    QString count = m_game.isRunning() ? "Starting…" : "Not hosting. Press F5.";
    if (m_game.isRunning() && view.world) {
        // The Studio's own spectator sees only the first room.
        const QStringList& rooms = m_game.roomNames();
        count =
            QString("%1 of %2 %3")
                .arg(std::ranges::count_if(view.bodies, &Body::isPlayer))
                .arg(std::min(view.world->rules.maxPlayers, m_game.houseRules().playerCap.value_or(INT_MAX)))
                .arg(rooms.size() > 1 ? "in " + rooms.first() : QString("players"));
    }
    if (std::exchange(m_count, count) != count)
        fitToWidth();
}

} // namespace kz
