#pragma once

#include <QStringList>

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

} // namespace kz
