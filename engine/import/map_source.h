#pragma once

#include <QJsonValue>
#include <QString>

#include <optional>

namespace kz {

/// The files that a map names: its tilesets, or its levels.
class LinkedFiles {
public:
    /// Nothing is found for a map whose path is not absolute, such as a pasted one.
    explicit LinkedFiles(QString mapPath) : m_mapPath(std::move(mapPath)) {}

    /// The text of a plain file at a relative path. Throws a MapFault once too much has been read.
    std::optional<QString> read(const QString& relativePath);

private:
    QString m_mapPath;
    qint64 m_bytesRead = 0;
};

/// The object that the text holds. Throws a MapFault that gives the line of any damage.
QJsonValue parseMapJson(const QString& text);

} // namespace kz
