#include "engine/sim/notice.h"

namespace kz {
namespace {

bool isPrintable(QChar letter)
{
    return letter.unicode() >= ' ' && letter.unicode() <= '~';
}

/// Empty if the phrase needs any change to fit. Most need none, and a classic host fits one to every reply.
QByteArray asItStands(const Phrase& phrase, int limit)
{
    const qsizetype size =
        phrase.subject.size() + phrase.verb.size() + phrase.object.size() + phrase.ending.size();
    if (size > limit)
        return {};
    QByteArray line(size, Qt::Uninitialized);
    char* out = line.data();
    for (const QString* part : {&phrase.subject, &phrase.verb, &phrase.object, &phrase.ending}) {
        if (!std::ranges::all_of(*part, isPrintable))
            return {};
        out = std::ranges::transform(*part, out, &QChar::toLatin1).out;
    }
    return line;
}

} // namespace

QByteArray toAscii(const QString& text)
{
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
    if (QByteArray line = asItStands(*this, limit); !line.isEmpty())
        return line;
    QByteArray first = toAscii(subject);
    QByteArray second = toAscii(object);
    const qsizetype space = std::max<qsizetype>(0, limit - verb.size() - ending.size());
    while (first.size() + second.size() > space)
        (first.size() > second.size() ? first : second).chop(1);
    return (first + toAscii(verb) + second + toAscii(ending)).left(limit);
}

} // namespace kz
