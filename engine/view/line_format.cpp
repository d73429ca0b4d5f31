#include "engine/view/line_format.h"

#include "engine/wire/names.h"

namespace kz::stream {
namespace {

/// The length of the longest start of UTF-8 that fits, and ends with a whole character.
qsizetype wholeCharacters(const QByteArray& bytes, qsizetype most)
{
    if (bytes.size() <= most)
        return bytes.size();
    while (most > 1 && (bytes[most] & 0xc0) == 0x80)
        --most;
    return most;
}

} // namespace

QByteArray LineFormat::line(const QString& text) const
{
    const QByteArray bytes = utf8 ? plainText(text).toUtf8() : toAscii(text);
    return bytes.left(wholeCharacters(bytes, width));
}

QList<QByteArray> LineFormat::wrapped(const QString& text) const
{
    QList<QByteArray> lines;
    const QString plain = plainText(text).simplified();
    for (QByteArray rest = utf8 ? plain.toUtf8() : toAscii(plain); !rest.isEmpty();) {
        const qsizetype gap = rest.size() > width ? rest.lastIndexOf(' ', width) : -1;
        const qsizetype length = gap > 0 ? gap : wholeCharacters(rest, width);
        lines << rest.left(length);
        rest = rest.mid(length).trimmed();
    }
    return lines;
}

} // namespace kz::stream
