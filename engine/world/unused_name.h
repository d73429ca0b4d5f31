#pragma once

#include <QStringList>

#include <functional>

namespace kz {

/// `wanted` if it is free, else the same with the next free number: "Orc 2" after "Orc", and "Level 8" after
/// "Level 7". It is cut if it would be longer than a name may be.
QString unusedName(const QString& wanted, const std::function<bool(const QString&)>& isTaken);
QString unusedName(const QString& wanted, const QStringList& taken);

} // namespace kz
