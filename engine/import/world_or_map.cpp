#include "engine/import/world_or_map.h"

#include "engine/import/ldtk.h"
#include "engine/import/levels.h"
#include "engine/import/moving_ai.h"
#include "engine/import/ogmo.h"
#include "engine/import/picture.h"
#include "engine/import/text/text_maps.h"
#include "engine/import/tiled/tiled_map.h"
#include "engine/import/tiled/tiled_reader.h"
#include "engine/world/checks.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>

namespace kz {
namespace {

enum class FileKind : uint8_t { World, Picture, Tmx, Json, MovingAi, Text };

/// What is in a file counts for more than its name.
FileKind kindOf(const QByteArray& bytes, const QString& path)
{
    if (isPicture(bytes))
        return FileKind::Picture;
    const QString suffix = QFileInfo(path).suffix().toLower();
    const auto has = [start = decodeText(bytes).left(8192)](const char* pattern) {
        return start.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (has(R"(\A\s*<(\?xml|!|map\b))"))
        return FileKind::Tmx;
    if (has(R"(\A\s*\{\s*"[^"\n]*("\s*:|"?\s*\z))"))
        return FileKind::Json;
    if (suffix == "kzworld" || suffix == "toml" || has(R"(^[ \t]*(format[ \t]*=|\[\[level\]\]))"))
        return FileKind::World;
    if (has(R"((?i)^[ \t]*type[ \t]+octile\b)") ||
        (has(R"((?i)^[ \t]*height[ \t]+\d)") && has(R"((?i)^[ \t]*map[ \t]*$)")))
        return FileKind::MovingAi;
    if (suffix == "tmx")
        return FileKind::Tmx;
    const bool namedAsJson = QStringList{"tmj", "json", "ldtk", "ldtkl"}.contains(suffix);
    return namedAsJson && !has(R"(\A\s*\[)") ? FileKind::Json : FileKind::Text;
}

void readJsonMaps(MapFile& file, const QJsonValue& root, const QString& layer, LinkedFiles& linked)
{
    if (isLdtk(root))
        readLdtk(file, root, layer, linked);
    else if (isOgmo(root))
        readOgmo(file, root, layer);
    else
        readTiled(file, tiled::parseTmj(root), layer, linked);
}

MapFile readMapsAs(FileKind kind, const QByteArray& bytes, const QString& path, const QString& layer)
{
    MapFile file;
    file.name = usableName(QFileInfo(path).completeBaseName());
    LinkedFiles linked(path);
    try {
        if (bytes.isEmpty())
            throw MapFault("the file is empty");
        switch (kind) {
        case FileKind::World: throw MapFault("this is a whole world, not a map");
        case FileKind::Picture: readPicture(file, bytes); break;
        case FileKind::Tmx: readTiled(file, tiled::parseTmx(decodeText(bytes)), layer, linked); break;
        case FileKind::Json: readJsonMaps(file, parseMapJson(decodeText(bytes)), layer, linked); break;
        case FileKind::MovingAi: readMovingAiMap(file, decodeText(bytes)); break;
        case FileKind::Text: readTextMaps(file, decodeText(bytes)); break;
        }
        if (file.maps.size() == 1 && !file.maps[0].fault.isEmpty())
            throw MapFault(file.maps[0].fault, file.maps[0].line);
    } catch (const MapFault& fault) {
        file = {};
        file.problems = {{Severity::Error, fault.message, fault.line}};
    }
    return file;
}

void requireALayer(const MapFile& file, const QString& wanted)
{
    if (file.layerChoice != LayerChoice::Unclear)
        return;
    const QString cause = wanted.isEmpty() ? "it is not clear which layer holds the walls"
                                           : "no one tile layer is named \"" + wanted + '"';
    throw MapFault(cause + "; name one with `killzone convert --walls LAYER`. The tile layers are \"" +
                   file.layers.join("\", \"") + '"');
}

std::vector<int> chosenMaps(const MapFile& file, std::vector<int> chosen)
{
    const auto count = std::ssize(file.maps);
    if (chosen.empty()) {
        chosen.resize(count);
        std::iota(chosen.begin(), chosen.end(), 0);
    }
    if (chosen.size() > maxLevels)
        throw MapFault(QString("the file holds %1 maps, and a world may have %2 levels; choose some with "
                               "`killzone convert --maps 1-%2`")
                           .arg(count)
                           .arg(maxLevels));
    for (const int index : chosen) {
        if (index < 0 || index >= count)
            throw MapFault(QString("there is no map %1: the file holds %2").arg(index + 1).arg(count));
        const MarkGrid& grid = file.maps[index];
        if (const auto fault = levelSizeFault(grid.width, grid.height); fault && grid.fault.isEmpty())
            throw MapFault(*fault, grid.line);
    }
    return chosen;
}

Problems accountOf(const MapFile& file, const MapChoices& choices, const Meanings& meanings)
{
    Problems notes{{Severity::Note, describeLegend(file, meanings)}};
    if (file.maps.size() > 1)
        notes.push_back({Severity::Note, QString("the file holds %1 maps, and each %2is a level")
                                             .arg(file.maps.size())
                                             .arg(choices.maps.empty() ? "" : "chosen one ")});
    if (choices.layer.isEmpty() && file.layers.size() > 1)
        notes.push_back({Severity::Note, "the walls are read from \"" + file.layer + "\", of the layers \"" +
                                             file.layers.join("\", \"") + '"'});
    if (const QStringList unused = unusedMarks(file, choices.legend); !unused.isEmpty())
        notes.push_back({Severity::Warning,
                         "the legend names \"" + unused.join("\", \"") + "\", which the map does not have"});
    notes.insert(notes.end(), file.problems.begin(), file.problems.end());
    return notes;
}

LoadedWorld worldOfMaps(const MapFile& file, const MapChoices& choices)
{
    requireALayer(file, choices.layer);
    const std::vector<int> chosen = chosenMaps(file, choices.maps);
    const Guess guess = guessLegend(file, choices.legend);
    if (!guess.doubt.isEmpty())
        throw MapFault(guess.doubt + ". At a guess, " + describeLegend(file, guess.meanings) +
                           ". Say what the marks mean with `killzone convert --legend MARK=TERRAIN`",
                       file.maps[0].line);
    World world = worldForMaps(file.name);
    MadeLevels made = makeLevels(world, file, chosen, guess.meanings);
    if (hasErrors(made.problems)) {
        if (!made.levels.empty())
            made.problems.back().message += "; choose among the other maps with `killzone convert --maps`";
        return {.problems = made.problems};
    }
    world.levels = std::move(made.levels);
    ensurePlayerSpawn(world);

    LoadedWorld loaded{.problems = accountOf(file, choices, guess.meanings), .lines = file.lines};
    std::ranges::copy(doubtsAbout(world.levels), std::back_inserter(loaded.problems));
    for (size_t level = 0; level < chosen.size(); ++level) {
        if (const int line = file.maps[chosen[level]].line; line > 0)
            loaded.lines[QString("level[%1].map").arg(level)] = line;
    }
    loaded.world = std::move(world);
    return loaded;
}

LoadedWorld worldOf(const MapFile& file, const MapChoices& choices)
{
    if (hasErrors(file.problems))
        return {.problems = file.problems};
    LoadedWorld loaded;
    try {
        loaded = file.whole ? LoadedWorld{file.whole, file.problems, file.lines} : worldOfMaps(file, choices);
    } catch (const MapFault& fault) {
        return LoadedWorld::failure(fault.message, fault.line);
    }
    // The world reader knows every limit on names and numbers.
    Problems faults = loaded.world ? readWorld(writeWorld(*loaded.world)).problems : Problems();
    if (!hasErrors(faults))
        return loaded;
    for (Problem& fault : faults)
        fault.line = 0;
    assignLines(faults, loaded.lines);
    return {.problems = faults};
}

} // namespace

MapFile readMaps(const QByteArray& bytes, const QString& path, const QString& layer)
{
    return readMapsAs(kindOf(bytes, path), bytes, path, layer);
}

OpenedWorld readWorldOrMap(const QByteArray& bytes, const QString& path, const MapChoices& choices)
{
    const FileKind kind = kindOf(bytes, path);
    const bool isWorld = kind == FileKind::World && !bytes.isEmpty();
    const MapFile file = isWorld ? MapFile() : readMapsAs(kind, bytes, path, choices.layer);
    OpenedWorld opened{isWorld ? readWorld(bytes) : worldOf(file, choices), !file.maps.empty()};
    if (opened.world && !choices.layer.isEmpty() && file.layers.isEmpty())
        opened.problems.push_back(
            {Severity::Note, "this file has no layers, so none was chosen as the walls"});
    if (opened.world && !opened.hasMarks && !(choices.legend.empty() && choices.maps.empty()))
        opened.problems.push_back(
            {Severity::Note, "this is a whole world, so no legend or choice of maps applies"});
    opened.bytes = bytes;
    opened.imported = kind != FileKind::World;
    return opened;
}

OpenedWorld loadWorldOrMap(const QString& pathOrName, const MapChoices& choices)
{
    LoadedWorld file = loadFileBytes(pathOrName);
    if (hasErrors(file.problems))
        return {std::move(file)};
    return readWorldOrMap(file.bytes, QFileInfo(resolveWorldPath(pathOrName)).absoluteFilePath(), choices);
}

OpenedWorld loadAndCheckWorld(const QString& pathOrName, const MapChoices& choices)
{
    OpenedWorld opened = loadWorldOrMap(pathOrName, choices);
    if (opened.world) {
        Problems found = checkWorld(*opened.world);
        assignLines(found, opened.lines);
        opened.problems.insert(opened.problems.end(), found.begin(), found.end());
    }
    return opened;
}

std::optional<std::vector<int>> parseMapNumbers(const QString& text)
{
    static const QRegularExpression range(R"(\A\s*(\d{1,5})\s*(?:(?:-|\.\.)\s*(\d{1,5})\s*)?\z)");
    std::vector<int> indices;
    for (const QString& part : text.split(',')) {
        const QRegularExpressionMatch match = range.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.captured(match.lastCapturedIndex()).toInt();
        if (first < 1 || last < first || indices.size() + last - first >= maxMapsInFile)
            return std::nullopt;
        for (int number = first; number <= last; ++number)
            indices.push_back(number - 1);
    }
    return indices;
}

} // namespace kz
