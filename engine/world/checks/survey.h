#pragma once

#include "engine/world/parameters.h"
#include "engine/world/problem.h"
#include "engine/world/regions.h"

#include <QStringList>

namespace kz::checks {

/// How many problems of one kind are listed for a level.
inline constexpr int mostOfAKind = 5;

QString cellText(Cell cell);

/// "; did you mean ...?", or nothing.
QString slipHint(const QString& name, const QStringList& known);

struct PartKey {
    ParameterGroup group;
    int index;
    const char* key;
};

/// A problem with one key, which starts with the name of the part that has it.
Problem problemOf(const World& world, Severity severity, const PartKey& where, const QString& cause);

/// Whether players can be on different sides.
bool hasRivals(const World& world);

struct Start {
    int level = 0;
    std::vector<Area> areas; ///< With none, players start anywhere on the level.
};

/// Where the players of a team appear: on the first level that has a spawn for them.
Start startOf(const World& world, const QString& team);
/// The teams' names, or one empty name.
QStringList sidesOf(const World& world);

class Explorer;

/// One level as the checks see it: what is costly to work out is worked out once, when first wanted.
class Survey {
public:
    Survey(const World& world, int index, Problems& problems);

    const World& world() const { return *m_world; }
    const Level& level() const { return m_world->levels[m_index]; }
    const TerrainGrid& terrain() const { return level().terrain; }
    int index() const { return m_index; }

    /// The spawn's kind of mob; null for players, for items and for a name that dangles.
    const MobType* mobOf(const Spawn& spawn) const;
    const Regions& mobRegions();
    /// How many cells of the area, which lies on the level, the walker can stand on. Constant time.
    int standingCells(Walker walker, const Area& area);

    /// `key` is relative to the level. Past the first few of one `kind`, problems are only counted.
    void report(const char* kind, Severity severity, const QString& cause, Cell cell, const QString& key);
    /// Call last: says how many problems of each kind were left out.
    void reportOmissions();

private:
    struct Tally {
        const char* kind;
        int count = 0;
        size_t lastListed = 0;
    };

    const World* m_world;
    int m_index;
    Problems* m_problems;
    std::optional<Regions> m_mobRegions;
    std::array<std::vector<int>, 2> m_roomSums; ///< A summed-area table for each Walker.
    std::vector<Tally> m_tallies;
};

/// "spawn[2].area"
QString spawnKey(size_t index, const char* key);

void checkNames(const World& world, Problems& problems);
void checkArt(const World& world, Problems& problems);
void checkSpawns(Survey& survey);
void checkSight(Survey& survey);
void checkPortals(Survey& survey);
void checkArrivals(std::vector<Survey>& surveys);
void checkSettings(const World& world, Problems& problems);
void checkShelter(std::vector<Survey>& surveys);
/// Explores from every start. False if there is none.
bool checkReach(std::vector<Survey>& surveys, Explorer& explorer);
void checkGoals(const World& world, Explorer& explorer, Problems& problems);
void noteUnknownMechanics(const World& world, Problems& problems);
void noteStockClientLimits(std::vector<Survey>& surveys);

} // namespace kz::checks
