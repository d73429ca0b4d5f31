#include "app/studio/hosting/page_parts.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

class Refresher : public QTimer {
public:
    Refresher(QWidget* page, std::function<void()> refresh) : QTimer(page), m_refresh(std::move(refresh))
    {
        setInterval(std::chrono::milliseconds(500));
        callOnTimeout(this, m_refresh);
        page->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*page*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show) {
            m_refresh();
            start();
        } else if (event->type() == QEvent::Hide) {
            stop();
        }
        return false;
    }

private:
    std::function<void()> m_refresh;
};

} // namespace

QPushButton* pageButton(const char* id, const char* label, const char* help)
{
    auto* button = described(new QPushButton(label), id, "", help);
    button->setAutoDefault(false);
    return button;
}

QLabel* pageHeading(const QString& text)
{
    auto* label = new QLabel(text);
    label->setProperty("role", "heading");
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* complaintLabel(const char* id)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->hide();
    return label;
}

void showComplaint(QLabel* label, const QString& complaint)
{
    label->setStyleSheet("color: " + currentTheme().error.name());
    label->setText(complaint);
    label->setVisible(!complaint.isEmpty());
}

bool isConfirmed(QWidget* parent, const QString& question, const QString& deed)
{
    QMessageBox box(QMessageBox::Warning, deed, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(deed, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

void refreshWhileShown(QWidget* page, const std::function<void()>& refresh)
{
    new Refresher(page, refresh);
}

SheetView::SheetView(int keyColumn, int wideColumn) : m_keyColumn(keyColumn), m_wideColumn(wideColumn)
{
    verticalHeader()->hide();
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
}

void SheetView::showSheet(const Table& sheet)
{
    if (std::exchange(m_sheet, sheet) == sheet)
        return;
    const QStringList selected = selectedKeys();
    const QSignalBlocker quiet(this);
    setRowCount(static_cast<int>(sheet.size()) - 1);
    setColumnCount(static_cast<int>(sheet.first().size()));
    for (int column = 0; column < columnCount(); ++column) {
        const bool isFigure = rowCount() > 0 && sheet[1][column].typeId() != QMetaType::QString;
        auto* heading = new QTableWidgetItem(sheet.first()[column].toString());
        heading->setTextAlignment((isFigure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
        setHorizontalHeaderItem(column, heading);
        for (int row = 0; row < rowCount(); ++row) {
            QTableWidgetItem* cell = heading->clone();
            cell->setData(Qt::DisplayRole, sheet[row + 1][column]);
            if (column == m_wideColumn)
                cell->setToolTip(plainToolTip(cell->text()));
            setItem(row, column, cell);
        }
        // Not resizeColumnToContents(), which takes a hidden column for an empty one.
        setColumnWidth(column, widthFor(column));
    }
    horizontalHeader()->setSectionResizeMode(m_wideColumn, QHeaderView::Stretch);
    clearSelection();
    for (int row = 0; row < rowCount(); ++row) {
        if (selected.contains(item(row, m_keyColumn)->text()))
            setRangeSelected({row, 0, row, columnCount() - 1}, true);
    }
}

int SheetView::widthFor(int column) const
{
    constexpr int padding = 24;
    int widest = 0;
    for (const QVariantList& row : m_sheet)
        widest = std::max(widest, fontMetrics().horizontalAdvance(row[column].toString()));
    return widest + padding;
}

QStringList SheetView::selectedKeys() const
{
    QStringList keys;
    for (const QModelIndex& index : selectionModel()->selectedRows(m_keyColumn))
        keys << index.data().toString();
    return keys;
}

} // namespace kz
