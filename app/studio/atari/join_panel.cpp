#include "app/studio/atari/join_panel.h"

#include "app/studio/atari/emulator_switch.h"
#include "app/studio/hosting/ports.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/qr_code.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int panelWidth = 780;
constexpr int codeSide = 190;
constexpr const char* loopback = "127.0.0.1";

} // namespace

JoinPanel::JoinPanel(QWidget* parent)
    : QDialog(parent)
    , m_banner(new Banner)
    , m_choices(new QFormLayout)
    , m_addresses(new QComboBox)
    , m_room(new QComboBox)
    , m_code(new QLabel)
    , m_guide(new QLabel)
    , m_scroller(new QScrollArea)
    , m_emulator(new EmulatorSwitch)
{
    setWindowTitle("How to Join");
    m_addresses->setObjectName("join.address");
    m_addresses->setToolTip("Choose the address on the network that the players are on.");
    m_room->setObjectName("join.room");
    m_room->setToolTip("Choose the room that the steps and the QR code lead to.");
    m_choices->addRow("&Address", m_addresses);
    m_choices->addRow("&Room", m_room);
    m_code->setObjectName("join.code");
    m_code->setAccessibleName("QR code of the page's address");
    m_code->setAlignment(Qt::AlignTop | Qt::AlignRight);

    m_guide->setObjectName("join.guide");
    m_guide->setTextFormat(Qt::RichText);
    m_guide->setWordWrap(true);
    m_guide->setAlignment(Qt::AlignTop);
    m_guide->setTextInteractionFlags(Qt::TextBrowserInteraction);
    m_guide->setOpenExternalLinks(true);
    m_scroller->setWidget(m_guide);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setAccessibleName("Steps for each kind of player");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* exporter = buttons->addButton("&Export Atari Client…", QDialogButtonBox::ActionRole);
    exporter->setToolTip("Write the client to a file, with this address in it.");
    exporter->setAutoDefault(false);
    connect(exporter, &QPushButton::clicked, this, &JoinPanel::exportWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_addresses, &QComboBox::activated, this, &JoinPanel::showGuide);
    connect(m_room, &QComboBox::activated, this, &JoinPanel::showGuide);

    auto* steps = new QVBoxLayout;
    steps->addLayout(m_choices);
    steps->addWidget(m_scroller, 1);
    auto* beside = new QHBoxLayout;
    beside->addLayout(steps, 1);
    beside->addWidget(m_code);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_banner);
    column->addLayout(beside, 1);
    column->addWidget(m_emulator);
    column->addWidget(buttons);
    setMinimumWidth(panelWidth);
}

void JoinPanel::setHost(const std::vector<Listener>& listeners, const QStringList& addresses,
                        const PublicAddress& outside, const QStringList& rooms)
{
    m_listeners = listeners;
    m_rooms = rooms;
    const bool isNewOutside = std::exchange(m_outside, outside) != outside && !outside.host.isEmpty();
    const QString chosen = isNewOutside ? QString() : m_addresses->currentText();
    m_addresses->clear();
    if (!outside.host.isEmpty())
        m_addresses->addItem(outside.host + " (public)", outside.host);
    for (const QString& own : addresses.isEmpty() ? QStringList(loopback) : addresses)
        m_addresses->addItem(own + " (this computer)", own);
    m_addresses->setCurrentText(chosen);
    m_choices->setRowVisible(m_addresses, m_addresses->count() > 1 && isOpenToNetwork());

    const QString room = m_room->currentText();
    m_room->clear();
    m_room->addItem("Let the player choose");
    for (const QString& name : rooms)
        m_room->addItem(name, name);
    m_room->setCurrentText(room);
    m_choices->setRowVisible(m_room, rooms.size() > 1);
    showObstacle(!addresses.isEmpty());
    showGuide();
}

void JoinPanel::showObstacle(bool hasNetwork)
{
    if (m_listeners.empty()) {
        m_banner->showMessage(Severity::Note, "Nothing is hosted yet, so there is no game to join.",
                              {{"Host", [this] { emit hostingWanted(); }}});
    } else if (!isOpenToNetwork()) {
        const QString effect =
            m_outside.host.isEmpty()
                ? "no Atari can reach the game yet"
                : "the public address works only through a tunnel or a proxy that runs here";
        m_banner->showMessage(Severity::Warning,
                              "Only this computer can join: " + effect +
                                  ". Opening it to the network restarts it.",
                              {{"Open to the Network", [this] { emit networkWanted(); }}});
    } else if (!hasNetwork) {
        m_banner->showMessage(Severity::Warning, "This computer is on no network, so no other can join.");
    } else {
        m_banner->dismiss();
    }
}

JoinTarget JoinPanel::target() const
{
    const QString room = m_room->currentData().toString();
    if (!m_outside.host.isEmpty() && (m_addresses->currentIndex() == 0 || !isOpenToNetwork()))
        return {m_outside, room};
    return {addressOf(m_listeners, isOpenToNetwork() ? m_addresses->currentData().toString() : loopback),
            room, portOf(m_listeners, "short")};
}

Address JoinPanel::publicAddress() const
{
    const JoinTarget shown = target();
    const bool isReachable = isOpenToNetwork() || !m_outside.host.isEmpty();
    return {isReachable ? shown.address.host : m_addresses->currentData().toString(),
            m_listeners.empty() ? defaultGamePort : shown.address.gamePort, shown.room};
}

bool JoinPanel::isOpenToNetwork() const
{
    return !m_listeners.empty() && !m_listeners.front().address.isLoopback();
}

void JoinPanel::changeEvent(QEvent* event)
{
    QDialog::changeEvent(event);
    // A label colours its links when its text is set.
    if (event->type() == QEvent::PaletteChange && m_guide != nullptr) {
        m_guide->clear();
        showGuide();
    }
}

void JoinPanel::showGuide()
{
    const JoinTarget shown = target();
    // No phone could reach the loopback address.
    showCode(shown.address.host != loopback ? shown.address.page(shown.room) : QString());
    m_guide->setText(
        m_listeners.empty()
            ? QString("Once a game is hosted, the steps for an Atari, a browser and another Studio "
                      "are here, with their addresses.")
            : joinGuide(shown, m_listeners, m_rooms));
    // Tall enough for the whole guide, if the screen is.
    layout()->activate();
    const int wanted = height() - m_scroller->height() + m_guide->heightForWidth(m_scroller->width());
    resize(width(), std::min(wanted, screen()->availableGeometry().height() * 9 / 10));
}

void JoinPanel::showCode(const QString& page)
{
    const QImage code = qrCode(page);
    m_code->setVisible(!code.isNull());
    if (code.isNull())
        return;
    const int factor = std::max(1, qFloor(codeSide * devicePixelRatio() / code.width()));
    QPixmap picture = QPixmap::fromImage(code.scaled(code.size() * factor));
    picture.setDevicePixelRatio(devicePixelRatio());
    m_code->setPixmap(picture);
    m_code->setToolTip(plainToolTip("A phone's camera opens " + page));
}

} // namespace kz
