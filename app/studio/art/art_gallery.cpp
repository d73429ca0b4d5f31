#include "app/studio/art/art_gallery.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "engine/world/art/own_drawings.h"

#include <QtWidgets>

namespace kz {

ArtGallery::ArtGallery(const World& world, const QString& current, QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_list(new QListWidget)
    , m_buttons(new QHBoxLayout)
{
    setObjectName("art.gallery");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);

    auto* search = new QLineEdit;
    search->setObjectName("art.gallery.search");
    search->setAccessibleName("Search the drawings");
    search->setPlaceholderText("Search");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ArtGallery::showMatching);

    m_list->setObjectName("art.gallery.list");
    m_list->setAccessibleName("Drawings");
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({40, 40});
    const QSize cell(fontMetrics().horizontalAdvance("checkpoint") + 12, 50 + fontMetrics().height());
    m_list->setGridSize(cell);
    const auto add = [&](const Drawing& drawing, bool isOwn) {
        auto* item = new QListWidgetItem(spriteIcon(appearanceOf(drawing)), drawing.name, m_list);
        item->setToolTip(plainToolTip(drawing.name + (isOwn ? " (this world's own)" : "")));
        QFont font = item->font();
        font.setBold(isOwn);
        item->setFont(font);
        if (drawing.name == current)
            m_list->setCurrentItem(item);
    };
    for (const Drawing& drawing : world.drawings)
        add(drawing, true);
    for (const bool grounds : {false, true}) {
        for (const Drawing& drawing : bundledDrawings()) {
            if (drawing.isGround == grounds && !findOwnDrawing(world, drawing.name))
                add(drawing, false);
        }
    }
    connect(m_list, &QListWidget::itemClicked, this, &ArtGallery::chooseCurrent);

    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    column->addLayout(m_buttons);
    m_buttons->addStretch();
    resize(6 * cell.width() + 48, 6 * cell.height());
    search->setFocus();
}

QPushButton* ArtGallery::addButton(const char* id, const QString& label, const QString& help)
{
    auto* button = new QPushButton(label);
    button->setObjectName(id);
    button->setToolTip(help);
    connect(button, &QPushButton::clicked, this, &QWidget::close);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

void ArtGallery::popUpUnder(const QWidget* anchor)
{
    const QRect room = anchor->screen()->availableGeometry();
    const QPoint wanted = anchor->mapToGlobal(anchor->rect().bottomLeft());
    move(std::max(room.left(), std::min(wanted.x(), room.right() - width())),
         std::max(room.top(), std::min(wanted.y(), room.bottom() - height())));
    show();
    m_list->scrollToItem(m_list->currentItem());
}

void ArtGallery::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        chooseCurrent();
    else if (event->key() == Qt::Key_Down)
        m_list->setFocus();
    else
        QFrame::keyPressEvent(event);
}

void ArtGallery::showMatching(const QString& words)
{
    // The best match becomes current, so that typing a name and Enter chooses it.
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(!item->text().contains(words.trimmed(), Qt::CaseInsensitive));
        if (!item->isHidden() && (best == nullptr || item->text() == words.trimmed()))
            best = item;
    }
    m_list->setCurrentItem(best);
}

void ArtGallery::chooseCurrent()
{
    if (const QListWidgetItem* item = m_list->currentItem()) {
        close();
        emit chosen(item->text());
    }
}

} // namespace kz
