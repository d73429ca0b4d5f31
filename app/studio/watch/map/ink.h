#pragma once

#include "engine/sim/entity.h"

#include <QColor>

class QPainter;

/// How things are drawn over a map, which is dark in both themes.
namespace kz::ink {

inline constexpr QColor panel{12, 14, 20, 222};
inline constexpr QColor text{0xea, 0xee, 0xf5};
inline constexpr QColor muted{0x9a, 0xa5, 0xb8};
inline constexpr QColor danger{0xff, 0x5a, 0x50};
inline constexpr QColor gold{0xff, 0xd1, 0x5c};
inline constexpr QColor healthy{0x62, 0xd9, 0x8a};
inline constexpr QColor told{0xff, 0x8a, 0xe2};

/// Plain text on a rounded panel, placed within `area` and wrapped to fit it. Returns the panel.
QRect drawChip(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& words,
               const QColor& colour = text, const QColor& background = panel);

/// The host's words, whole, at the foot of `area` and in colours that nothing else has.
QRect drawAnnouncement(QPainter& painter, const QRect& area, const QString& words);

/// A dashed box, labelled in the bottom right corner of as much as is in sight. Returns the label's panel.
QRect drawOutline(QPainter& painter, const QRectF& box, const QString& label);
/// A bar along the foot of a cell. `share` is from 0 to 1.
void drawHealth(QPainter& painter, const QRectF& cell, double share);

/// Four corners round a cell.
void drawBrackets(QPainter& painter, const QRectF& cell, const QColor& colour);

} // namespace kz::ink
