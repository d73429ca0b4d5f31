#include "engine/sim/notice.h"

namespace kz {

QByteArray toAscii(const QString& text)
{
    const auto isPrintable = [](QChar letter) { return letter.unicode() >= ' ' && letter.unicode() <= '~'; };
    if (std::ranges::all_of(text, isPrintable))
        return text.toLatin1();
    QByteArray ascii;
    ascii.reserve(text.size());
    for (const QChar letter : text.normalized(QString::NormalizationForm_KD)) {
        if (!letter.isMark() && !letter.isLowSurrogate())
            ascii += isPrintable(letter) ? letter.toLatin1() : '?';
    }
    return ascii;
}

QByteArray Phrase::fitted(int limit) const
{
    if (subject.isEmpty())
        return {};
    QByteArray first = toAscii(subject);
    QByteArray second = toAscii(object);
    const qsizetype space = std::max<qsizetype>(0, limit - verb.size() - ending.size());
    while (first.size() + second.size() > space)
        (first.size() > second.size() ? first : second).chop(1);
    return (first + toAscii(verb) + second + toAscii(ending)).left(limit);
}

} // namespace kz
