#include "app/studio/watch/panels/log_panel.h"

#include "app/studio/watch/model/combat_log.h"
#include "app/studio/watch/panels/tables.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

struct Kind {
    const char* name;
    bool (*includes)(const LogEntry& entry);
    bool needsFormat2 = false;
};

template <EventType... Types>
bool isOneOf(const LogEntry& entry)
{
    return ((entry.event.type == Types) || ...);
}

constexpr std::array<Kind, 9> kinds{{
    {"Fights and news",
     [](const LogEntry& entry) {
         return !isOneOf<EventType::Spawn, EventType::Rejoin, EventType::Portal>(entry);
     }},
    {"Fights", isOneOf<EventType::Fight, EventType::Kill>},
    {"Upsets", [](const LogEntry& entry) { return entry.isUpset(); }},
    {"Pickups and doors", isOneOf<EventType::Pickup, EventType::Open, EventType::Return>, true},
    {"Points and results", isOneOf<EventType::Score, EventType::MatchStart, EventType::MatchEnd>, true},
    {"Joins and leaves", isOneOf<EventType::Join, EventType::Leave>},
    {"Portals and respawns", isOneOf<EventType::Portal, EventType::Spawn, EventType::Rejoin>},
    {"Edits and notices", isOneOf<EventType::Edit, EventType::Announcement>},
    {"Everything", [](const LogEntry&) { return true; }},
}};

QString widestPlace(const World& world, const QFontMetrics& metrics)
{
    constexpr int longestName = 24;
    QString widest;
    for (const Level& level : world.levels) {
        const QString place =
            placeText(level.name.left(longestName), {level.terrain.width(), level.terrain.height()});
        if (metrics.horizontalAdvance(place) > metrics.horizontalAdvance(widest))
            widest = place;
    }
    return widest;
}

/// A disc for each round that the winner took, and a ring for each that it lost.
class RoundsDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QString letters = index.data().toString();
        const double pitch =
            std::min(12.0, (option.rect.width() - 8.0) / std::max<double>(1, letters.size()));
        QPointF centre(option.rect.left() + 4 + pitch / 2, QRectF(option.rect).center().y());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        for (const QChar letter : letters) {
            painter->setPen(QPen(letter == 'W' ? currentTheme().good : currentTheme().error, 1.3));
            painter->setBrush(letter == 'W' ? QBrush(currentTheme().good) : QBrush());
            painter->drawEllipse(centre, pitch * 0.3, pitch * 0.3);
            centre.rx() += pitch;
        }
        painter->restore();
    }

    QString displayText(const QVariant&, const QLocale&) const override { return {}; }
};

} // namespace

class LogFilter : public QSortFilterProxyModel {
public:
    LogFilter(CombatLog& log, QObject* parent) : QSortFilterProxyModel(parent), m_log(log)
    {
        setSourceModel(&log);
    }

    void setWanted(const QString& name, int kind)
    {
        m_name = name.trimmed();
        m_kind = kind;
        invalidate();
    }

    const LogEntry& entry(int row) const { return m_log.entry(mapToSource(index(row, 0)).row()); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex&) const override
    {
        const LogEntry& candidate = m_log.entry(row);
        const Event& happened = candidate.event;
        const auto matches = [this](const QString& text) {
            return text.contains(m_name, Qt::CaseInsensitive);
        };
        return kinds[m_kind].includes(candidate) &&
               (m_name.isEmpty() || matches(happened.subject.name) || matches(happened.defender.name) ||
                matches(happened.text));
    }

private:
    const CombatLog& m_log;
    QString m_name;
    int m_kind = 0;
};

LogPanel::LogPanel(CombatLog& log, QWidget* parent)
    : QWidget(parent)
    , m_filter(new LogFilter(log, this))
    , m_table(makeTable("watch.log", "Combat log"))
    , m_kind(new QComboBox)
    , m_newest(new QToolButton)
    , m_export(makeAction(
          this,
          {"watch.export-log", "Export Combat &Log…", "", "Save the rows that are shown as CSV.", "export"},
          [this] { exportCsv(); }))
    , m_scroll(this, 100, [this] { scroll(); })
{
    auto* name = new QLineEdit;
    name->setObjectName("watch.log-name");
    name->setAccessibleName("Filter by name");
    name->setPlaceholderText("Filter by name");
    name->setClearButtonEnabled(true);
    m_kind->setObjectName("watch.log-kind");
    m_kind->setAccessibleName("Filter by kind");
    m_kind->setToolTip("Which events to show. An upset is a win with odds under 40%.");
    for (const Kind& one : kinds)
        m_kind->addItem(one.name);

    const auto refilter = [this, name] {
        m_filter->setWanted(name->text(), m_kind->currentIndex());
        showNewest();
    };
    connect(name, &QLineEdit::textChanged, this, refilter);
    connect(m_kind, &QComboBox::currentIndexChanged, this, refilter);
    m_newest->setObjectName("watch.log-newest");
    m_newest->setText("Newest");
    m_newest->setIcon(themedIcon("down"));
    m_newest->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_newest->setToolTip("The log holds still while you read it. Go to its end.");
    m_newest->setEnabled(false);
    connect(m_newest, &QToolButton::clicked, this, &LogPanel::showNewest);

    m_table->setModel(m_filter);
    m_table->setItemDelegateForColumn(CombatLog::RoundsColumn, new RoundsDelegate(this));
    m_table->horizontalHeader()->setSectionResizeMode(CombatLog::EventColumn, QHeaderView::Stretch);
    sizeColumn(m_table, CombatLog::TickColumn, "999999");
    sizeColumn(m_table, CombatLog::OddsColumn, "39.9% upset, or so");
    sizeColumn(m_table, CombatLog::RoundsColumn, "WWWWW");
    sizeColumn(m_table, CombatLog::PlaceColumn, "Level 1 (99, 99)");
    showWhenEmpty(m_table,
                  "Fights that pass the filter appear here, round by round. Click one to see where it was.");
    m_table->viewport()->installEventFilter(this);
    connect(m_table, &QTableView::clicked, this, &LogPanel::choose);
    connect(m_table, &QTableView::activated, this, &LogPanel::choose);
    connect(m_filter, &QAbstractItemModel::rowsInserted, this, [this] { m_scroll.request(); });
    QScrollBar* bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        m_following = value == bar->maximum();
        m_newest->setEnabled(!m_following);
    });
    keepPlaceThroughRemovals();
    suit(nullptr, false);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(6, 0, 4, 3);
    controls->setSpacing(4);
    controls->addWidget(name, 1);
    controls->addWidget(m_kind);
    controls->addWidget(m_newest);
    controls->addWidget(buttonFor(m_export));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(controls);
    column->addWidget(m_table);
}

