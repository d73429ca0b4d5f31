#pragma once

#include <QLineEdit>

#include <functional>

class QAction;
class QComboBox;
class QFormLayout;
class QListWidget;
class QToolBar;
class QToolButton;
class QVBoxLayout;
class QWidget;

namespace kz {

/// A column with no margins or spacing.
QVBoxLayout* tightColumn(QWidget* owner);
QFormLayout* compactForm(QWidget* owner);
/// For rows that carry their own labels. They stay at the top, and may be hidden and shown freely.
QVBoxLayout* formColumn(QWidget* owner);
/// A row of small icon buttons.
QToolBar* buttonRow(const QList<QAction*>& actions);
QWidget* scrolling(QWidget* content);
/// A combo box that ignores the wheel while its form is scrolled, and that long names do not widen.
QComboBox* formComboBox(const QString& name);
/// Lists `names`, each with itself as its data. A name that dangles is listed too, so that the box shows what
/// the world says. An empty name reads `none`. `extra`, if given, comes last and has no data.
void showNames(QComboBox* box, QStringList names, const QString& chosen, const QString& none = {},
               const QString& extra = {});
/// Lines up with ParameterRows.
QWidget* labelledRow(const QString& label, QWidget* field);
QToolButton* smallButton(const QString& icon, const QString& name);
/// Opens the dock that holds `panel`, and brings it to the front.
void showPanel(QWidget* panel);
/// Adds or removes rows at the end, so that the others keep their state.
void setRowCount(QListWidget* list, int count, Qt::ItemFlags extraFlags = {});

/// One line of the world. Enter gives up the focus, so that Undo and the tools' keys work again.
class TextField : public QLineEdit {
public:
    /// `edited` gets the text, tidied, once it is complete. If it changes nothing, the old text comes back.
    TextField(const QString& name, int longest, const std::function<void(const QString&)>& edited);

    /// Leaves typing alone, unless the text or the part that it belongs to is another.
    void showText(const QString& text, int part = 0);

private:
    std::pair<QString, int> m_shown;
};

} // namespace kz
