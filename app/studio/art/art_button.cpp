#include "app/studio/art/art_button.h"

#include "app/studio/art/art_editor.h"
#include "app/studio/art/art_gallery.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/world/art/own_drawings.h"

#include <QtWidgets>

namespace kz {

ArtButton::ArtButton(WorldDocument& document, QWidget* parent) : QToolButton(parent), m_document(document)
{
    setObjectName("art.button");
    setAccessibleName("Art");
    setToolTip("Choose the drawing that shows it, or draw your own.");
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({24, 24});
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QToolButton::clicked, this, &ArtButton::openGallery);
}

void ArtButton::showArt(const QString& thingName, const QString& name, const Appearance& shown)
{
    m_thingName = thingName;
    m_name = name;
    if (std::exchange(m_shown, shown) != shown)
        setIcon(spriteIcon(shown));
    const bool dangles = !name.isEmpty() && findDrawing(m_document.world(), name) == nullptr;
    setText(withoutMnemonics(name.isEmpty() ? shown.drawing->name : dangles ? name + " (missing)" : name));
}

void ArtButton::openGallery()
{
    auto* gallery = new ArtGallery(m_document.world(), m_name, this);
    connect(gallery, &ArtGallery::chosen, this, &ArtButton::chosen);
    connect(gallery->addButton("art.gallery.new", "&New Drawing…", "Draw it yourself, from a blank."),
            &QPushButton::clicked, this, [this] {
                const bool isGround = m_shown.drawing->isGround;
                adopt("New drawing", {.name = m_thingName.toLower(),
                                      .palette = isGround ? std::optional(m_shown.palette()) : std::nullopt,
                                      .colour = isGround ? std::nullopt : std::optional(m_shown.colour),
                                      .turns = m_shown.drawing->turns,
                                      .isGround = isGround});
            });
    connect(gallery->addButton("art.gallery.edit", "&Edit Its Drawing…",
                               "Change the drawing that it has now. A bundled one is copied first."),
            &QPushButton::clicked, this, &ArtButton::editShown);
    QPushButton* automatic = gallery->addButton("art.gallery.automatic", "&Automatic",
                                                "Let its name, or what it does, decide how it looks.");
    automatic->setEnabled(!m_name.isEmpty());
    connect(automatic, &QPushButton::clicked, this, [this] { emit chosen({}); });
    gallery->popUpUnder(this);
}

ArtSession& ArtButton::openEditor()
{
    ArtEditor* editor = ArtEditor::open(m_document, this);
    editor->showDrawingSettings();
    return editor->session();
}

void ArtButton::editShown()
{
    if (const auto index = findOwnDrawing(m_document.world(), m_shown.drawing->name))
        return openEditor().choose(*index);
    Drawing copy = editableCopyOf(*m_shown.drawing);
    if (!copy.isGround)
        copy.colour = m_shown.colour;
    adopt("Copy " + copy.name, copy);
}

void ArtButton::adopt(const QString& step, const Drawing& drawing)
{
    // Choosing may rebuild the form that this button is in, so nothing of it is used afterwards.
    WorldDocument& document = m_document;
    ArtSession& session = openEditor();
    if (const auto refusal = drawingRoomFault(document.world(), 1))
        return emit session.warned(*refusal);
    document.undoStack()->beginMacro(step);
    addDrawings(document, step, {drawing});
    emit chosen(QString(document.world().drawings.back().name));
    document.undoStack()->endMacro();
}

} // namespace kz
