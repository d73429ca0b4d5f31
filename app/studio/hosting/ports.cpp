#include "app/studio/hosting/ports.h"

#include "engine/host/server/port_sharing.h"

#include <QTcpServer>
#include <QtWidgets>

namespace kz {
namespace {

struct PortSetting {
    const char* kind;
    const char* label;
    std::optional<quint16> HostOptions::*member;
    quint16 usual;
    bool required;

    QString key() const { return QString("hosting/%1-port").arg(kind); }
};

constexpr std::array portSettings{
    PortSetting{"game", "Game (stream and classic)", &HostOptions::gamePort, defaultGamePort, true},
    PortSetting{"short", "Classic Short dialect", &HostOptions::shortPort, defaultShortPort, false},
    PortSetting{"http", "Browsers and HTTP", &HostOptions::httpPort, defaultHttpPort, false},
    PortSetting{"tnfs", "Booting Ataris (TNFS, UDP)", &HostOptions::tnfsPort, defaultTnfsPort, false},
};

} // namespace

HostOptions withStoredPorts(HostOptions options)
{
    for (const PortSetting& setting : portSettings) {
        const QString stored = QSettings().value(setting.key()).toString();
        bool valid = false;
        const quint16 port = stored.toUShort(&valid);
        options.*setting.member = valid ? port : setting.usual;
        if (stored == "off" && !setting.required)
            (options.*setting.member).reset();
    }
    return options;
}

HostOptions withFreePorts(HostOptions options)
{
    constexpr int mostTries = 20;
    // Each stays open to the end, so that no two settings are given the same port.
    std::array<QTcpServer, portSettings.size()> probes;
    for (size_t index = 0; index < portSettings.size(); ++index) {
        std::optional<quint16>& port = options.*portSettings[index].member;
        // A FujiNet looks for TNFS on one port only, and the game starts without it.
        if (port.value_or(0) == 0 || &port == &options.tnfsPort)
            continue;
        QTcpServer& probe = probes[index];
        for (int next = *port; !probe.isListening() && next <= std::min(*port + mostTries, 0xffff); ++next) {
            if (!wouldSharePort(QAbstractSocket::TcpSocket, options.address, static_cast<quint16>(next)))
                probe.listen(options.address, static_cast<quint16>(next));
        }
        if (probe.isListening() || probe.listen(options.address))
            port = probe.serverPort();
    }
    return options;
}

HostOptions withPortsOf(const std::vector<Listener>& listeners, HostOptions options)
{
    for (const PortSetting& setting : portSettings) {
        if (const quint16 port = portOf(listeners, setting.kind); port != 0)
            options.*setting.member = port;
    }
    return options;
}

std::optional<quint16> portOf(const HostOptions& options, const QString& kind)
{
    for (const PortSetting& setting : portSettings) {
        if (kind == setting.kind)
            return options.*setting.member;
    }
    return std::nullopt;
}

PublicAddress addressOf(const std::vector<Listener>& listeners, const QString& host)
{
    return {host, portOf(listeners, "game"), portOf(listeners, "http"), portOf(listeners, "tnfs")};
}

bool choosePorts(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("Ports");
    auto* form = new QFormLayout(&dialog);
    const HostOptions stored = withStoredPorts({});
    for (const PortSetting& setting : portSettings) {
        auto* wanted = new QCheckBox(setting.label);
        wanted->setChecked((stored.*setting.member).has_value());
        auto* port = new QSpinBox;
        port->setObjectName(setting.key());
        port->setAccessibleName(setting.label);
        port->setRange(0, 0xffff);
        port->setSpecialValueText("Any free port");
        port->setValue((stored.*setting.member).value_or(setting.usual));
        port->setEnabled(wanted->isChecked());
        wanted->setEnabled(!setting.required);
        form->addRow(wanted, port);
        QObject::connect(wanted, &QCheckBox::toggled, port, &QWidget::setEnabled);
        QObject::connect(&dialog, &QDialog::accepted, port, [&setting, wanted, port] {
            QSettings().setValue(setting.key(), wanted->isChecked() ? QString::number(port->value()) : "off");
        });
    }
    auto* hint = new QLabel(
        "The original clients know only the usual ports.\nA running game restarts on the new ones.");
    hint->setProperty("role", "hint");
    form->addRow(hint);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace kz
