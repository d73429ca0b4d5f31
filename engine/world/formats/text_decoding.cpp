#include "engine/world/formats/text_decoding.h"

#include <QStringDecoder>

#include <array>

namespace kz {
namespace {

constexpr char16_t atariEndOfLine = 0x9b;
constexpr char16_t dosEndOfFile = 0x1a;

QStringConverter::Encoding guessEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Without a mark, UTF-16 shows in the zero that is half of every ASCII character.
    constexpr qsizetype sampleBytes = 1024;
    const qsizetype sample = std::min(bytes.size(), sampleBytes);
    std::array<int, 2> zeros{};
    for (qsizetype at = 0; at < sample; ++at)
        zeros[at % 2] += bytes[at] == 0 ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) > sample / 8)
        return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray& bytes)
{
    QStringDecoder decoder(guessEncoding(bytes), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError())
        text = QString::fromLatin1(bytes).replace(QChar(atariEndOfLine), '\n');
    if (text.endsWith(QChar(dosEndOfFile)))
        text.chop(1);
    // A CRLF file that passes through a second conversion gains a second CR.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<int> lineOfStrayByte(const QByteArray& bytes)
{
    if (guessEncoding(bytes) != QStringConverter::Utf8 || bytes.isValidUtf8())
        return std::nullopt;
    qsizetype soundLessFaults = 0;
    QChar previous;
    for (const QChar letter : QString::fromUtf8(bytes)) {
        if (letter == QChar::ReplacementCharacter)
            soundLessFaults -= letter != previous ? 1 : 0;
        else if (letter.unicode() >= 0x80)
            ++soundLessFaults;
        previous = letter;
    }
    if (soundLessFaults < 0 && !QStringConverter::encodingForData(bytes))
        return std::nullopt;
    const char lineEnd = bytes.contains('\n') ? '\n' : '\r';
    int line = 1;
    for (qsizetype from = 0, end = 0; (end = bytes.indexOf(lineEnd, from)) >= 0; from = end + 1, ++line) {
        if (!QByteArrayView(bytes).sliced(from, end - from).isValidUtf8())
            break;
    }
    return line;
}

} // namespace kz
