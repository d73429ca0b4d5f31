#include "app/studio/files/world_gallery.h"

#include "app/studio/document/new_world.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"
#include "engine/export/level_picture.h"
#include "engine/world/formats/world_file.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr QSize cardPicture{176, 88};
constexpr int galleryColumns = 4;
constexpr int pathRole = Qt::UserRole;

QIcon cardIcon(const World& world)
{
    // Twice the size, for dense screens. A level too large for that shows its middle.
    const QSize size = 2 * cardPicture;
    Level level = world.levels[world.startLevel()];
    // A spawn that has no area is not drawn, which would leave an open field with nothing in it.
    int roamers = 0;
    for (Spawn& spawn : level.spawns) {
        if (!spawn.area)
            spawn.area = Area{level.terrain.width() * (++roamers % 4) / 4, level.terrain.height() / 2, 1, 1};
    }
    const int cellSide = level.terrain.width() * artSide > 2 * size.width() ? artSide / 2 : artSide;
    QImage picture = levelPicture(world, level, cellSide);
    if (cellSide == artSide)
        picture = picture.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QPixmap card = QPixmap::fromImage(
        picture.copy(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, picture.rect())));
    QIcon icon(card);
    QPixmap framed = card;
    QPainter painter(&framed);
    painter.setPen(QPen(currentTheme().accent, 16));
    painter.drawRect(framed.rect());
    painter.end();
    icon.addPixmap(framed, QIcon::Selected);
    return icon;
}

QString blurbOf(const World& world)
{
    const TerrainGrid& first = world.levels.front().terrain;
    const QString extent = world.levels.size() > 1
                               ? QString("%1 levels.").arg(world.levels.size())
                               : QString("One level of %1×%2.").arg(first.width()).arg(first.height());
    if (!world.about.isEmpty())
        return world.about + ' ' + extent;
    return "Roam and fight, without end" +
           QString(world.rules.stepsPerSecond == 0 ? " or speed limit. " : ". ") + extent;
}

void addCard(QListWidget* list, const QString& title, const QString& blurb, const World& world,
             const QString& path)
{
    auto* card = new QListWidgetItem(cardIcon(world), title, list);
    card->setToolTip(blurb);
    card->setData(pathRole, path);
}

void addCards(QListWidget* list)
{
    addCard(list, "Blank Level", "One walled screen with a start for players, and two mobs ready to place.",
            newWorld(), {});
    // Games that can be won come first.
    std::multimap<bool, std::pair<World, QString>> bundled;
    for (const QString& name : bundledWorldNames()) {
        const QString path = ":/worlds/" + name + ".kzworld";
        if (const auto world = loadWorld(path).world)
            bundled.emplace(!world->match, std::pair(*world, path));
    }
    for (const auto& [endless, entry] : bundled)
        addCard(list, entry.first.name, blurbOf(entry.first), entry.first, entry.second);
}

} // namespace

std::optional<QString> askWorldToStartFrom(QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle("New World");
    auto* list = new QListWidget;
    list->setAccessibleName("Worlds to start from");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize(cardPicture);
    list->setGridSize(cardPicture + QSize(14, list->fontMetrics().height() + 16));
    addCards(list);

    QLabel* blurb = hintLabel();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton("&Start", QDialogButtonBox::AcceptRole)->setDefault(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(blurb, 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(new QLabel("Start from a blank level, or from your own copy of a game."));
    column->addWidget(list, 1);
    column->addLayout(foot);

    QObject::connect(list, &QListWidget::currentItemChanged, blurb, [blurb](const QListWidgetItem* card) {
        blurb->setText(card ? card->toolTip() : QString());
    });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    list->setCurrentRow(0);
    const int rows = (list->count() + galleryColumns - 1) / galleryColumns;
    resizeOnScreen(&dialog,
                   {galleryColumns * list->gridSize().width() + 50, rows * list->gridSize().height() + 90});
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return list->currentItem()->data(pathRole).toString();
}

} // namespace kz
