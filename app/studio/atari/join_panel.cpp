#include "app/studio/atari/join_panel.h"

#include "app/studio/atari/emulator_switch.h"
#include "app/studio/atari/join_guide.h"
#include "app/studio/widgets/banner.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int panelWidth = 600;
constexpr const char* loopback = "127.0.0.1";

} // namespace

JoinPanel::JoinPanel(QWidget* parent)
    : QDialog(parent)
    , m_banner(new Banner)
    , m_choice(new QWidget)
    , m_addresses(new QComboBox)
    , m_guide(new QLabel)
    , m_scroller(new QScrollArea)
    , m_emulator(new EmulatorSwitch)
{
    setWindowTitle("How to Join");
    m_addresses->setObjectName("join.address");
    m_addresses->setToolTip("Choose the address on the network that the players are on.");
    auto* choice = new QFormLayout(m_choice);
    choice->setContentsMargins({});
    choice->addRow("This computer's &address", m_addresses);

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

    auto* column = new QVBoxLayout(this);
    column->addWidget(m_banner);
    column->addWidget(m_choice);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_emulator);
    column->addWidget(buttons);
    setMinimumWidth(panelWidth);
}

void JoinPanel::setHost(const std::vector<Listener>& listeners, const QStringList& addresses)
{
    m_listeners = listeners;
    const QString chosen = m_addresses->currentText();
    m_addresses->clear();
    m_addresses->addItems(addresses.isEmpty() ? QStringList(loopback) : addresses);
    m_addresses->setCurrentText(chosen);
    m_choice->setVisible(addresses.size() > 1);

    if (listeners.empty()) {
        m_banner->showMessage(Severity::Note, "Nothing is hosted yet, so there is no game to join.",
                              {{"Host", [this] { emit hostingWanted(); }}});
    } else if (!isOpenToNetwork()) {
        m_banner->showMessage(
            Severity::Warning,
            "Only this computer can join: no Atari can reach the game yet. Opening it to the "
            "network restarts it.",
            {{"Open to the Network", [this] { emit networkWanted(); }}});
    } else if (addresses.isEmpty()) {
        m_banner->showMessage(Severity::Warning, "This computer is on no network, so no other can join.");
    } else {
        m_banner->dismiss();
    }
    showGuide();
}

Address JoinPanel::publicAddress() const
{
    return {m_addresses->currentText(), m_listeners.empty() ? defaultGamePort : m_listeners.front().port};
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
    m_choice->setEnabled(isOpenToNetwork());
    m_guide->setText(
        m_listeners.empty()
            ? QString("Once a game is hosted, the steps for an Atari, a browser and another Studio "
                      "are here, with their addresses.")
            : joinGuide(m_listeners, isOpenToNetwork() ? m_addresses->currentText() : loopback));
    // Tall enough for the whole guide, if the screen is.
    const QMargins margins = layout()->contentsMargins();
    const int guideHeight = m_guide->heightForWidth(width() - margins.left() - margins.right());
    const int wanted = heightForWidth(width()) - m_scroller->sizeHint().height() + guideHeight;
    resize(width(), std::min(wanted, screen()->availableGeometry().height() * 9 / 10));
}

} // namespace kz
