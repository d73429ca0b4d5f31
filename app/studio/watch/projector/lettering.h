#pragma once

#include <QColor>
#include <QFont>
#include <QRect>

class QPainter;

/// The projector's colours and type, which take their sizes from the space that they are given.
namespace kz::lettering {

inline constexpr QColor ground{0x14, 0x17, 0x1f};
inline constexpr QColor heading{0x5e, 0xc8, 0xff};

struct Style {
    double scale = 0.6; ///< The height of the letters, as a share of the rectangle's.
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;
    bool bold = false;
    double leastScale = 1; ///< How far it may shrink to fit before it is cut short, as a share of `scale`.
};

/// The narrowest space in which `words`, in bold, are not cut short.
int leastWidth(QFont type, const QString& words);

/// One line of plain text. Returns its width.
int write(QPainter& painter, const QRect& space, const QString& words, const Style& style);

} // namespace kz::lettering
