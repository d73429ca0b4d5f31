#include "engine/world/cells.h"
#include "engine/world/checks/survey.h"

#include <QStringList>

#include <cmath>

namespace kz::checks {
namespace {

constexpr int mostDrawn = 10;

bool noteTerrain(Survey& survey)
{
    const TerrainGrid& terrain = survey.terrain();
    auto hidden = findCell(terrain.bounds(), [&](Cell cell) { return terrain.at(cell) != Terrain::Floor; });
    if (!hidden && !survey.level().portals.empty())
        hidden = survey.level().portals.front().at;
    if (hidden)
        survey.report("stock terrain", Severity::Note,
                      "the original clients draw no terrain or portals, so their players find them by feel",
                      *hidden, "map");
    return hidden.has_value();
}

bool noteSize(Survey& survey)
{
    const TerrainGrid& terrain = survey.terrain();
    if (terrain.width() <= pageWidth && terrain.height() <= pageHeight)
        return false;
    survey.report("stock size", Severity::Note,
                  QString("the original clients show this %1x%2 level one %3x%4 page at a time")
                      .arg(terrain.width())
                      .arg(terrain.height())
                      .arg(pageWidth)
                      .arg(pageHeight),
                  terrain.width() > pageWidth ? Cell{pageWidth, 0} : Cell{0, pageHeight}, "map");
    return true;
}

/// How many mobs start on the page, on average.
double mobsIn(Survey& survey, const Area& screen)
{
    double mobs = 0;
    for (const Spawn& spawn : survey.level().spawns) {
        const Area area = survey.level().areaOf(spawn);
        const int share =
            survey.mobOf(spawn) == nullptr ? 0 : survey.standingCells(Walker::Mob, area.intersected(screen));
        if (share > 0)
            mobs += 1.0 * spawn.count * share / survey.standingCells(Walker::Mob, area);
    }
    return mobs;
}

bool noteCrowd(Survey& survey)
{
    int64_t most = 0;
    Cell place;
    for (int y = 0; y < survey.terrain().height(); y += pageHeight) {
        for (int x = 0; x < survey.terrain().width(); x += pageWidth) {
            if (const int64_t mobs = std::lround(mobsIn(survey, pageAround({x, y}))); mobs > most) {
                most = mobs;
                place = {x, y};
            }
        }
    }
    if (most <= mostDrawn)
        return false;
    survey.report("stock crowd", Severity::Note,
                  QString("about %1 mobs start on the page at %2; the original clients draw only %3 others")
                      .arg(most)
                      .arg(cellText(place))
                      .arg(mostDrawn),
                  place, "map");
    return true;
}

bool noteShapes(Survey& survey)
{
    const std::vector<Spawn>& spawns = survey.level().spawns;
    const auto unusual = std::ranges::find_if(spawns, [&](const Spawn& spawn) {
        const MobType* mob = survey.mobOf(spawn);
        return mob != nullptr && mob->shownGlyph() != Glyph::Goblin && mob->shownGlyph() != Glyph::Hunter;
    });
    if (unusual == spawns.end())
        return false;
    const Area area = survey.level().areaOf(*unusual);
    survey.report("stock shapes", Severity::Note,
                  "the original clients draw every mob as a goblin or a hunter, " + unusual->what +
                      " included",
                  {area.x, area.y}, spawnKey(unusual - spawns.begin(), "what"));
    return true;
}

} // namespace

void noteStockClientLimits(std::vector<Survey>& surveys)
{
    // Each limit is noted once, at the first level that meets it.
    for (const auto note : {noteTerrain, noteSize, noteCrowd, noteShapes}) {
        for (Survey& survey : surveys) {
            if (note(survey))
                break;
        }
    }
}

void noteUnknownMechanics(const World& world, Problems& problems)
{
    const auto note = [&](bool applies, const char* key, const char* cause) {
        if (applies)
            problems.push_back({.severity = Severity::Note, .message = cause, .key = key});
    };
    note(!world.weapons.empty(), "weapon[0]",
         "classic clients and stream clients of version 1 cannot fire, and see no shots or blasts");
    note(!world.items.empty(), "item[0]",
         "classic clients and stream clients of version 1 see items as harmless figures, and not what they "
         "hold; they pick things up by walking");
    note(!world.tiles.empty(), "tile[0]",
         "stream clients of version 1 see each tile as the terrain that it is `like`, and classic clients "
         "see none; both open doors by walking into them");
    note(!world.teams.empty(), "team[0]",
         "classic clients and stream clients of version 1 cannot tell teams apart");
    note(world.match.has_value(), "match",
         "classic clients and stream clients of version 1 show no clock, lives or standings");
}

} // namespace kz::checks
