#pragma once

#include "engine/export/csv.h"

#include <QTableWidget>

#include <functional>

class QLabel;
class QPushButton;

// What the pages of the Manage window are made of.
namespace kz {

template <typename Widget>
Widget* described(Widget* widget, const char* id, const char* name, const char* help)
{
    widget->setObjectName(id);
    widget->setAccessibleName(name);
    widget->setToolTip(help);
    return widget;
}

/// Never the default button, which would take the Enter that was meant for a field.
QPushButton* pageButton(const char* id, const char* label, const char* help);
QLabel* pageHeading(const QString& text);
/// Plain text that says what is wrong with a field. showComplaint() hides it while there is nothing to say.
QLabel* complaintLabel(const char* id);
void showComplaint(QLabel* label, const QString& complaint);

/// Asks before something that cannot be undone. `question` is plain text, and `deed` labels the button.
bool isConfirmed(QWidget* parent, const QString& question, const QString& deed);

/// Calls `refresh` as `page` appears, and twice a second while it is shown.
void refreshWhileShown(QWidget* page, const std::function<void()>& refresh);

/// Shows a Table that keeps changing. A selection stays with its row's key, wherever that moves.
class SheetView : public QTableWidget {
public:
    /// `wideColumn` takes the spare width.
    SheetView(int keyColumn, int wideColumn);

    void showSheet(const Table& sheet);
    const Table& sheet() const { return m_sheet; }
    QStringList selectedKeys() const;

private:
    int widthFor(int column) const;

    int m_keyColumn;
    int m_wideColumn;
    Table m_sheet;
};

} // namespace kz
