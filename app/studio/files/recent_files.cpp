#include "app/studio/files/recent_files.h"

#include "app/studio/widgets/small_widgets.h"

#include <QDir>
#include <QSettings>

namespace kz {
namespace {

constexpr const char* settingsKey = "files/recent";
constexpr int mostFiles = 9;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu("Open &Recent", parent)
{
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

QStringList RecentFiles::paths()
{
    return QSettings().value(settingsKey).toStringList();
}

QString RecentFiles::lastFolder()
{
    const QFileInfo folder(QFileInfo(paths().value(0)).absolutePath());
    return folder.isDir() ? folder.filePath() : QDir::homePath();
}

void RecentFiles::add(const QString& path)
{
    remove(path);
    QSettings().setValue(settingsKey, QStringList(path) + paths().mid(0, mostFiles - 1));
}

void RecentFiles::remove(const QString& path)
{
    QStringList others = paths();
    if (others.removeAll(path) > 0)
        QSettings().setValue(settingsKey, others);
}

void RecentFiles::fill()
{
    constexpr int widestFolder = 320;
    clear();
    for (const QString& path : paths()) {
        const QFileInfo file(path);
        const QString folder =
            fontMetrics().elidedText(QDir::toNativeSeparators(file.path()), Qt::ElideMiddle, widestFolder);
        const QString label = withoutMnemonics(file.fileName() + "  —  " + folder);
        addAction(QString("&%1  ").arg(actions().size() + 1) + label, this, [this, path] {
            emit chosen(path);
        })->setStatusTip(QDir::toNativeSeparators(path));
    }
    if (isEmpty()) {
        addAction("Files that you open or save are listed here")->setEnabled(false);
        return;
    }
    addSeparator();
    addAction("&Clear the List", this, [] {
        QSettings().remove(settingsKey);
    })->setStatusTip("Forget these names. The files stay where they are.");
}

} // namespace kz
