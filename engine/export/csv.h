#pragma once

#include <QVariantList>

namespace kz {

/// Rows of numbers and text; the first is the header.
using Table = QList<QVariantList>;

/// UTF-8 with a BOM. Numbers have a decimal point, and text can never be taken for a formula.
QByteArray toCsv(const Table& table);

} // namespace kz
