#include "engine/world/formats/world_file.h"

#include "engine/world/checks.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/import/moving_ai.h"
#include "engine/world/import/text_map_reader.h"
#include "engine/world/import/tiled/tiled_reader.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>

namespace kz {
namespace {

enum class FileKind : uint8_t { World, Tmx, Tmj, MovingAi, TextMap };

/// What is in a file counts for more than its name.
FileKind kindOf(const QString& suffix, const QString& text)
{
    const auto has = [start = text.left(8192)](const char* pattern) {
        return start.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (has(R"(\A\s*<(\?xml|!|map\b))"))
        return FileKind::Tmx;
    if (has(R"(\A\s*\{\s*")"))
        return FileKind::Tmj;
    if (suffix == "kzworld" || suffix == "toml" || has(R"(^[ \t]*(format[ \t]*=|\[\[level\]\]))"))
        return FileKind::World;
    if (has(R"((?i)^[ \t]*type[ \t]+octile\b)") ||
        (has(R"((?i)^[ \t]*height[ \t]+\d)") && has(R"((?i)^[ \t]*map[ \t]*$)")))
        return FileKind::MovingAi;
    if (suffix == "tmx")
        return FileKind::Tmx;
    return suffix == "tmj" || suffix == "json" ? FileKind::Tmj : FileKind::TextMap;
}

LoadedWorld readAs(FileKind kind, const QByteArray& bytes, const QString& name, const QString& wallsLayer)
{
    switch (kind) {
    case FileKind::World: return readWorld(bytes);
    case FileKind::Tmx: return readTmx(bytes, name, wallsLayer);
    case FileKind::Tmj: return readTmj(bytes, name, wallsLayer);
    case FileKind::MovingAi: return readMovingAiMap(bytes, name);
    case FileKind::TextMap: break;
    }
    return readTextMap(bytes, name);
}

} // namespace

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

LoadedWorld readWorldOrMap(const QByteArray& bytes, const QString& fileName, const QString& wallsLayer)
{
    const QFileInfo file(fileName);
    const FileKind kind = kindOf(file.suffix().toLower(), decodeText(bytes));
    LoadedWorld loaded = bytes.isEmpty() ? LoadedWorld::failure("the file is empty")
                                         : readAs(kind, bytes, file.completeBaseName(), wallsLayer);
    if (!wallsLayer.isEmpty() && kind != FileKind::Tmx && kind != FileKind::Tmj)
        loaded.problems.push_back(
            {Severity::Note, "only Tiled maps have layers, so none was chosen as the walls"});
    loaded.bytes = bytes;
    loaded.imported = kind != FileKind::World;
    return loaded;
}

LoadedWorld loadWorld(const QString& pathOrName, const QString& wallsLayer)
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
    return readWorldOrMap(bytes, info.fileName(), wallsLayer);
}

LoadedWorld loadAndCheckWorld(const QString& pathOrName, const QString& wallsLayer)
{
    LoadedWorld loaded = loadWorld(pathOrName, wallsLayer);
    if (loaded.world) {
        Problems found = checkWorld(*loaded.world);
        assignLines(found, loaded.lines);
        loaded.problems.insert(loaded.problems.end(), found.begin(), found.end());
    }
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
