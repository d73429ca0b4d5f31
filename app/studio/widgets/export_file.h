#pragma once

#include <QString>

class QWidget;

namespace kz {

/// Asks for a file name, suggesting one made from `title`, and saves the bytes there or says why it could
/// not. True if it has.
bool exportFile(QWidget* parent, const QString& title, const QString& suffix, const QByteArray& bytes);

} // namespace kz
