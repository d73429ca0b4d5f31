#include "app/studio/atari/memory_bar.h"

#include "app/studio/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace kz {
namespace {

constexpr int stripHeight = 8;
constexpr int pageCount = std::tuple_size_v<MemoryUse>;

struct Kind {
    const char* label;
    const char* meaning;
};

// In the order of PageUse.
constexpr std::array kinds{Kind{"Unused", "unchanged since power-on"},
                           Kind{"Program", "loaded from the file"}, Kind{"Data", "written since power-on"},
                           Kind{"Screen", "shown on the screen"},
                           Kind{"System", "the processor's, the OS's or the chips'"}};

QColor colourOf(PageUse use)
{
    const Theme& theme = currentTheme();
    if (use == PageUse::Untouched)
        return theme.line;
    return use == PageUse::System ? theme.mutedText : theme.series(static_cast<int>(use) - 1);
}

QString hexAddress(int address)
{
    return QString("$%1").arg(address, 4, 16, QChar('0')).toUpper();
}

} // namespace

MemoryBar::MemoryBar(QWidget* parent) : QWidget(parent)
{
    setObjectName("atari.memory");
    setAccessibleName("Atari memory map");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    setFont(small);
}

void MemoryBar::setUse(const MemoryUse& use)
{
    if (std::exchange(m_use, use) != use)
        update();
}

QString MemoryBar::describe(int page) const
{
    const PageUse use = m_use.at(page);
    int first = page;
    int end = page;
    while (first > 0 && m_use.at(first - 1) == use)
        --first;
    while (end < pageCount && m_use.at(end) == use)
        ++end;
    return QString("%1–%2, %3 KB: %4")
        .arg(hexAddress(first * 256), hexAddress(end * 256 - 1), QLocale().toString((end - first) / 4.0),
             kinds.at(static_cast<size_t>(use)).meaning);
}

QSize MemoryBar::sizeHint() const
{
    return {pageCount, stripHeight + 2 + fontMetrics().height()};
}

bool MemoryBar::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int page = std::clamp(help->x() * pageCount / width(), 0, pageCount - 1);
    QToolTip::showText(help->globalPos(), describe(page), this);
    return true;
}

void MemoryBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int page = 0; page < pageCount; ++page) {
        const int left = page * width() / pageCount;
        painter.fillRect(left, 0, (page + 1) * width() / pageCount - left, stripHeight,
                         colourOf(m_use.at(page)));
    }

    constexpr int swatch = 7;
    QRect line(0, stripHeight + 2, width(), fontMetrics().height());
    painter.setPen(currentTheme().mutedText);
    painter.drawText(line, Qt::AlignRight, "64 KB");
    for (const PageUse use : {PageUse::Program, PageUse::Variables, PageUse::Screen, PageUse::System}) {
        const QString label = kinds.at(static_cast<size_t>(use)).label;
        painter.fillRect(line.left(), line.center().y() - swatch / 2, swatch, swatch, colourOf(use));
        line.setLeft(line.left() + swatch + 3);
        painter.drawText(line, Qt::AlignLeft, label);
        line.setLeft(line.left() + fontMetrics().horizontalAdvance(label) + 8);
    }
}

} // namespace kz
