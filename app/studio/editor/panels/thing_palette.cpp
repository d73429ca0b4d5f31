#include "app/studio/editor/panels/thing_palette.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr int chipIcon = 24;
constexpr int chipPadding = 3;

const char* headingOf(ThingKind kind)
{
    constexpr std::array headings{
        "Tiles", "Tiles", "Players and mobs", "Players and mobs", "Players and mobs", "Items", "Weapons"};
    return headings[static_cast<size_t>(kind)];
}

QString adviceFor(const QString& name, ThingRef thing)
{
    if (thing.isPainted())
        return "Drag on the map to paint " + name + '.';
    if (thing.isPlaced())
        return "Click the map to place " + name + ", or drag out an area for it to appear in.";
    return "A weapon is not placed. Choose it as the Weapon of the player, an item or a mob.";
}

bool haveSameThings(const World& a, const World& b)
{
    return a.tiles == b.tiles && a.items == b.items && a.mobs == b.mobs && a.weapons == b.weapons &&
           a.teams == b.teams && a.player == b.player && a.drawings == b.drawings && a.format() == b.format();
}

class ChipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const auto icon = index.data(Qt::DecorationRole).value<QIcon>();
        QRect inside = option.rect.adjusted(chipPadding, 0, 0, 0);
        painter->save();
        if (!icon.isNull()) {
            const bool chosen = option.state.testFlag(QStyle::State_Selected);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(chosen ? QPen(theme.accent) : Qt::NoPen);
            painter->setBrush(chosen ? option.palette.highlight()
                              : option.state.testFlag(QStyle::State_MouseOver)
                                  ? QBrush(withAlpha(theme.text, 22))
                                  : QBrush());
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
            icon.paint(painter, QRect(inside.topLeft(), QSize(chipIcon, inside.height())));
            inside.setLeft(inside.left() + chipIcon + chipPadding + 1);
        }
        painter->setPen(icon.isNull() ? theme.mutedText : theme.text);
        painter->drawText(
            inside, Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, inside.width()));
        painter->restore();
    }
};

} // namespace

ThingPalette::ThingPalette(EditSession& session) : m_session(session)
{
    setAccessibleName("Things");
    setItemDelegate(new ChipDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    viewport()->setAttribute(Qt::WA_Hover);
    // Not currentRowChanged, which also fires when the list merely gains the focus.
    connect(this, &QListWidget::itemSelectionChanged, this,
            [this] { choose(row(selectedItems().value(0))); });
    connect(this, &QListWidget::itemPressed, this,
            [this](QListWidgetItem* pressed) { choose(row(pressed)); });
    connect(&session, &EditSession::changed, this, &ThingPalette::refresh);
    refresh();
}

QSize ThingPalette::sizeHint() const
{
    const int contentHeight = rectForIndex(model()->index(count() - 1, 0)).bottom() + 1;
    return {QListWidget::sizeHint().width(), contentHeight + 2 * frameWidth() + chipPadding};
}

void ThingPalette::resizeEvent(QResizeEvent* event)
{
    arrange();
    QListWidget::resizeEvent(event);
    if (event->size().height() < event->oldSize().height())
        scrollToItem(currentItem());
}

std::vector<ThingPalette::Entry> ThingPalette::entries() const
{
    const World& world = m_session.world();
    std::vector<Entry> all;
    QString heading;
    for (const ThingRef thing : thingsOf(world)) {
        if (std::exchange(heading, headingOf(thing.kind)) != headingOf(thing.kind))
            all.push_back({heading});
        all.push_back({thingTitle(world, thing) + (thing.kind == ThingKind::Team ? " player" : ""), thing,
                       appearanceOfThing(world, thing)});
    }
    return all;
}

void ThingPalette::refresh()
{
    const QSignalBlocker quiet(this);
    const SharedWorld before = std::exchange(m_shownWorld, m_session.document().sharedWorld());
    if (!before || (before != m_shownWorld && !haveSameThings(*before, *m_shownWorld)))
        fill();
    const auto chosen =
        static_cast<int>(std::ranges::find(m_shown, m_session.thing(), &Entry::thing) - m_shown.begin());
    if (m_session.thing().isPainted() && m_session.brush().stamp)
        clearSelection();
    else if (!item(chosen)->isSelected())
        setCurrentRow(chosen, QItemSelectionModel::ClearAndSelect);
}

void ThingPalette::fill()
{
    const std::vector<Entry> before = std::exchange(m_shown, entries());
    setRowCount(this, static_cast<int>(m_shown.size()));
    for (int index = 0; index < count(); ++index) {
        const Entry& entry = m_shown[index];
        if (index < std::ssize(before) && before[index] == entry)
            continue;
        QListWidgetItem* chip = item(index);
        chip->setText(entry.text);
        chip->setFlags(entry.thing ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        chip->setIcon(entry.thing ? spriteIcon(entry.appearance) : QIcon());
        QString tip = entry.thing ? adviceFor(entry.text, *entry.thing) : QString();
        if (entry.thing && entry.thing->kind == ThingKind::Terrain)
            tip += QString(" Its key is %1.").arg(entry.thing->index + 1);
        chip->setToolTip(plainToolTip(tip));
    }
    arrange();
}

void ThingPalette::arrange()
{
    // Room is kept for the scroll bar, so that its coming does not move the entries.
    const int room =
        std::max(chipIcon, maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4);
    const int chipHeight = std::max(chipIcon, fontMetrics().height()) + 2 * chipPadding;
    for (int index = 0; index < count(); ++index) {
        const int wanted = chipIcon + 4 * chipPadding + fontMetrics().horizontalAdvance(m_shown[index].text);
        const QSize size = m_shown[index].thing ? QSize(std::min(wanted, room), chipHeight)
                                                : QSize(room, fontMetrics().height() + chipPadding);
        item(index)->setSizeHint(size);
    }
    scheduleDelayedItemsLayout();
    updateGeometry();
}

void ThingPalette::choose(int row)
{
    const Entry entry = row < 0 ? Entry() : m_shown[row];
    // A click between the entries chooses nothing, so the old choice stays marked.
    if (!entry.thing)
        return refresh();
    m_session.pickThing(*entry.thing);
    emit m_session.notice(adviceFor(entry.text, *entry.thing));
}

} // namespace kz
