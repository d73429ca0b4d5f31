#pragma once

#include <QString>

class QTableView;

namespace kz {

/// A compact, read-only table whose rows are selected whole.
QTableView* makeTable(const char* id, const QString& title);
/// Makes a column as wide as its title or `widest`.
void sizeColumn(QTableView* table, int column, const QString& widest);
/// Shows `text` in the middle of a table for as long as it has no rows. Call after setModel().
void showWhenEmpty(QTableView* table, const QString& text);

} // namespace kz
