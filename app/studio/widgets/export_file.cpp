#include "app/studio/widgets/export_file.h"

#include "app/studio/widgets/actions.h"
#include "engine/world/formats/world_file.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace kz {

bool exportFile(QWidget* parent, const QString& title, const QString& suffix, const QByteArray& bytes)
{
    QFileDialog dialog(parent, "Export " + title, {},
                       QString("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    const QRegularExpression gaps(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    dialog.selectFile(title.toLower().replace(gaps, "-") + '.' + suffix);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const auto cause = saveAtomically(dialog.selectedFiles().first(), bytes);
    if (cause)
        QMessageBox::warning(parent, "Export failed", plainToolTip(*cause));
    return !cause;
}

} // namespace kz
