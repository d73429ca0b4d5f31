#include "engine/export/export.h"

#include "engine/export/art_image.h"
#include "engine/export/level_picture.h"
#include "engine/import/moving_ai.h"
#include "engine/import/tiled/tmx_writer.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_writer.h"

#include <QDir>

#include <cmath>

namespace kz {
namespace {

constexpr int pictureCellSide = 16;

QString stemOf(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

std::optional<QString> saveTilesetPictures(const World& world, const QString& mapPath)
{
    for (const TmxTileset& tileset : tmxTilesetsOf(world, stemOf(mapPath))) {
        const QString path = QFileInfo(mapPath).dir().filePath(tileset.image);
        // One that is there already may have been repainted, and other maps share it.
        if (tileset.image == tmxTilesetImage && QFileInfo::exists(path))
            continue;
        std::vector<QImage> pictures;
        pictures.reserve(tileset.tiles.size());
        for (const TmxTileset::Tile& tile : tileset.tiles)
            pictures.push_back(artImage(tile.appearance));
        const QImage row = sheetOf(pictures, static_cast<int>(pictures.size()), tmxTileSide);
        if (auto fault = saveAtomically(path, pngOf(row)))
            return fault;
    }
    return std::nullopt;
}

/// Why a file that holds the whole world could not be opened again, if it could not.
std::optional<QString> reopeningFault(const QByteArray& bytes, const char* suffix)
{
    if (bytes.size() > maxWorldFileBytes)
        return QString("it would be %1 MiB, and the limit is %2 MiB. Use fewer or smaller levels, spawns or "
                       "routes")
            .arg(std::ceil(10.0 * static_cast<double>(bytes.size()) / (1 << 20)) / 10)
            .arg(maxWorldFileBytes >> 20);
    const LoadedWorld reopened = readWorldOrMap(bytes, QString("world.") + suffix);
    return reopened.world ? std::nullopt : std::optional(reopened.problems.front().message);
}

QByteArray encoded(ExportFormat format, const World& world, const Level& level, const QString& path,
                   const QByteArray& source)
{
    switch (format) {
    case ExportFormat::World: return rewriteWorld(source, world);
    case ExportFormat::Tmx: return writeTmx(world, stemOf(path));
    case ExportFormat::Text: return mapText(level.terrain).toLatin1();
    case ExportFormat::MovingAi: return writeMovingAiMap(level.terrain);
    case ExportFormat::Png: break;
    }
    return pngOf(levelPicture(world, level, pictureCellSide));
}

Problems omissions(const ExportFormatInfo& format, const World& world, const Level& level)
{
    Problems notes;
    if (!format.holdsAllLevels && world.levels.size() > 1)
        notes.push_back({Severity::Note, "it holds one level, " + level.name +
                                             QString(", of the world's %1").arg(world.levels.size())});
    const bool isBareMap = format.format == ExportFormat::Text || format.format == ExportFormat::MovingAi;
    if (isBareMap && (!level.portals.empty() || !std::ranges::all_of(level.spawns, &Spawn::isForPlayers)))
        notes.push_back({Severity::Note, "it holds terrain only, so spawns and portals are left out"});
    if (isBareMap && std::ranges::any_of(level.terrain.tiles(), [](TileId id) { return id >= firstOwnTile; }))
        notes.push_back(
            {Severity::Note, "the world's own tiles are written as the terrain that they are like"});
    if (format.format == ExportFormat::MovingAi &&
        level.terrain.count(Terrain::Cover) + level.terrain.count(Terrain::Sanctuary) > 0)
        notes.push_back({Severity::Note, "cover and sanctuary are written as plain ground"});
    return notes;
}

} // namespace

const ExportFormatInfo* exportFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const ExportFormatInfo& info : allExportFormats) {
        if (suffix == info.suffix)
            return &info;
    }
    return nullptr;
}

QString exportSuffixes()
{
    QStringList suffixes;
    for (const ExportFormatInfo& info : allExportFormats)
        suffixes << QString(".") + info.suffix;
    return suffixes.join(", ");
}

Problems exportWorld(const World& world, int level, const QString& path, const QByteArray& source)
{
    const ExportFormatInfo* format = exportFormatOf(path);
    if (format == nullptr)
        return {{Severity::Error, "the name must end in one of " + exportSuffixes()}};
    const QByteArray bytes = encoded(format->format, world, world.levels.at(level), path, source);
    if (const auto cause = format->holdsAllLevels ? reopeningFault(bytes, format->suffix) : std::nullopt)
        return {{Severity::Error, "was not written, since it could not be opened again: " + *cause}};
    auto fault = format->format == ExportFormat::Tmx ? saveTilesetPictures(world, path) : std::nullopt;
    if (!fault)
        fault = saveAtomically(path, bytes);
    if (fault)
        return {{Severity::Error, "cannot be written: " + *fault}};
    return omissions(*format, world, world.levels.at(level));
}

} // namespace kz
