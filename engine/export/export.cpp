#include "engine/export/export.h"

#include "engine/export/level_picture.h"
#include "engine/import/moving_ai.h"
#include "engine/import/tiled/tmx_writer.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_writer.h"

#include <QBuffer>
#include <QDir>

namespace kz {
namespace {

constexpr int pictureCellSide = 16;

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QString ownTilesImageOf(const QString& path)
{
    return QFileInfo(path).completeBaseName() + ".tiles.png";
}

QByteArray encoded(ExportFormat format, const World& world, const Level& level, const QString& path,
                   const QByteArray& source)
{
    switch (format) {
    case ExportFormat::World: return rewriteWorld(source, world);
    case ExportFormat::Tmx: return writeTmx(world, ownTilesImageOf(path));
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
    // One that is there already may have been repainted, and other maps share it.
    const QString tiles = QFileInfo(path).dir().filePath(tmxTilesetImage);
    std::optional<QString> fault;
    if (format->format == ExportFormat::Tmx && !QFileInfo::exists(tiles))
        fault = saveAtomically(tiles, pngOf(tilesetPicture(tmxTileSide)));
    if (!fault && format->format == ExportFormat::Tmx && !world.tiles.empty())
        fault = saveAtomically(QFileInfo(path).dir().filePath(ownTilesImageOf(path)),
                               pngOf(ownTilesPicture(world, tmxTileSide)));
    if (!fault)
        fault = saveAtomically(path, encoded(format->format, world, world.levels.at(level), path, source));
    if (fault)
        return {{Severity::Error, "cannot be written: " + *fault}};
    return omissions(*format, world, world.levels.at(level));
}

} // namespace kz
