#include "engine/wire/names.h"

namespace kz {

QString plainText(QString text)
{
    for (QChar& letter : text) {
        const QChar::Category category = letter.category();
        const bool turns = category == QChar::Other_Format && letter.direction() != QChar::DirBN;
        if (turns || category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            letter = ' ';
    }
    return text;
}

QString playerName(const QByteArray& sent)
{
    QByteArray bytes = sent;
    if (!bytes.isValidUtf8()) {
        for (char& byte : bytes)
            byte = static_cast<char>(byte & 0x7f);
    }
    const QString name = QString::fromUtf8(nameBytes(plainText(QString::fromUtf8(bytes)).simplified()));
    return name.isEmpty() ? QString("Player") : name;
}

QByteArray nameBytes(const QString& name)
{
    QByteArray bytes = name.toUtf8().left(maxPlayerNameBytes);
    while (!bytes.isValidUtf8())
        bytes.chop(1);
    return bytes;
}

} // namespace kz
