#include "engine/world/formats/text_decoding.h"

#include <QStringDecoder>

namespace kz {
namespace {

constexpr char16_t atariEndOfLine = 0x9b;
constexpr char16_t dosEndOfFile = 0x1a;

QStringConverter::Encoding guessEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return bytes[0] == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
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

} // namespace kz
