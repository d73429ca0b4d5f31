#include "engine/world/formats/world_file.h"

#include "engine/world/formats/world_reader.h"

#include <QDir>
#include <QSaveFile>

namespace kz {

QStringList bundledWorldNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/worlds").entryInfoList())
        names << file.baseName();
    return names;
}

QString resolveWorldPath(const QString& pathOrName)
{
    if (!QFileInfo(pathOrName).isFile() && bundledWorldNames().contains(pathOrName))
        return ":/worlds/" + pathOrName + ".kzworld";
    return pathOrName;
}

LoadedWorld loadFileBytes(const QString& pathOrName)
{
    const QFileInfo info(resolveWorldPath(pathOrName));
    if (!info.exists())
        return LoadedWorld::failure("there is no such file. The bundled worlds are " +
                                    bundledWorldNames().join(", "));
    if (info.isDir())
        return LoadedWorld::failure("this is a folder, not a file");
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly))
        return LoadedWorld::failure("cannot be read: " + file.errorString());
    const QByteArray bytes = file.read(maxWorldFileBytes + 1);
    if (bytes.size() > maxWorldFileBytes)
        return LoadedWorld::failure(
            QString("the file is too large; the limit is %1 MiB").arg(maxWorldFileBytes >> 20));
    return {.bytes = bytes};
}

LoadedWorld loadWorld(const QString& pathOrName)
{
    LoadedWorld file = loadFileBytes(pathOrName);
    if (hasErrors(file.problems))
        return file;
    LoadedWorld loaded = readWorld(file.bytes);
    loaded.bytes = file.bytes;
    return loaded;
}

std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return std::nullopt;
    return file.errorString();
}

} // namespace kz
