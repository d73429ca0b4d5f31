#include "app/studio/widgets/icons.h"

#include "app/studio/widgets/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QTextStream>

namespace kz {
namespace {

constexpr double gridSide = 20;

struct LineDrawing {
    QPainterPath lines;
    QPainterPath solids;
};

LineDrawing readDrawing(QTextStream& words)
{
    LineDrawing drawing;
    QPainterPath* path = &drawing.lines;
    const auto point = [&] {
        QPointF read;
        words >> read.rx() >> read.ry();
        return read;
    };
    for (QString word; !(words >> word, word.isEmpty());) {
        if (word == "F") {
            path = &drawing.solids;
        } else if (word == "Z") {
            path->closeSubpath();
        } else if (word == "M") {
            path->moveTo(point());
        } else if (word == "L") {
            path->lineTo(point());
        } else {
            const QPointF first = point();
            const QPointF second = point();
            if (word == "Q")
                path->quadTo(first, second);
            else if (word == "O")
                path->addEllipse(first, second.x(), second.y());
            else
                path->addRoundedRect(QRectF(first, second), 1, 1);
        }
    }
    return drawing;
}

QHash<QString, LineDrawing> readDrawings()
{
    QHash<QString, LineDrawing> drawings;
    QFile file(":/icons/icons.txt");
    if (!file.open(QIODevice::ReadOnly))
        return drawings;
    while (!file.atEnd()) {
        QTextStream words(file.readLine());
        QString name;
        words >> name;
        if (!name.isEmpty() && !name.startsWith(';'))
            drawings.insert(name, readDrawing(words));
    }
    return drawings;
}

class DrawingEngine : public QIconEngine {
public:
    DrawingEngine(LineDrawing drawing, const IconColour& colour)
        : m_drawing(std::move(drawing))
        , m_colour(colour)
    {}

    QIconEngine* clone() const override { return new DrawingEngine(m_drawing, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const Theme& theme = currentTheme();
        QColor ink = state == QIcon::On ? theme.accent : blended(theme.text, theme.window, 0.15);
        if (const auto* fixed = std::get_if<QColor>(&m_colour))
            ink = *fixed;
        else if (const auto themed = std::get<QColor Theme::*>(m_colour))
            ink = theme.*themed;
        if (mode == QIcon::Disabled)
            ink = blended(theme.window, theme.text, 0.3);
        const double scale = std::min(rect.width(), rect.height()) / gridSide;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(scale, scale);
        painter->translate(-gridSide / 2, -gridSide / 2);
        const QPen pen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter->strokePath(m_drawing.lines, pen);
        painter->strokePath(m_drawing.solids, pen);
        painter->fillPath(m_drawing.solids, ink);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    LineDrawing m_drawing;
    IconColour m_colour;
};

} // namespace

QIcon themedIcon(const QString& name, const IconColour& colour)
{
    static const QHash<QString, LineDrawing> drawings = readDrawings();
    return drawings.contains(name) ? QIcon(new DrawingEngine(drawings[name], colour)) : QIcon();
}

} // namespace kz
