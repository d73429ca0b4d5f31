#include "app/studio/hosting/internet_page.h"

#include "app/studio/hosting/guests_page.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/page_parts.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* publicAddressKey = "hosting/public-address";
constexpr const char* lobbyKey = "hosting/lobby";
constexpr const char* gameNumberKey = "hosting/lobby-game-number";
constexpr const char* regionKey = "hosting/lobby-region";
constexpr const char* proxiesKey = "hosting/trusted-proxies";

struct TypedProxies {
    QList<QHostAddress> addresses;
    QString wrongWord; ///< The first that is no address.
};

TypedProxies readProxies(const QString& text)
{
    TypedProxies typed;
    for (const QString& word : text.split(QRegularExpression("[\\s,;]+"), Qt::SkipEmptyParts)) {
        const QHostAddress address(word == "localhost" ? QString("127.0.0.1") : word);
        // Qt would take "10.1" for 10.0.0.1, which is likelier to be a slip.
        if (address.isNull() || (word != "localhost" && !word.contains(':') && word.count('.') != 3))
            return {.wrongWord = word};
        typed.addresses << address;
    }
    return typed;
}

} // namespace

/// What the router or the Lobby has said, as plain text beside a sign of whether it is good.
class NewsLine : public QWidget {
public:
    explicit NewsLine(const char* id) : m_sign(new QLabel), m_text(new QLabel)
    {
        m_text->setObjectName(id);
        m_text->setTextFormat(Qt::PlainText);
        m_text->setWordWrap(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(m_sign, 0, Qt::AlignTop);
        row->addWidget(m_text, 1);
    }

    void showNote(const QString& text) { say(themedIcon("note", &Theme::mutedText), text); }
    void showNews(bool isGood, const QString& text)
    {
        say(isGood ? themedIcon("good", &Theme::good) : themedIcon("warning", &Theme::warning), text);
    }

private:
    void say(const QIcon& sign, const QString& text)
    {
        m_sign->setPixmap(sign.pixmap({16, 16}, devicePixelRatio()));
        m_text->setText(text);
    }

    QLabel* m_sign;
    QLabel* m_text;
};

InternetPage::InternetPage(HostedGame& game, QWidget* parent)
    : QScrollArea(parent)
    , m_game(game)
    , m_open(
          described(new QCheckBox("&Open to the Internet"), "internet.open", "",
                    "Ask the router to forward the game's ports. It opens the game to the network too, which "
                    "restarts it."))
    , m_routerNews(new NewsLine("internet.router-news"))
    , m_address(described(new QLineEdit, "internet.address", "Public address",
                          "What players are told, whatever the router says: HOST or HOST:PORT."))
    , m_addressComplaint(complaintLabel("internet.address-complaint"))
    , m_lobby(
          described(new QLineEdit, "internet.lobby", "Lobby's URL", "The web address of a FujiNet Lobby."))
    , m_gameNumber(described(new NumberField(0, UINT8_MAX), "internet.game-number", "Game number",
                             "The number that this game has in that Lobby, from 1 to 255."))
    , m_region(described(new QLineEdit, "internet.region", "Region",
                         "Two letters that say where the host is. If it is empty, your country's."))
    , m_listed(described(new QCheckBox("&List the rooms in the Lobby"), "internet.listed", "",
                         "Tell the Lobby of each room and its players, and withdraw them on stopping."))
    , m_lobbyNews(new NewsLine("internet.lobby-news"))
    , m_proxies(
          described(new QLineEdit, "internet.proxies", "Trusted proxies",
                    "These addresses are believed when they say who is calling, so that bans and limits "
                    "apply to the real visitor."))
    , m_applyProxies(
          pageButton("internet.apply-proxies", "&Apply", "A running game restarts with these proxies."))
    , m_proxyComplaint(complaintLabel("internet.proxy-complaint"))
{
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    addAddressRows(form);
    form->addItem(new QSpacerItem(0, 10));
    addLobbyRows(form);
    form->addItem(new QSpacerItem(0, 10));
    addProxyRows(form);
    setWidget(content);
    setWidgetResizable(true);
    setAccessibleName("Internet");

    const auto refresh = [this] {
        showRouter();
        showLobby();
    };
    connect(&game, &HostedGame::reachChanged, this, refresh);
    refresh();
}

void InternetPage::addAddressRows(QFormLayout* form)
{
    m_address->setPlaceholderText("Only if you know better than the router, such as club.example");
    m_address->setText(QSettings().value(publicAddressKey).toString());
    form->addRow(m_open);
    form->addRow(m_routerNews);
    form->addRow("&Public address", m_address);
    form->addRow(m_addressComplaint);
    connect(m_open, &QCheckBox::clicked, this, [this](bool open) {
        if (!open || m_game.isOpenToNetwork() || mayRestart(m_game, this))
            m_game.setOpenToInternet(open);
        else
            showRouter();
    });
    connect(m_address, &QLineEdit::editingFinished, this, &InternetPage::applyPublicAddress);
    applyPublicAddress();
}

void InternetPage::addLobbyRows(QFormLayout* form)
{
    m_lobby->setPlaceholderText("https://…");
    m_lobby->setText(QSettings().value(lobbyKey).toString());
    m_gameNumber->setSpecialValueText("None");
    m_gameNumber->showValue(QSettings().value(gameNumberKey).toInt());
    m_region->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]{0,2}"), m_region));
    m_region->setMaxLength(2);
    m_region->setText(QSettings().value(regionKey).toString());
    m_region->setMaximumWidth(fontMetrics().horizontalAdvance("WWWW"));
    auto* regionLabel = new QLabel("R&egion");
    regionLabel->setBuddy(m_region);
    auto* numbers = new QHBoxLayout;
    numbers->addWidget(m_gameNumber);
    numbers->addSpacing(12);
    numbers->addWidget(regionLabel);
    numbers->addWidget(m_region);
    numbers->addStretch();
    form->addRow(m_listed);
    form->addRow(m_lobbyNews);
    form->addRow("Lobby's &URL", m_lobby);
    form->addRow("Game number", numbers);
    connect(m_listed, &QCheckBox::clicked, this, &InternetPage::applyLobby);
    connect(m_lobby, &QLineEdit::editingFinished, this, &InternetPage::applyLobby);
    connect(m_gameNumber, &NumberField::valueChanged, this, &InternetPage::applyLobby);
    connect(m_region, &QLineEdit::editingFinished, this, &InternetPage::applyLobby);
}

