#include "app/studio/legend/mark_table.h"

#include "app/studio/map/sprites.h"
#include "app/studio/widgets/swatch.h"
#include "engine/world/pieces.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

enum MarkColumn : uint8_t { TextColumn, CountColumn, MeaningColumn };

MarkId markOf(const QTreeWidgetItem* row)
{
    return static_cast<MarkId>(row->data(TextColumn, Qt::UserRole).toInt());
}

QString titleOf(const Meaning& meaning)
{
    if (meaning.kind == Meaning::Kind::Player)
        return "Player start";
    const bool isTerrain = World().findTile(meaning.name).has_value();
    return isTerrain ? capitalised(meaning.name) : meaning.name;
}

std::optional<Appearance> appearanceIn(const World& world, const Meaning& meaning)
{
    if (meaning.kind == Meaning::Kind::Tile) {
        const auto tile = world.findTile(meaning.name);
        return tile ? std::optional(appearanceOfTile(world, tile->id)) : std::nullopt;
    }
    const bool isKnown =
        meaning == Meaning::player() || world.findItem(meaning.name) || world.findMob(meaning.name);
    return isKnown ? std::optional(appearanceOfSpawn(world, {meaning.name})) : std::nullopt;
}

} // namespace

MarkTable::MarkTable(const World& world)
    : m_offers(meaningsFor(world))
    , m_list(new QTreeWidget)
    , m_box(new QComboBox)
{
    World pieces;
    for (const Piece& piece : legendPieces())
        addPiece(pieces, piece);
    for (const Meaning& meaning : m_offers) {
        const auto own = appearanceIn(world, meaning);
        const auto appearance = own ? own : appearanceIn(pieces, meaning);
        m_box->addItem(appearance ? spriteIcon(*appearance) : QIcon(), titleOf(meaning));
        const auto piece = std::ranges::find(legendPieces(), meaning.name, &Piece::name);
        if (!own && piece != legendPieces().end())
            m_box->setItemData(m_box->count() - 1, piece->help, Qt::ToolTipRole);
    }
    m_box->setAccessibleName("Meaning");
    m_box->setToolTip("What the chosen marks stand for. Shift or Ctrl chooses several.");
    m_box->setMaxVisibleItems(20);
    m_list->setAccessibleName("Marks");
    m_list->setHeaderLabels({"Mark", "Count", "Means"});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setFocusProxy(m_list);

    auto* form = new QFormLayout;
    form->addRow("Chosen marks &mean", m_box);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list);
    column->addLayout(form);

    connect(m_box, &QComboBox::activated, this, &MarkTable::assign);
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_box, &QComboBox::showPopup);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        showChosenMeaning();
        emit chosenMarksChanged();
    });
}

void MarkTable::setMarks(const MapFile& file, Meanings meanings)
{
    constexpr int longestShown = 20;
    m_list->clear();
    m_meanings = std::move(meanings);
    for (Meaning& meaning : m_meanings)
        meaning = std::ranges::count(m_offers, meaning) > 0 ? meaning : Meaning{};
    const std::vector<int> counts = countMarks(file);
    QList<QTreeWidgetItem*> rows;
    for (const MarkId id : marksByCount(counts)) {
        const Mark& mark = file.marks[id];
        const QString text = mark.text == emptyMark ? "(empty)" : (mark.text + "  " + mark.label).trimmed();
        rows << new QTreeWidgetItem({text.left(longestShown), QLocale().toString(counts[id])});
        rows.last()->setData(TextColumn, Qt::UserRole, int{id});
        rows.last()->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
        if (mark.colour)
            rows.last()->setIcon(TextColumn, swatchIcon(QColor(*mark.colour).rgb()));
    }
    m_list->addTopLevelItems(rows);
    m_list->setCurrentItem(rows.value(0));
    showMeanings();
}

QSet<MarkId> MarkTable::chosenMarks() const
{
    QSet<MarkId> marks;
    for (const QTreeWidgetItem* row : m_list->selectedItems())
        marks << markOf(row);
    return marks;
}

void MarkTable::chooseMark(MarkId mark)
{
    for (QTreeWidgetItemIterator row(m_list); *row != nullptr; ++row) {
        if (markOf(*row) == mark)
            m_list->setCurrentItem(*row);
    }
}

void MarkTable::assign(int offer)
{
    for (const MarkId mark : chosenMarks())
        m_meanings[mark] = m_offers.at(offer);
    showMeanings();
    emit meaningsChanged();
}

int MarkTable::offerOf(MarkId mark) const
{
    return static_cast<int>(std::ranges::find(m_offers, m_meanings[mark]) - m_offers.begin());
}

void MarkTable::showMeanings()
{
    for (QTreeWidgetItemIterator row(m_list); *row != nullptr; ++row) {
        (*row)->setText(MeaningColumn, m_box->itemText(offerOf(markOf(*row))));
        (*row)->setIcon(MeaningColumn, m_box->itemIcon(offerOf(markOf(*row))));
    }
    showChosenMeaning();
}

void MarkTable::showChosenMeaning()
{
    QSet<int> offers;
    for (const MarkId mark : chosenMarks())
        offers << offerOf(mark);
    m_box->setEnabled(!offers.isEmpty());
    m_box->setPlaceholderText(offers.isEmpty() ? "Choose a mark" : "Several things");
    m_box->setCurrentIndex(offers.size() == 1 ? *offers.begin() : -1);
}

} // namespace kz
