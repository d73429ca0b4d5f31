#include "app/studio/files/file_dialogs.h"

#include "app/studio/map/map_view.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {

std::optional<int> askLevel(QWidget* parent, const World& world)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("Choose a Level");
    auto* text = new QLabel("This format holds one level. Which is to be exported?");
    auto* list = new QListWidget;
    list->setAccessibleName("Choose a Level");
    for (const Level& level : world.levels)
        list->addItem(level.name);
    auto* view = new MapView;
    view->setAccessibleName("Preview");
    QLabel* summary = hintLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText("Export…");

    QObject::connect(list, &QListWidget::currentRowChanged, view, [&](int row) {
        const TerrainGrid& terrain = world.levels.at(std::max(row, 0)).terrain;
        view->setTerrain(world, terrain);
        view->fit();
        summary->setText(QString("%1 × %2 cells; walls: %3")
                             .arg(terrain.width())
                             .arg(terrain.height())
                             .arg(terrain.count(Terrain::Wall)));
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* grid = new QGridLayout(&dialog);
    grid->addWidget(text, 0, 0, 1, 2);
    grid->addWidget(list, 1, 0, 2, 1);
    grid->addWidget(view, 1, 1);
    grid->addWidget(summary, 2, 1);
    grid->addWidget(buttons, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 3);
    grid->setRowStretch(1, 1);
    list->setCurrentRow(0);
    list->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(list->currentRow()) : std::nullopt;
}

QString askFileToOpen(QWidget* parent, const QString& folder)
{
    const auto filter = [](const QString& name, const QString& patterns) {
        // Some desktops match patterns by case.
        return name + " (" + patterns + ' ' + patterns.toUpper() + ')';
    };
    QFileDialog dialog(parent, "Open a World, a Map or a Recording", folder);
    dialog.setFileMode(QFileDialog::ExistingFile);
    dialog.setOption(QFileDialog::HideNameFilterDetails);
    const QString text = "*.txt *.csv *.tsv *.map *.xsb *.sok *.lay";
    const QString editors = "*.tmx *.tmj *.ldtk *.ldtkl *.json";
    const QString pictures = "*.png *.gif *.bmp *.jpg *.jpeg *.pbm *.pgm *.ppm";
    dialog.setNameFilters(
        {filter("Worlds, maps and recordings", "*.kzworld *.kzrec " + text + ' ' + editors + ' ' + pictures),
         filter("Recordings", "*.kzrec"), filter("KillZone worlds", "*.kzworld"),
         filter("Tiled, LDtk and Ogmo maps", editors), filter("Text, CSV and Moving AI maps", text),
         filter("Pictures", pictures), "All files (*)"});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                       const ExportFormatInfo& format)
{
    const QString ending = QString(".") + format.suffix;
    QFileDialog dialog(parent, title, suggestion + ending, format.name + (" (*" + ending + ')'));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(format.suffix);
    // Adding the extension can name another file than the one that the dialog would ask about.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    while (dialog.exec() == QDialog::Accepted) {
        QString path = dialog.selectedFiles().value(0);
        if (exportFormatOf(path) != &format)
            path += ending;
        if (!QFileInfo::exists(path) ||
            askToReplace(parent, QFileInfo(path).fileName() + " already exists. Replace it?"))
            return path;
    }
    return {};
}

std::optional<bool> askToSave(QWidget* parent, const QString& name)
{
    QMessageBox box(QMessageBox::Warning, "Unsaved Changes", "Save the changes to " + name + '?',
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
        return std::nullopt;
    return answer == QMessageBox::Save;
}

bool askToReplace(QWidget* parent, const QString& question)
{
    QMessageBox box(QMessageBox::Warning, "Replace the File", question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton("&Replace", QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

void showProblems(QWidget* parent, const QString& fileName, const Problems& problems)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(fileName);
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setAccessibleName("Messages");
    for (const Problem& problem : problems)
        text->appendPlainText(problem.text(fileName));
    text->moveCursor(QTextCursor::Start);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    resizeOnScreen(dialog, {760, 320});
    dialog->show();
}

} // namespace kz