void InternetPage::addProxyRows(QFormLayout* form)
{
    m_proxies->setPlaceholderText(
        "The address of a proxy or a tunnel in front of the game, such as 127.0.0.1");
    m_proxies->setText(QSettings().value(proxiesKey).toString());
    auto* row = new QHBoxLayout;
    row->addWidget(m_proxies);
    row->addWidget(m_applyProxies);
    form->addRow("Trusted proxies", row);
    form->addRow(m_proxyComplaint);
    connect(m_proxies, &QLineEdit::textEdited, this, &InternetPage::showProxies);
    connect(m_proxies, &QLineEdit::returnPressed, this, &InternetPage::applyProxies);
    connect(m_applyProxies, &QPushButton::clicked, this, &InternetPage::applyProxies);
    applyProxies();
}

void InternetPage::applyPublicAddress()
{
    OutreachOptions options = m_game.outreach();
    const bool isValid = options.setPublicAddress(m_address->text());
    showComplaint(m_addressComplaint,
                  isValid ? "" : "That was not taken. An address is like club.example or 203.0.113.7:6809.");
    if (!isValid)
        return;
    QSettings().setValue(publicAddressKey, m_address->text().trimmed());
    m_game.setOutreach(options);
}

void InternetPage::applyLobby()
{
    QSettings settings;
    settings.setValue(lobbyKey, m_lobby->text().trimmed());
    settings.setValue(gameNumberKey, m_gameNumber->wholeValue());
    settings.setValue(regionKey, m_region->text());

    OutreachOptions options = m_game.outreach();
    const bool isWanted = m_listed->isChecked();
    const bool hasUrl = options.setLobby(m_lobby->text());
    options.lobbyAppKey = m_gameNumber->wholeValue();
    options.lobbyRegion = m_region->text();
    if (!isWanted || options.lobbyAppKey == 0)
        options.lobby.clear();
    m_game.setOutreach(options);
    showLobby();
    if (isWanted && options.lobby.isEmpty())
        m_lobbyNews->showNews(false,
                              hasUrl ? "First give the game's number in that Lobby."
                                     : "First give the Lobby's URL, which starts with https:// or http://.");
}

void InternetPage::applyProxies()
{
    const TypedProxies typed = readProxies(m_proxies->text());
    if (typed.wrongWord.isEmpty() &&
        (typed.addresses == m_game.trustedProxies() || mayRestart(m_game, this))) {
        QSettings().setValue(proxiesKey, m_proxies->text().trimmed());
        m_game.setTrustedProxies(typed.addresses);
    }
    showProxies();
    if (!typed.wrongWord.isEmpty())
        showComplaint(
            m_proxyComplaint,
            QString("\"%1\" is not an address like 127.0.0.1, so nothing was changed.").arg(typed.wrongWord));
}

void InternetPage::showRouter()
{
    m_open->setChecked(m_game.isOpenToInternet());
    const std::optional<OutreachNews>& news = m_game.news(OutreachNews::Router);
    if (!m_game.isOpenToInternet())
        m_routerNews->showNote("The router is asked to forward the game's ports only while this is ticked.");
    else if (!m_game.isRunning())
        m_routerNews->showNote("The router will be asked when you host (F5).");
    else if (!news)
        m_routerNews->showNote("Asking the router…");
    else
        m_routerNews->showNews(news->isGood, news->text);
}

void InternetPage::showLobby()
{
    const bool isListed = !m_game.outreach().lobby.isEmpty();
    m_listed->setChecked(isListed);
    // Nothing is ever sent to a half-typed address.
    for (QWidget* field : std::initializer_list<QWidget*>{m_lobby, m_gameNumber, m_region})
        field->setEnabled(!isListed);

    const std::optional<OutreachNews>& news = m_game.news(OutreachNews::Lobby);
    const PublicAddress told = addressToTell(m_game);
    if (news && !news->isGood)
        m_lobbyNews->showNews(false, isListed ? news->text : "The rooms were to be withdrawn. " + news->text);
    else if (!isListed)
        m_lobbyNews->showNote(
            "A FujiNet Lobby is where Ataris look for a game. It is told only while this is ticked.");
    else if (!m_game.isRunning())
        m_lobbyNews->showNote("The Lobby will be told when you host (F5).");
    else if (!news)
        m_lobbyNews->showNote("Telling the Lobby…");
    else if (!m_game.isOpenToNetwork() && !told.isTyped)
        m_lobbyNews->showNews(false,
                              news->text + " But only this machine can join them: open the game first.");
    else if (told.tnfsPort == 0)
        m_lobbyNews->showNews(
            false, news->text + " But it hides them, since an Atari cannot fetch the client by TNFS.");
    else
        m_lobbyNews->showNews(true, news->text);
}

void InternetPage::showProxies()
{
    const TypedProxies typed = readProxies(m_proxies->text());
    m_applyProxies->setEnabled(!typed.wrongWord.isEmpty() || typed.addresses != m_game.trustedProxies());
    showComplaint(m_proxyComplaint, {});
}

} // namespace kz
