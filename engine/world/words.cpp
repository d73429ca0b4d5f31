#include "engine/world/words.h"

namespace kz {

QString countText(int64_t count, const char* one, const char* several)
{
    const QString plural = several != nullptr ? QString(several) : QString(one) + 's';
    return QString::number(count) + ' ' + (count == 1 ? QString(one) : plural);
}

QString listText(const QStringList& parts)
{
    return parts.size() < 2 ? parts.value(0)
                            : parts.first(parts.size() - 1).join(", ") + " and " + parts.last();
}

QString colourText(uint32_t rgb)
{
    return QString("#%1").arg(rgb & 0xffffffU, 6, 16, QChar('0'));
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString asSentence(const QString& text)
{
    return capitalised(text) + '.';
}

QString withoutControls(QString text)
{
    return text.removeIf([](QChar letter) { return letter.category() == QChar::Other_Control; });
}

QString truncated(const QString& text, qsizetype most)
{
    const QString start = text.left(most);
    return !start.isEmpty() && start.back().isHighSurrogate() ? start.chopped(1) : start;
}

QByteArray truncatedUtf8(const QString& text, qsizetype mostBytes)
{
    QByteArray bytes = truncated(text, mostBytes).toUtf8().left(mostBytes);
    while (!bytes.isValidUtf8())
        bytes.chop(1);
    return bytes;
}

} // namespace kz
