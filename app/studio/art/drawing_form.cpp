#include "app/studio/art/drawing_form.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/swatch.h"
#include "app/studio/widgets/text_field.h"
#include "engine/world/art/own_drawings.h"

#include <QtWidgets>

namespace kz {
namespace {

enum DrawingKind : uint8_t { TintedFigure, PaintedFigure, GroundDrawing };

/// In the order of DrawingKind.
constexpr std::array<std::pair<const char*, const char*>, 3> drawingKinds{{
    {"Figure in one colour",
     "Its shade and highlight follow. A thing's own colour, or its team's, goes first."},
    {"Figure in three colours", "It keeps these colours, whatever it shows."},
    {"Ground", "It fills its cell, in four colours."},
}};

DrawingKind kindOf(const Drawing& drawing)
{
    return drawing.isGround ? GroundDrawing : drawing.palette ? PaintedFigure : TintedFigure;
}

/// It looks as much the same as the kind allows.
void changeKind(Drawing& drawing, DrawingKind kind)
{
    if (kind == kindOf(drawing))
        return;
    const Appearance before = appearanceOf(drawing);
    ArtPalette palette = before.palette();
    drawing.isGround = kind == GroundDrawing;
    palette[0] = drawing.isGround ? appearanceOfTerrain(Terrain::Floor).palette()[0] : 0;
    drawing.palette = kind == TintedFigure ? std::nullopt : std::optional(palette);
    drawing.colour = kind == TintedFigure ? std::optional(before.colour) : std::nullopt;
}

} // namespace

DrawingForm::DrawingForm(ArtSession& session)
    : m_session(session)
    , m_form(new QFormLayout(this))
    , m_name(new TextField("Name", maxNameLength, [this](const QString& name) { rename(name); }))
    , m_kind(new QComboBox)
    , m_kindHelp(hintLabel())
    , m_turns(new QCheckBox("Turns the way that it goes"))
    , m_like(new QComboBox)
{
    const auto add = [this](const char* label, QWidget* field, const char* id, const char* help) {
        field->setObjectName(id);
        field->setAccessibleName(label);
        field->setToolTip(help);
        m_form->addRow(label, field);
    };

    add("Name", m_name, "art.name",
        "With the name of a bundled drawing, such as wall, it takes that one's place.");

    for (const auto& [name, help] : drawingKinds)
        m_kind->addItem(name);
    add("Kind", m_kind, "art.kind", "A figure stands on a ground.");
    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        m_session.edit("Change the kind of",
                       [&](Drawing& drawing) { changeKind(drawing, static_cast<DrawingKind>(kind)); });
    });
    addColourButtons();
    m_form->addRow(m_kindHelp);

    m_turns->setObjectName("art.turns");
    m_turns->setToolTip("Draw it pointing right, as for an arrow or a worm's head.");
    m_form->addRow(m_turns);
    connect(m_turns, &QCheckBox::clicked, this, [this](bool turns) {
        m_session.edit("Change the turning of", [&](Drawing& drawing) { drawing.turns = turns; });
    });

    m_like->addItem("Automatic");
    for (const char* glyph : glyphNames)
        m_like->addItem(spriteIcon(appearanceOf(*findBundledDrawing(glyph))), glyph);
    add("Old clients", m_like, "art.like", "What a client that cannot be sent drawings shows in its place.");
    connect(m_like, &QComboBox::activated, this, [this](int row) {
        const auto like = row > 0 ? std::optional(static_cast<Glyph>(row - 1)) : std::nullopt;
        m_session.edit("Change the stand-in for", [&](Drawing& drawing) { drawing.like = like; });
    });

    connect(&session, &ArtSession::changed, this, &DrawingForm::refresh);
    refresh();
}

void DrawingForm::addColourButtons()
{
    auto* row = new QHBoxLayout;
    for (size_t value = 0; value < m_colours.size(); ++value) {
        QToolButton* button = m_colours[value] = new QToolButton;
        button->setObjectName(QString("art.colour.%1").arg(value));
        button->setAccessibleName(QString("Colour of ink %1").arg(value));
        button->setToolTip(QString("Change the colour of ink %1.").arg(value));
        button->setIconSize({22, 22});
        connect(button, &QToolButton::clicked, this, [this, value] { askForColour(value); });
        row->addWidget(button);
    }
    row->addStretch();
    m_form->addRow("Colours", row);
}

void DrawingForm::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void DrawingForm::refresh()
{
    const Drawing* drawing = m_session.drawing();
    setEnabled(drawing != nullptr);
    m_name->showText(drawing ? drawing->name : QString(), m_session.index());
    if (!drawing)
        return;
    const DrawingKind kind = kindOf(*drawing);
    m_kind->setCurrentIndex(kind);
    m_kindHelp->setText(drawingKinds[kind].second);
    const ArtPalette palette = appearanceOf(*drawing).palette();
    for (size_t value = 0; value < m_colours.size(); ++value) {
        m_colours[value]->setIcon(swatchIcon(palette[value]));
        m_colours[value]->setVisible(kind == TintedFigure ? value == 2 : qAlpha(palette[value]) != 0);
    }
    m_turns->setChecked(drawing->turns);
    m_like->setCurrentIndex(drawing->like ? static_cast<int>(*drawing->like) + 1 : 0);
    m_form->setRowVisible(m_like, !drawing->isGround);
}

void DrawingForm::rename(const QString& name)
{
    if (!m_session.drawing())
        return;
    if (const auto fault = drawingNameFault(m_session.world(), m_session.index(), name))
        return emit m_session.warned("It was not renamed: " + *fault + '.');
    m_session.document().edit("Rename " + m_session.drawing()->name,
                              [&](World& world) { renameDrawing(world, m_session.index(), name); });
}

void DrawingForm::askForColour(size_t value)
{
    auto* dialog = new QColorDialog(QColor(appearanceOf(*m_session.drawing()).palette()[value]), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto recolour = [this, value](const QColor& colour) {
        const auto change = [&](Drawing& drawing) {
            if (drawing.palette)
                (*drawing.palette)[value] = colour.rgb();
            else
                drawing.colour = colour.rgb() & RGB_MASK;
        };
        m_session.edit("Recolour", change, Step::Continue);
    };
    m_session.document().endStep();
    connect(dialog, &QColorDialog::currentColorChanged, this, recolour);
    connect(dialog, &QDialog::accepted, &m_session.document(), &WorldDocument::endStep);
    connect(dialog, &QDialog::rejected, &m_session.document(), &WorldDocument::cancelStep);
    dialog->open();
}

} // namespace kz
