#include "engine/export/glyph_art.h"

#include <QFile>
#include <QHash>

namespace kz {
namespace {

struct Art {
    QList<QRgb> colours; ///< Of '.', '1', '2' and '3'; a figure has none of its own.
    QByteArrayList rows;
};

QHash<QByteArray, Art> readArt()
{
    QFile file(":/glyphs/glyphs.txt");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The glyph set is not linked in");
    QHash<QByteArray, Art> byName;
    while (!file.atEnd()) {
        const QByteArrayList words = file.readLine().simplified().split(' ');
        if (words.size() < 2 || words[0] != "glyph")
            continue;
        Art& art = byName[words[1]];
        for (const QByteArray& word : words) {
            if (word.startsWith('#'))
                art.colours << QColor(word.constData()).rgba();
        }
        while (art.rows.size() < artSide)
            art.rows << file.readLine().leftJustified(artSide, '.', true);
    }
    return byName;
}

/// `percent` of the grey mixed into the colour.
QRgb mixed(QRgb colour, int grey, int percent)
{
    const auto mix = [&](int channel) { return (channel * (100 - percent) + grey * percent + 50) / 100; };
    return qRgb(mix(qRed(colour)), mix(qGreen(colour)), mix(qBlue(colour)));
}

} // namespace

QImage glyphArt(const QByteArray& name, QRgb tint)
{
    static const QHash<QByteArray, Art> byName = readArt();
    Art art = byName.value(name);
    if (art.colours.isEmpty())
        art.colours = {0, mixed(tint, 0, 42), mixed(tint, 0, 0), mixed(tint, 255, 80)};
    QImage image(artSide, artSide, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    for (int y = 0; y < art.rows.size(); ++y) {
        for (int x = 0; x < artSide; ++x)
            image.setPixel(x, y, art.colours.value(art.rows[y][x] == '.' ? 0 : art.rows[y][x] - '0'));
    }
    return image;
}

} // namespace kz
