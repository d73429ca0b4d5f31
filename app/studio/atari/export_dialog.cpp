#include "app/studio/atari/export_dialog.h"

#include "app/studio/widgets/banner.h"
#include "atari-client/program/client_file.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* pathKey = "atari/export-path";

} // namespace

ExportClientDialog::ExportClientDialog(const Address& suggestion, QWidget* parent)
    : QDialog(parent)
    , m_address(new QLineEdit(suggestion.text()))
    , m_name(new QLineEdit)
    , m_banner(new Banner)
{
    setWindowTitle("Export Atari Client");
    m_address->setObjectName("export.address");
    m_name->setObjectName("export.name");
    m_name->setMaxLength(atari::ClientSettings::longestName);
    m_name->setPlaceholderText("Asked for on the Atari");
    auto* hint =
        new QLabel("The address goes into the file. For players beyond your router, give its public "
                   "name and forward the port. With a player's name too, the client joins as it boots.");
    hint->setWordWrap(true);
    hint->setProperty("role", "hint");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText("Export…");
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportClientDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow("&Host and port", m_address);
    form->addRow("Player's &name", m_name);
    form->addRow(hint);
    form->addRow(m_banner);
    form->addRow(buttons);
    resize(440, heightForWidth(440));
}

void ExportClientDialog::accept()
{
    const auto complain = [this](const QString& fault) {
        m_banner->showMessage(Severity::Error, fault);
        resize(width(), heightForWidth(width()));
    };
    const std::optional<Address> address = parseAddress(m_address->text().trimmed());
    if (!address)
        return complain("Give the address like 192.168.1.20:6809, or 192.168.1.20:6809/ROOM.");
    const atari::ClientSettings settings{address->host, address->port, m_name->text().trimmed(),
                                         address->room};
    if (const QString fault = atari::patchClient(atari::builtInClient(), settings).error; !fault.isEmpty())
        return complain(fault);

    QFileDialog chooser(this, windowTitle(),
                        QSettings().value(pathKey, QDir::home().filePath("killzone.xex")).toString(),
                        "Atari executable (*.xex)");
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("xex");
    if (chooser.exec() != QDialog::Accepted)
        return;
    m_path = chooser.selectedFiles().value(0);
    if (const QString fault = atari::exportClient(m_path, settings); !fault.isEmpty())
        return complain(fault);
    QSettings().setValue(pathKey, m_path);
    QDialog::accept();
}

} // namespace kz
