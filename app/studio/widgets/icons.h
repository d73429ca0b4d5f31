#pragma once

#include <QIcon>

#include <variant>

namespace kz {

struct Theme;

/// One of the theme's colours, such as `&Theme::error`, which follows a change of theme; or a fixed colour.
using IconColour = std::variant<QColor Theme::*, QColor>;

/// A line drawing from resources/icons/icons.txt, by default in the colour of text. Null if there is none of
/// that name.
QIcon themedIcon(const QString& name, const IconColour& colour = {});

} // namespace kz
