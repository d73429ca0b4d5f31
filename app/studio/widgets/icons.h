#pragma once

#include <QIcon>

namespace kz {

/// A line drawing from resources/icons/icons.txt that follows the theme, unless given a colour. Null if there
/// is none of that name.
QIcon themedIcon(const QString& name, const QColor& colour = {});

} // namespace kz
