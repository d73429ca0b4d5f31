#include "app/studio/art/art_import_dialog.h"

#include "app/studio/art/art_session.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/formats/world_file.h"

#include <QtWidgets>

namespace kz {

ArtImportDialog::ArtImportDialog(WorldDocument& document, QString path, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_path(std::move(path))
    , m_list(new QListWidget)
    , m_findings(hintLabel({}, "art.import.findings"))
{
    setObjectName("art.import");
    setWindowTitle("Import " + QFileInfo(m_path).fileName());
    m_list->setObjectName("art.import.list");
    m_list->setAccessibleName("The drawings in the file");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setSelectionRectVisible(true);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({40, 40});
    m_list->setSpacing(2);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &ArtImportDialog::showCount);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_import = buttons->button(QDialogButtonBox::Ok);
    m_import->setObjectName("art.import.ok");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const LoadedWorld file = loadFileBytes(m_path);
    m_bytes = file.bytes;
    if (hasErrors(file.problems))
        m_file.problems = file.problems;
    read({});

    auto* grid = new QGridLayout(this);
    grid->addWidget(m_list, 0, 0);
    grid->addLayout(makeChoices(), 0, 1);
    grid->addWidget(m_findings, 1, 0, 1, 2);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    resizeOnScreen(this, {800, 440});
}

/// Those that apply to this kind of file, starting from what was guessed.
QFormLayout* ArtImportDialog::makeChoices()
{
    auto* form = new QFormLayout;
    const auto describe = [](QWidget* field, const char* id, const char* name, const char* help) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setToolTip(help);
    };
    const auto addNumber = [&](const char* id, const char* label, int least, int value, const char* help) {
        auto* field = new QSpinBox;
        describe(field, id, label, help);
        field->setRange(least, maxSheetCell);
        field->setValue(value);
        field->setSuffix(" pixels");
        field->setKeyboardTracking(false);
        connect(field, &QSpinBox::valueChanged, this, &ArtImportDialog::readAgain);
        form->addRow(label, field);
        return field;
    };
    const auto addSwitch = [&](const char* id, const char* label, bool isOn, const char* help) {
        auto* field = new QCheckBox(label);
        describe(field, id, label, help);
        field->setChecked(isOn);
        form->addRow(field);
        return field;
    };
    if (const auto sheet = m_file.choices.sheet) {
        m_cell =
            addNumber("art.import.cell", "Cell", 1, sheet->cell, "The side of one picture. It becomes 8x8.");
        m_gap = addNumber("art.import.gap", "Gap", 0, sheet->gap, "The space between pictures.");
        m_margin = addNumber("art.import.margin", "Margin", 0, sheet->margin, "The space round them all.");
        m_clear = addSwitch("art.import.clear", "The commonest colour is clear", sheet->commonestIsClear,
                            "For figures that are drawn on a background.");
        connect(m_clear, &QCheckBox::toggled, this, &ArtImportDialog::readAgain);
    } else if (const auto mode = m_file.choices.font) {
        m_mode = new QComboBox;
        describe(m_mode, "art.import.mode", "Characters", "A font does not say how its bits are meant.");
        m_mode->addItems({"In one colour", "In four colours", "In four colours, two to a drawing"});
        m_mode->setCurrentIndex(static_cast<int>(*mode));
        connect(m_mode, &QComboBox::currentIndexChanged, this, &ArtImportDialog::readAgain);
        form->addRow("Characters", m_mode);
    } else {
        return form;
    }
    m_twoFrames = addSwitch("art.import.frames", "Every two are frames of one drawing", false,
                            "Each second picture animates the one before it.");
    connect(m_twoFrames, &QCheckBox::toggled, this, &ArtImportDialog::readAgain);
    if (m_file.palette) {
        m_takePalette = addSwitch("art.import.palette", "Use its colours on the Atari", false,
                                  "Make the file's five colours those of the whole world on an Atari.");
    }
    return form;
}

void ArtImportDialog::readAgain()
{
    ArtChoices choices{.twoFrames = m_twoFrames->isChecked()};
    if (m_mode)
        choices.font = static_cast<FontMode>(m_mode->currentIndex());
    else
        choices.sheet = {m_cell->value(), m_gap->value(), m_margin->value(), m_clear->isChecked()};
    read(choices);
}

void ArtImportDialog::read(const ArtChoices& choices)
{
    const World& world = m_document.world();
    if (!m_bytes.isEmpty() || m_file.problems.empty())
        m_file = readArtFile(m_bytes, m_path, atariPaletteOf(world, world.startLevel()), choices);
    m_list->clear();
    // One size of picture each, since there may be thousands.
    const int side = qRound(m_list->iconSize().width() * devicePixelRatioF());
    const HeldDrawing floor = appearanceOfTerrain(Terrain::Floor).drawing;
    for (const Drawing& drawing : m_file.drawings) {
        Appearance look = appearanceOf(drawing);
        look.ground = floor;
        const QPixmap picture = QPixmap::fromImage(sprite(look, side));
        QIcon icon(picture);
        icon.addPixmap(picture, QIcon::Selected);
        auto* item = new QListWidgetItem(icon, {}, m_list);
        item->setSizeHint(m_list->iconSize() + QSize(8, 8));
        item->setToolTip(plainToolTip(drawing.name));
        item->setData(Qt::AccessibleTextRole, drawing.name);
    }
    showCount();
}

void ArtImportDialog::showCount()
{
    const qsizetype chosen = m_list->selectedItems().size();
    const qsizetype count = chosen > 0 ? chosen : m_list->count();
    const qsizetype room = maxDrawings - std::ssize(m_document.world().drawings);
    QStringList lines;
    for (const Problem& problem : m_file.problems)
        lines << problem.text(QFileInfo(m_path).fileName());
    if (count > room)
        lines << QString("This world has room for %1 more drawings. Choose those that you want.").arg(room);
    else if (m_list->count() > 1)
        lines << "To import only some, click one, Ctrl+click more, or drag round them.";
    m_findings->setText(lines.join('\n'));
    m_import->setText(
        count == 0 ? "Import" : QString(chosen > 0 || count == 1 ? "Import %1" : "Import All %1").arg(count));
    m_import->setEnabled(count > 0 && count <= room);
}

void ArtImportDialog::accept()
{
    const bool takesAll = m_list->selectedItems().isEmpty();
    std::vector<Drawing> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        if (takesAll || m_list->item(row)->isSelected())
            chosen.push_back(m_file.drawings[row]);
    }
    const QString step = "Import " + QFileInfo(m_path).fileName();
    m_document.undoStack()->beginMacro(step);
    addDrawings(m_document, step, chosen);
    if (m_takePalette && m_takePalette->isChecked())
        m_document.edit(step, [&](World& world) { world.atari.palette = m_file.palette; });
    m_document.undoStack()->endMacro();
    QDialog::accept();
}

} // namespace kz
