#pragma once

#include <QString>

namespace kz {

/// A check names the file's keys and tables. This names the forms' fields and the panels instead.
QString inFormWords(QString message);

} // namespace kz
