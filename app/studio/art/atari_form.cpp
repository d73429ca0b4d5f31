#include "app/studio/art/atari_form.h"

#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/swatch.h"
#include "engine/world/art/atari_characters.h"

#include <QtWidgets>

namespace kz {
namespace {

/// In the order of AtariInk.
constexpr std::array<const char*, std::tuple_size_v<AtariPalette>> atariInkNames{
    "Background", "Stone: walls and shades", "Cream: highlights", "Blue: water and friends",
    "Red: whatever hurts"};

/// All of an Atari's colours: a column for each hue, and a row for each brightness.
QTableWidget* atariColourTable(uint8_t current)
{
    constexpr int side = 22;
    auto* table = new QTableWidget(8, 16);
    table->setObjectName("art.atari.colours");
    table->setAccessibleName("The Atari's colours");
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    for (QHeaderView* header : {table->horizontalHeader(), table->verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(side);
        header->setDefaultSectionSize(side);
    }
    for (int colour = 0; colour <= UINT8_MAX; colour += 2) {
        auto* item = new QTableWidgetItem(colour == (current & ~1) ? "●" : "");
        item->setTextAlignment(Qt::AlignCenter);
        item->setBackground(QColor(rgbOfAtariColour(colour)));
        item->setForeground(colour % 16 < 8 ? Qt::white : Qt::black);
        item->setToolTip(QString("$%1").arg(colour, 2, 16, QChar('0')).toUpper());
        item->setData(Qt::AccessibleTextRole, item->toolTip());
        table->setItem(colour % 16 / 2, colour / 16, item);
    }
    table->setCurrentCell(current % 16 / 2, current / 16);
    table->setFixedSize(16 * side + 2 * table->frameWidth(), 8 * side + 2 * table->frameWidth());
    return table;
}

} // namespace

AtariForm::AtariForm(ArtSession& session)
    : m_session(session)
    , m_view(new QComboBox)
    , m_everyone(new QCheckBox("Nobody sees more than an Atari"))
    , m_automatic(new QCheckBox("Colours suit each level"))
    , m_room(hintLabel({}, "art.atari.room"))
{
    m_view->setObjectName("art.atari.view");
    m_view->setAccessibleName("The Atari's view");
    m_view->setToolTip("The close view has larger, finer pictures, and scrolls with the player.");
    m_view->addItems(
        {QString("Close, %1x%2 cells").arg(closeViewWidth).arg(closeViewHeight), "Whole, 40x20 cells"});
    connect(m_view, &QComboBox::activated, this, [this](int row) {
        edit("Change the Atari's view", [&](AtariSettings& atari) { atari.wholeView = row == 1; });
    });

    m_everyone->setObjectName("art.atari.everyone");
    m_everyone->setToolTip("Hold every player to the Atari's view, so that a browser has no edge.");
    connect(m_everyone, &QCheckBox::clicked, this, [this](bool isOn) {
        edit("Change who has the Atari's view", [&](AtariSettings& atari) { atari.forEveryone = isOn; });
    });

    m_automatic->setObjectName("art.atari.automatic");
    m_automatic->setToolTip("Pick the Atari's colours from what each level is made of.");
    connect(m_automatic, &QCheckBox::clicked, this, [this](bool isOn) {
        const auto palette = isOn ? std::nullopt : std::optional(m_session.atariPalette());
        edit("Change the Atari's colours", [&](AtariSettings& atari) { atari.palette = palette; });
    });

    auto* inks = new QHBoxLayout;
    for (size_t ink = 0; ink < m_inks.size(); ++ink) {
        QToolButton* button = m_inks[ink] = new QToolButton;
        button->setObjectName(QString("art.atari.ink.%1").arg(ink));
        button->setAccessibleName(atariInkNames[ink]);
        button->setToolTip(atariInkNames[ink]);
        button->setIconSize({22, 22});
        connect(button, &QToolButton::clicked, this, [this, ink] { offerColours(ink); });
        inks->addWidget(button);
    }
    inks->addStretch();

    auto* form = new QFormLayout(this);
    form->addRow("View", m_view);
    form->addRow(m_everyone);
    form->addRow(m_automatic);
    form->addRow(inks);
    form->addRow(m_room);
    connect(&session, &ArtSession::changed, this, &AtariForm::refresh);
}

void AtariForm::edit(const QString& step, const std::function<void(AtariSettings&)>& change)
{
    m_session.document().edit(step, [&](World& world) { change(world.atari); });
}

void AtariForm::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void AtariForm::refresh()
{
    if (!isVisible())
        return;
    const World& world = m_session.world();
    m_view->setCurrentIndex(world.atari.wholeView ? 1 : 0);
    m_everyone->setChecked(world.atari.forEveryone);
    m_automatic->setChecked(!world.atari.palette);
    for (size_t ink = 0; ink < m_inks.size(); ++ink)
        m_inks[ink]->setIcon(swatchIcon(rgbOfAtariColour(m_session.atariPalette()[ink])));
    int fullest = 0;
    int most = 0;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        if (const int needed = atariPicturesNeeded(world, level); needed > most) {
            most = needed;
            fullest = level;
        }
    }
    const int each = atariCharactersInPicture(atariViewOf(world));
    m_room->setText(world.levels[fullest].name +
                    QString(" needs %1 of an Atari's %2 characters%3.")
                        .arg(most * each)
                        .arg(atariPicturesHeld(atariViewOf(world)) * each)
                        .arg(world.levels.size() > 1 ? ", and no level needs more" : ""));
}

void AtariForm::offerColours(size_t ink)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QTableWidget* table = atariColourTable(m_session.atariPalette()[ink]);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(table);
    menu->addAction(holder);
    const auto choose = [this, ink, menu](int row, int column) {
        AtariPalette palette = m_session.atariPalette();
        palette[ink] = static_cast<uint8_t>(column * 16 + row * 2);
        edit("Change the Atari's colours", [&](AtariSettings& atari) { atari.palette = palette; });
        menu->close();
    };
    connect(table, &QTableWidget::cellClicked, this, choose);
    connect(table, &QTableWidget::cellActivated, this, choose);
    menu->popup(m_inks[ink]->mapToGlobal(m_inks[ink]->rect().bottomLeft()));
    table->setFocus();
}

} // namespace kz
