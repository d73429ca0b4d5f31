#include "app/studio/art/art_button.h"

#include "app/studio/art/art_gallery.h"
#include "app/studio/map/sprites.h"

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

void ArtButton::showArt(const QString& name, const Appearance& shown)
{
    m_name = name;
    if (std::exchange(m_shown, shown) != shown)
        setIcon(spriteIcon(shown));
    const bool dangles = !name.isEmpty() && findDrawing(m_document.world(), name) == nullptr;
    QString label = name.isEmpty() ? shown.drawing->name + " (automatic)"
                    : dangles      ? name + " (missing)"
                                   : name;
    setText(label.replace('&', "&&"));
}

void ArtButton::openGallery()
{
    auto* gallery = new ArtGallery(m_document.world(), m_name, this);
    connect(gallery, &ArtGallery::chosen, this, &ArtButton::chosen);
    QPushButton* automatic = gallery->addButton("art.gallery.automatic", "&Automatic",
                                                "Let its name, or what it does, decide how it looks.");
    automatic->setEnabled(!m_name.isEmpty());
    connect(automatic, &QPushButton::clicked, this, [this] { emit chosen({}); });
    gallery->popUpUnder(this);
}

} // namespace kz
