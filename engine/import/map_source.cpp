#include "engine/import/map_source.h"

#include "engine/import/map_file.h"
#include "engine/world/formats/text_decoding.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace kz {

std::optional<QString> LinkedFiles::read(const QString& relativePath)
{
    constexpr qint64 mostBytes = 64 << 20;
    const QString path = QString(relativePath).replace('\\', '/');
    // An absolute path could name another machine's share.
    if (!QDir::isAbsolutePath(m_mapPath) || QDir::isAbsolutePath(path))
        return std::nullopt;
    QFile file(QFileInfo(m_mapPath).dir().filePath(path));
    if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    m_bytesRead += file.size();
    if (m_bytesRead > mostBytes)
        throw MapFault(QString("the files that it names are too large; the limit is %1 MiB in all")
                           .arg(mostBytes >> 20));
    return decodeText(file.read(file.size()));
}

QJsonValue parseMapJson(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error == QJsonParseError::NoError)
        return document.object();
    const bool cutShort = bytes.count('{') > bytes.count('}');
    throw MapFault((cutShort ? "the file is cut short: " : "the JSON is damaged: ") + error.errorString(),
                   static_cast<int>((cutShort ? bytes : bytes.left(error.offset)).count('\n')) + 1);
}

} // namespace kz
