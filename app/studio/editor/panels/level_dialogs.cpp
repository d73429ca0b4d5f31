#include "app/studio/editor/panels/level_dialogs.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/number_field.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/world/generators.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int largestSeed = 999'999;

} // namespace

LevelDialog::LevelDialog(const QString& title, EditSession& edited, QWidget* parent)
    : QDialog(parent)
    , m_session(edited)
    , m_form(new QFormLayout)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel))
    , m_preview(new MapView)
    , m_width(addNumber("Width", minLevelWidth, maxLevelSide, edited.level().terrain.width()))
    , m_height(addNumber("Height", 1, maxLevelSide, edited.level().terrain.height()))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_preview->setAccessibleName("Preview");
    m_preview->setFocusPolicy(Qt::NoFocus);
    auto* grid = new QGridLayout(this);
    grid->addLayout(m_form, 0, 0);
    grid->addWidget(m_preview, 0, 1);
    grid->addWidget(m_buttons, 1, 0, 1, 2);
    grid->setColumnMinimumWidth(0, 220);
    grid->setSpacing(12);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resizeOnScreen(this, {860, 540});
    m_width->setFocus();
    m_width->selectAll();
}

QSize LevelDialog::chosenSize() const
{
    return {m_width->wholeValue(), m_height->wholeValue()};
}

NumberField* LevelDialog::addNumber(const QString& label, int lowest, int highest, int value)
{
    auto* field = new NumberField(lowest, highest);
    field->setAccessibleName(label);
    field->setValue(value);
    field->setKeyboardTracking(true);
    connect(field, &NumberField::valueChanged, this, &LevelDialog::refresh);
    m_form->addRow(label, field);
    return field;
}

ResizeDialog::ResizeDialog(EditSession& edited, QWidget* parent)
    : LevelDialog("Resize Level", edited, parent)
    , m_anchor(new QButtonGroup(this))
    , m_fill(formComboBox("New cells"))
{
    constexpr std::array names{"Top left", "Top",         "Top right", "Left",        "Centre",
                               "Right",    "Bottom left", "Bottom",    "Bottom right"};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < std::ssize(names); ++index) {
        auto* button = new QToolButton;
        button->setText(QStringView(u"↖↑↗←•→↙↓↘").mid(index, 1).toString());
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setFixedSize(28, 28);
        button->setCheckable(true);
        button->setChecked(index == 0);
        m_anchor->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    for (const TerrainInfo& info : allTerrains)
        m_fill->addItem(spriteIcon(appearanceOfTerrain(info.terrain)), info.name);
    form()->addRow("Keep to", grid);
    form()->addRow("New cells", m_fill);
    buttons()->addButton("Resize", QDialogButtonBox::AcceptRole);

    connect(m_anchor, &QButtonGroup::idToggled, this, &ResizeDialog::refresh);
    connect(m_fill, &QComboBox::currentIndexChanged, this, &ResizeDialog::refresh);
    connect(this, &QDialog::accepted, this,
            [this] { session().document().edit("Resize level", [this](World& world) { applyTo(world); }); });
    ResizeDialog::refresh();
}

void ResizeDialog::applyTo(World& world) const
{
    const QSize wanted = chosenSize();
    const TerrainGrid& old = session().level().terrain;
    const int anchor = m_anchor->checkedId();
    const Cell offset{(wanted.width() - old.width()) * (anchor % 3) / 2,
                      (wanted.height() - old.height()) * (anchor / 3) / 2};
    resizeLevel(world, session().levelIndex(), wanted.width(), wanted.height(), offset,
                static_cast<Terrain>(m_fill->currentIndex()));
}

void ResizeDialog::refresh()
{
    World world = session().world();
    applyTo(world);
    preview()->setLevel(world, world.levels[session().levelIndex()]);
}

GenerateDialog::GenerateDialog(EditSession& edited, QWidget* parent)
    : LevelDialog("Generate a Level", edited, parent)
    , m_kind(formComboBox("Kind"))
    , m_seed(addNumber("Seed", 0, largestSeed, 1))
    , m_openness(addSlider("Openness", GeneratorOptions().openness))
    , m_scenery(addSlider("Scenery", GeneratorOptions().scenery))
{
    for (const GeneratorInfo& info : allGenerators) {
        m_kind->addItem(info.name);
        m_kind->setItemData(m_kind->count() - 1, info.help, Qt::ToolTipRole);
    }
    form()->insertRow(0, "Kind", m_kind);
    m_scenery->setToolTip("How much water and cover there is.");
    auto* reroll = new QPushButton(themedIcon("generate"), "Another &Seed");
    reroll->setAutoDefault(false);
    form()->addRow(QString(), reroll);

    QPushButton* add = buttons()->addButton("&Add as a New Level", QDialogButtonBox::AcceptRole);
    QPushButton* replace =
        buttons()->addButton("&Replace This Level's Terrain", QDialogButtonBox::AcceptRole);
    add->setDefault(true);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &GenerateDialog::refresh);
    connect(reroll, &QPushButton::clicked, this,
            [this] { m_seed->setValue(QRandomGenerator::global()->bounded(largestSeed + 1)); });
    connect(add, &QPushButton::clicked, this,
            [this] { session().addLevel("Generate level", preview()->terrain(), m_kind->currentText()); });
    connect(replace, &QPushButton::clicked, this, [this] {
        session().document().edit("Generate terrain", [this](World& world) {
            replaceTerrain(world, session().levelIndex(), preview()->terrain());
        });
    });
    GenerateDialog::refresh();
}

QSlider* GenerateDialog::addSlider(const QString& label, int value)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(label);
    slider->setRange(0, 100);
    slider->setValue(value);
    connect(slider, &QSlider::valueChanged, this, &GenerateDialog::refresh);
    form()->addRow(label, slider);
    return slider;
}

void GenerateDialog::refresh()
{
    const GeneratorInfo& info = allGenerators.at(m_kind->currentIndex());
    m_openness->setToolTip(info.opennessHelp);
    preview()->setTerrain(session().world(),
                          generateLevel({info.generator, chosenSize().width(), chosenSize().height(),
                                         static_cast<uint32_t>(m_seed->wholeValue()), m_openness->value(),
                                         m_scenery->value()}));
}

} // namespace kz
