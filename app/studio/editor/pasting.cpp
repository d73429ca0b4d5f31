#include "app/studio/editor/pasting.h"

#include "app/studio/editor/model/clipboard.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/needed_parts.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/legend/legend_dialog.h"
#include "engine/import/levels.h"

#include <numeric>

namespace kz {
namespace {

constexpr const char* pastedLevelName = "Level 1";

/// Terrain alone becomes the brush's stamp. With objects, it follows the pointer until it is put down.
/// Returns what there is to say.
QString takeUp(EditSession& session, Clipping clipping)
{
    if (clipping.hasObjects()) {
        session.hold(std::move(clipping));
        return "Click to put it down. X and Y flip it, Z rotates it, and Escape lets it go. ";
    }
    World world = session.world();
    const Placement brought = bringNeededParts(world, clipping);
    if (!brought.fault.isEmpty()) {
        emit session.refused(brought.fault);
        return {};
    }
    session.document().replace("Add pasted tiles", std::move(world));
    session.setGroup({});
    session.setTool(ToolKind::Brush);
    session.pickStamp(clipping.terrain);
    return brought.remark;
}

/// Returns what there is to say.
QString pasteAsLevel(EditSession& session, const Clipping& clipping)
{
    World world = session.world();
    const int index = session.levelIndex() + 1;
    const TerrainGrid floor(std::max(minLevelWidth, clipping.bounds().width), clipping.bounds().height);
    world.levels.insert(world.levels.begin() + index, {freeLevelName(world, pastedLevelName), floor});
    const Placement placed = place(world, index, clipping, {});
    if (!placed.fault.isEmpty()) {
        emit session.refused(placed.fault);
        return {};
    }
    session.document().replace("Paste level", std::move(world));
    session.setLevel(index);
    return placed.remark;
}

/// A map may be one cell wide, which a level may not.
TerrainGrid levelTerrainOf(const Stamp& stamp)
{
    TerrainGrid terrain(std::max(minLevelWidth, stamp.bounds().width), stamp.bounds().height);
    stamp.pressOnto(terrain);
    return terrain;
}

/// Rows copied from a world's file have its tiles' marks. Without its walls, an X is more likely a wall.
MapFile readPastedMaps(const World& world, const QByteArray& bytes, const QString& layer)
{
    MapFile file = readMaps(bytes, pastedLevelName, layer);
    const bool hasOurWalls = std::ranges::count(file.marks, QString("#"), &Mark::text) > 0;
    for (Mark& mark : file.marks) {
        const bool isFree = !mark.stated && (hasOurWalls || mark.look == Mark::Look::Unknown);
        for (const TileType& tile : world.tiles) {
            if (isFree && mark.text == QString::fromUcs4(&tile.mark, 1))
                mark.stated = {Meaning::Kind::Tile, tile.name};
        }
    }
    return file;
}

/// True if a mark of unknown meaning, perhaps a start or a prize, would be lost in the floor.
bool hasStrayMarks(const MapFile& file)
{
    const Meanings meanings = guessLegend(file).meanings;
    std::vector<MarkId> floors = marksByCount(countMarks(file));
    std::erase_if(floors, [&](MarkId id) { return meanings[id] != Meaning{}; });
    return floors.size() > 1 && std::any_of(floors.begin() + 1, floors.end(), [&](MarkId id) {
               return !file.marks[id].stated && file.marks[id].look == Mark::Look::Unknown;
           });
}

QString accountOfPaste(const MapFile& file, const Meanings& meanings, const Problems& doubts)
{
    QStringList parts;
    for (const Problems& problems : {doubts, file.problems}) {
        for (const Problem& problem : problems)
            parts << problem.message;
    }
    return "Pasted: " + (parts << describeLegend(file, meanings)).join("; ") + '.';
}

void pasteMaps(EditSession& session, const MapFile& file, MapChoices choices, PasteAs target)
{
    if (choices.maps.empty()) {
        choices.maps.resize(file.maps.size());
        std::iota(choices.maps.begin(), choices.maps.end(), 0);
    }
    const Meanings meanings = guessLegend(file, choices.legend).meanings;
    World world = session.world();
    MadeLevels made = makeLevels(world, file, choices.maps, meanings);
    if (hasErrors(made.problems)) {
        emit session.refused("Cannot paste: " + made.problems.front().message + '.');
        return;
    }
    if (target == PasteAs::Stamp) {
        const QString remark = takeUp(session, clip(world, made.levels.front()));
        emit session.notice(remark + accountOfPaste(file, meanings, {}));
        return;
    }
    for (Level& level : made.levels)
        level.terrain = levelTerrainOf(Stamp(level.terrain));
    if (file.maps.size() == 1 && file.maps[0].name == pastedLevelName)
        made.levels[0].name = freeLevelName(world, pastedLevelName);
    const int index = session.levelIndex() + 1;
    world.levels.insert(world.levels.begin() + index, made.levels.begin(), made.levels.end());
    session.document().replace("Paste level", std::move(world));
    session.setLevel(index);
    emit session.notice(accountOfPaste(file, meanings, doubtsAbout(made.levels)));
}

} // namespace

void paste(EditSession& session, QWidget* parent, PasteAs target, AskLegend ask)
{
    const int room =
        target == PasteAs::Stamp ? 1 : maxLevels - static_cast<int>(session.world().levels.size());
    if (room < 1) {
        emit session.refused(QString("A world can have at most %1 levels.").arg(maxLevels));
        return;
    }
    if (const auto copied = ask == AskLegend::Always ? std::nullopt : copiedClipping()) {
        emit session.notice(target == PasteAs::Stamp ? takeUp(session, *copied)
                                                     : pasteAsLevel(session, *copied));
        return;
    }

    // The document may be reloaded while the dialog is open.
    const World world = session.world();
    const QByteArray bytes = foreignClipboardBytes();
    const auto read = [&](const QString& layer) { return readPastedMaps(world, bytes, layer); };
    const MapFile file = read({});
    if (bytes.isEmpty()) {
        emit session.refused("There is no map on the clipboard. Copy rows of marks such as # and . first.");
        return;
    }
    if (file.maps.empty()) {
        const QString cause =
            file.whole ? "it is a whole world, which can be opened" : file.problems.at(0).message;
        emit session.refused("There is no map to paste: " + cause + '.');
        return;
    }
    const bool isClear = !needsAsking(file, room) && (target == PasteAs::Levels || !hasStrayMarks(file));
    if (ask == AskLegend::IfUnclear && isClear)
        return pasteMaps(session, file, {}, target);
    if (const auto choices = askLegend(parent, {"Paste a Map", "Paste", world, read, {}, room}))
        pasteMaps(session, read(choices->layer), *choices, target);
}

} // namespace kz
