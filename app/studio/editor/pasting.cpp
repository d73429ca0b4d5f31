#include "app/studio/editor/pasting.h"

#include "app/studio/editor/model/clipboard.h"
#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/world_edits.h"
#include "app/studio/legend/legend_dialog.h"
#include "engine/import/levels.h"

#include <numeric>

namespace kz {
namespace {

constexpr const char* pastedLevelName = "Level 1";

void takeUpStamp(EditSession& session, const Stamp& stamp)
{
    session.setSelection({});
    session.setTool(ToolKind::Brush);
    session.pickStamp(stamp);
}

/// A clipping may be one cell wide, which a level may not.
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
        session.document().replace("Add pasted tiles", std::move(world));
        takeUpStamp(session, Stamp(made.levels.front().terrain));
        emit session.notice(accountOfPaste(file, meanings, {}));
        return;
    }
    for (Level& level : made.levels)
        level.terrain = levelTerrainOf(Stamp(level.terrain));
    if (file.maps.size() == 1 && file.maps[0].name == pastedLevelName)
        made.levels[0].name = freeName(world, NameKind::Level, pastedLevelName);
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
    if (const auto copied = ask == AskLegend::Always ? std::nullopt : readCopiedCells(session.world())) {
        if (target == PasteAs::Stamp)
            takeUpStamp(session, copied->stamp);
        else
            session.addLevel("Paste level", levelTerrainOf(copied->stamp));
        if (!copied->remark.isEmpty())
            emit session.notice(copied->remark);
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
    if (ask == AskLegend::IfUnclear && !needsAsking(file, room))
        return pasteMaps(session, file, {}, target);
    if (const auto choices =
            askLegend(parent, {"Paste a Map", "Paste", world, read, {}, room, target == PasteAs::Stamp}))
        pasteMaps(session, read(choices->layer), *choices, target);
}

} // namespace kz
