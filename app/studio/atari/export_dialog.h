#pragma once

#include "netclient/address.h"

#include <QDialog>

class QLineEdit;

namespace kz {

class Banner;

/// Asks for an address, a name and a file, and writes the client there. It stays open after a fault.
class ExportClientDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportClientDialog(const Address& suggestion, QWidget* parent = nullptr);

    /// The file that was written.
    const QString& path() const { return m_path; }
    void accept() override;

private:
    QLineEdit* m_address;
    QLineEdit* m_name;
    Banner* m_banner;
    QString m_path;
};

} // namespace kz
