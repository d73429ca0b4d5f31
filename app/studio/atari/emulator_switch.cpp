#include "app/studio/atari/emulator_switch.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "atari-client/netsio/emulator_link.h"
#include "atari-client/program/remembered_name.h"

#include <QtWidgets>

namespace kz {

using atari::EmulatorLink;

namespace {

constexpr const char* netsioPortKey = "atari/netsio-port";

} // namespace

EmulatorSwitch::EmulatorSwitch(QWidget* parent)
    : QWidget(parent)
    , m_link(new EmulatorLink(atari::usualCard()))
    , m_toggle(
          makeToggle(this,
                     {"atari.netsio", "Be an E&mulator's FujiNet", "",
                      "Boot atari800 on this computer into the game being watched, hosting one if need be."},
                     false, [this](bool on) { switchTo(on); }))
    , m_port(new QSpinBox)
    , m_status(hintLabel({}, "join.netsio-status"))
{
    auto* box = new QCheckBox("Be an e&mulator's FujiNet and boot disk");
    box->setObjectName("join.netsio");
    box->setToolTip(m_toggle->toolTip());
    connect(box, &QCheckBox::clicked, m_toggle, &QAction::setChecked);
    connect(m_toggle, &QAction::toggled, box, [this, box] { box->setChecked(m_toggle->isChecked()); });

    m_port->setRange(1, 65535);
    m_port->setValue(QSettings().value(netsioPortKey, EmulatorLink::usualPort).toInt());
    m_port->setPrefix("UDP port ");
    m_port->setObjectName("join.netsio-port");
    m_port->setAccessibleName("The emulator's NetSIO port");
    m_port->setToolTip("The number after -netsio, if you give the emulator one.");
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(box, 0, 0);
    grid->addWidget(m_port, 0, 1, Qt::AlignRight);
    grid->addWidget(m_status, 1, 0, 1, 2);
    m_status->setText("Off. With this on, atari800 needs nothing else to join.");

    m_thread.setObjectName("NetSIO");
    m_link->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_link, &QObject::deleteLater);
    connect(m_link, &EmulatorLink::stageChanged, this, [this](EmulatorLink::Stage stage) {
        if (m_toggle->isChecked())
            say(EmulatorLink::describe(stage, quint16(m_port->value())));
    });
    m_thread.start();
}

EmulatorSwitch::~EmulatorSwitch()
{
    m_thread.quit();
    m_thread.wait();
}

void EmulatorSwitch::setGame(const std::optional<Address>& game)
{
    // A host that stops may well come back, and the client waits for it by itself.
    if (std::exchange(m_game, game) != game && game && !m_port->isEnabled())
        tellLink(false);
}

void EmulatorSwitch::switchTo(bool on)
{
    if (on && !m_game)
        emit gameWanted();
    m_port->setEnabled(!on);
    if (!on) {
        QMetaObject::invokeMethod(m_link, &EmulatorLink::stop);
        m_status->setText("Off.");
    } else if (m_game) {
        QSettings().setValue(netsioPortKey, m_port->value());
        tellLink(true);
    } else {
        m_toggle->setChecked(false);
        say("There is no game for an emulator to join. Host one, or watch another host.");
    }
}

void EmulatorSwitch::tellLink(bool starts)
{
    const atari::ClientSettings client{.host = m_game->host, .port = m_game->port, .room = m_game->room};
    QMetaObject::invokeMethod(m_link, [this, client, starts, port = quint16(m_port->value())] {
        QString error = m_link->setClient(client);
        if (error.isEmpty() && starts)
            error = m_link->start(port);
        if (!error.isEmpty()) {
            QMetaObject::invokeMethod(this, [this, error] {
                m_toggle->setChecked(false);
                say(error);
            });
        }
    });
}

void EmulatorSwitch::say(const QString& text)
{
    m_status->setText(text);
    emit notice(text);
}

} // namespace kz
