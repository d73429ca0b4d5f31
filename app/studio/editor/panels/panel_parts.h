#pragma once

#include <QList>

class QAction;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QToolBar;
class QVBoxLayout;
class QWidget;

namespace kz {

/// A column with no margins or spacing.
QVBoxLayout* tightColumn(QWidget* owner);
QFormLayout* compactForm(QWidget* owner);
/// A row of small icon buttons.
QToolBar* buttonRow(const QList<QAction*>& actions);
QWidget* scrolling(QWidget* content);
/// A combo box that ignores the wheel while its form is scrolled, and that long names do not widen.
QComboBox* formComboBox(const QString& name);
/// For a name. Enter gives up the focus, so that Undo and the tools' keys work again.
QLineEdit* nameField(const QString& accessibleName);
QString capitalised(const char* word);
/// Opens the dock that holds `panel`, and brings it to the front.
void showPanel(QWidget* panel);
/// Adds or removes rows at the end, so that the others keep their state.
void setRowCount(QListWidget* list, int count, Qt::ItemFlags extraFlags = {});

} // namespace kz
