#pragma once

#include "engine/world/problem.h"

#include <QColor>

class QEvent;

namespace kz {

enum class ThemeChoice { System, Light, Dark };

/// The Studio's one palette.
struct Theme {
    bool dark;
    QColor window;   ///< Bars, and the space between panels.
    QColor surface;  ///< Lists, fields and plots.
    QColor backdrop; ///< Around a map.
    QColor line;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor good;
    QColor warning;
    QColor error;

    /// Colours for a plot's series, which repeat after eight.
    QColor series(int index) const;
    static QColor Theme::*colourOf(Severity severity);
};

/// The theme that goes with the application's palette now.
const Theme& currentTheme();

/// Restyles the whole application. A QLabel with the property "role" set to "heading" or "hint" is styled so.
void applyTheme(ThemeChoice choice);

/// For QWidget::changeEvent(): true when colours taken from currentTheme() must be taken again.
bool isThemeChange(const QEvent* event);

QColor withAlpha(QColor colour, int alpha);
/// `share` of `other`, from 0 to 1, mixed into `base`.
QColor blended(const QColor& base, const QColor& other, double share);

} // namespace kz
