#include "app/studio/shell/about.h"

#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

QIcon applicationIcon()
{
    return QIcon(":/icons/killzone-studio.png");
}

void showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("About KillZone Studio");
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->setText(
        QString(
            "<h3>KillZone Studio %1</h3>"
            "<p>Edit, tune, host and watch KillZone, a real-time game for the Atari 8-bit over FujiNet.</p>"
            "<p>The original <a href='https://github.com/dillera/killzone'>KillZone</a> is by dillera. "
            "<a href='https://fujinet.online'>FujiNet</a> is the work of its own community. "
            "The editor follows the habits of <a href='https://www.mapeditor.org'>Tiled</a>.</p>"
            "<p>Built with Qt %2, Boost.Beast, QCustomPlot, toml++, zlib, Zstandard, giflib, SQLite, "
            "MiniUPnPc, libnatpmp, QR Code generator and cc65.</p>"
            "<p>Free software under the GNU General Public License, version 3 or later, with no "
            "warranty.</p>")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
    box->open();
}

void showShortcuts(QWidget* window)
{
    auto* dialog = new QDialog(window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Keyboard Shortcuts");
    auto* rows = new QStandardItemModel(dialog);
    rows->setHorizontalHeaderLabels({"Keys", "Action", "What it does"});
    for (const QAction* action : window->findChildren<QAction*>()) {
        const auto* owner = qobject_cast<const QWidget*>(action->parent());
        if (!action->shortcut().isEmpty() && owner && owner->isVisible())
            rows->appendRow(
                {new QStandardItem(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)),
                 new QStandardItem(action->iconText()), new QStandardItem(action->statusTip())});
    }
    auto* matches = new QSortFilterProxyModel(dialog);
    matches->setSourceModel(rows);
    matches->setFilterKeyColumn(-1);
    matches->setFilterCaseSensitivity(Qt::CaseInsensitive);

    auto* search = new QLineEdit;
    search->setPlaceholderText("Search");
    search->setAccessibleName("Search");
    QObject::connect(search, &QLineEdit::textChanged, matches, &QSortFilterProxyModel::setFilterFixedString);
    auto* list = new QTreeView;
    list->setAccessibleName("Shortcuts");
    list->setModel(matches);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->resizeSections(QHeaderView::ResizeToContents);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(search);
    column->addWidget(list);
    resizeOnScreen(dialog, {900, 560});
    dialog->open();
}

} // namespace kz