void LogPanel::suit(const SharedWorld& world, bool isGame)
{
    if (world && std::exchange(m_suited, world) != world)
        sizeColumn(m_table, CombatLog::PlaceColumn, widestPlace(*world, m_table->fontMetrics()));
    // The odds, and before them the rounds, give way to what happened and where.
    const int spare =
        (width() - m_table->columnWidth(CombatLog::PlaceColumn)) / fontMetrics().horizontalAdvance('0');
    m_table->setColumnHidden(CombatLog::RoundsColumn, spare < 57);
    m_table->setColumnHidden(CombatLog::OddsColumn, spare < 48);
    auto* list = qobject_cast<QListView*>(m_kind->view());
    for (int row = 0; row < m_kind->count(); ++row) {
        if (const bool hidden = kinds[row].needsFormat2 && !isGame; hidden != list->isRowHidden(row))
            list->setRowHidden(row, hidden);
    }
}

void LogPanel::keepPlaceThroughRemovals()
{
    connect(m_filter, &QAbstractItemModel::rowsAboutToBeRemoved, this, [this] {
        m_top = m_following && !m_pointedAt ? QModelIndex() : m_table->indexAt({0, 0});
    });
    connect(m_filter, &QAbstractItemModel::rowsRemoved, this, [this](const QModelIndex&, int first) {
        if (m_top.isValid() && first == 0)
            m_table->scrollTo(m_top, QAbstractItemView::PositionAtTop);
        m_following = m_following || m_filter->rowCount() == 0;
    });
}

void LogPanel::choose(const QModelIndex& index)
{
    if (!index.isValid())
        return;
    // A seek to it takes the row away, and puts it back among the last.
    const LogEntry chosen = m_filter->entry(index.row());
    emit entryChosen(chosen);
    for (int row = m_filter->rowCount() - 1; row >= 0 && m_filter->entry(row).tick >= chosen.tick; --row) {
        if (m_filter->entry(row).tick == chosen.tick && m_filter->entry(row).event == chosen.event)
            return m_table->selectRow(row);
    }
}

void LogPanel::scroll()
{
    if (m_following && !m_pointedAt)
        m_table->scrollToBottom();
    const QModelIndex last = m_filter->index(m_filter->rowCount() - 1, 0);
    m_newest->setEnabled(m_table->visualRect(last).bottom() > m_table->viewport()->height());
}

void LogPanel::showNewest()
{
    m_table->scrollToBottom();
    m_following = true;
    m_newest->setEnabled(false);
}

bool LogPanel::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_pointedAt = event->type() == QEvent::Enter;
    if (event->type() == QEvent::Leave || event->type() == QEvent::Resize)
        m_scroll.request();
    return false;
}

Table LogPanel::table() const
{
    Table rows{{"tick", "type", "text", "level", "x", "y", "attacker", "defender", "winner", "winner_chance",
                "rounds", "upset"}};
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        const LogEntry& entry = m_filter->entry(row);
        const Event& happened = entry.event;
        QVariantList cells{qlonglong{entry.tick}, eventTypeNames[static_cast<size_t>(happened.type)],
                           happened.describe()};
        if (entry.hasPlace())
            cells << entry.levelName << happened.cell.x << happened.cell.y;
        if (happened.type == EventType::Kill)
            cells << happened.subject.name << happened.defender.name << happened.winner().name;
        if (entry.isFight())
            cells << happened.subject.name << happened.defender.name << happened.winner().name
                  << entry.winnerChance() << roundLetters(entry) << (entry.isUpset() ? 1 : 0);
        cells.resize(rows.first().size());
        rows.push_back(cells);
    }
    return rows;
}

void LogPanel::exportCsv()
{
    exportFile(this, "Combat log", "csv", toCsv(table()));
}

} // namespace kz
