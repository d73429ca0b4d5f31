#include "engine/balance/tuning/tunable.h"

#include "engine/balance/playtest.h"
#include "engine/world/checks.h"
#include "engine/world/references.h"
#include "engine/world/shown_unit.h"
#include "engine/world/words.h"

#include <cmath>

namespace kz {
namespace {

const Spawn& spawnAt(const World& world, int index)
{
    const auto [level, spawn] = spawnPlace(world, index);
    return world.levels[level].spawns[spawn];
}

/// Reads and writes a number of all the spawns that place the same thing as the one at the index.
template <int Spawn::*number>
Parameter::Field fieldOfLikeSpawns()
{
    constexpr auto greatest = [](const World& world, int index) -> ParameterValue {
        const QString& what = spawnAt(world, index).what;
        int most = 0;
        for (const Level& level : world.levels) {
            for (const Spawn& spawn : level.spawns) {
                if (spawn.what == what && (spawn.respawns || number == &Spawn::count))
                    most = std::max(most, spawn.*number);
            }
        }
        return most;
    };
    constexpr auto scale = [](World& world, int index, const ParameterValue& value) {
        const QString what = spawnAt(world, index).what;
        const int64_t from = std::get<int>(decltype(greatest){}(world, index));
        const int64_t to = std::get<int>(value);
        for (Level& level : world.levels) {
            for (Spawn& spawn : level.spawns) {
                if (spawn.what == what && (spawn.respawns || number == &Spawn::count))
                    spawn.*number = static_cast<int>(from > 0 ? (spawn.*number * to + from / 2) / from : to);
            }
        }
    };
    return {ParameterKind::Number, {}, greatest, scale};
}

const std::array<Parameter, 2>& spawnParameters()
{
    static const std::array<Parameter, 2> parameters{{
        {ParameterGroup::Spawn, "count", "Count", "", "How many each of its spawns places.", 0, maxItems,
         fieldOfLikeSpawns<&Spawn::count>()},
        {ParameterGroup::Spawn, "respawn_ms", "Respawn wait", "ms", "How long its spawns take to replace it.",
         0, maxRespawnMs, fieldOfLikeSpawns<&Spawn::respawnMs>()},
    }};
    return parameters;
}

Tunable tunableFor(const Parameter& parameter, int index, const QString& name)
{
    const QString group = infoOf(parameter.group).key;
    QString key = group + (name.isEmpty() ? "" : "." + name) + "." + parameter.key;
    if (parameter.element)
        key += *parameter.element == 0 ? ".min" : ".max";
    QString part = name.isEmpty() ? capitalised(group) : name;
    if (parameter.group == ParameterGroup::Spawn)
        part += " spawns";
    return {key, part + ": " + parameter.label, &parameter, index};
}

std::vector<Tunable> allTunables(const World& world)
{
    std::vector<Tunable> tunables;
    for (const GroupInfo& group : allGroups) {
        for (int index = 0; group.group != ParameterGroup::Spawn && index < countOf(world, group.group);
             ++index) {
            for (int format = 1; format <= newestWorldFormat; ++format) {
                for (const Parameter& parameter : parametersOf(group.group, format)) {
                    if (parameter.kind() == ParameterKind::Number)
                        tunables.push_back(tunableFor(parameter, index, nameOf(world, group.group, index)));
                }
            }
        }
    }
    QStringList placed;
    int index = 0;
    for (const Level& level : world.levels) {
        for (const Spawn& spawn : level.spawns) {
            if (!spawn.isForPlayers() && !placed.contains(spawn.what)) {
                placed << spawn.what;
                for (const Parameter& parameter : spawnParameters())
                    tunables.push_back(tunableFor(parameter, index, spawn.what));
            }
            ++index;
        }
    }
    return tunables;
}

/// What a fighter weighs besides its bonus, if the tunable is that bonus.
int weightBesides(const World& world, const Tunable& tunable)
{
    if (qstrcmp(tunable.parameter->key, "bonus") != 0)
        return 0;
    switch (tunable.parameter->group) {
    case ParameterGroup::Mob: return world.mobs[tunable.index].health * milli;
    case ParameterGroup::Player: return world.player.health * milli;
    default: return 0;
    }
}

bool bearsOnPlay(const World& world, const Tunable& tunable)
{
    return mayBearOnPlay(world, *tunable.parameter, tunable.index) &&
           (tunable.get(world) != 0 || weightBesides(world, tunable) > 0);
}

} // namespace

bool mayBearOnPlay(const World& world, const Parameter& parameter, int index)
{
    static const QStringList aboutHosting{"tick_rate",    "max_players", "min_players",
                                          "countdown_ms", "results_ms",  "target"};
    const QLatin1String key(parameter.key);
    return index < countOf(world, parameter.group) && !aboutHosting.contains(key) &&
           (key != u"bonus_vs_mobs" || !world.mobs.empty()) && parameter.applies(world, index);
}

void Tunable::set(World& world, int value) const
{
    parameter->set(world, index, value);
    // The other of a pair gives way.
    if (parameter->element) {
        const Parameter& other =
            *findParameter(parameter->group, QString(parameter->key), 1 - *parameter->element);
        const int held = other.get(world, index);
        other.set(world, index, *parameter->element == 0 ? std::max(held, value) : std::min(held, value));
    }
}

QString Tunable::text(int value) const
{
    const ShownUnit unit =
        units == Units::Shown ? shownUnit(*parameter) : ShownUnit{parameter->scale, parameter->unit};
    const bool isJoined = unit.name.isEmpty() || unit.name.startsWith('/') || unit.name == "%";
    return QString::number(unit.shown(value), 'g', 12) + (isJoined ? "" : " ") + unit.name;
}

int Tunable::nearest(double value) const
{
    const double within = std::clamp<double>(value, parameter->minimum, parameter->maximum);
    return static_cast<int>(parameter->odd ? 2 * std::lround((within - 1) / 2) + 1 : std::lround(within));
}

std::vector<Tunable> tunablesOf(const World& world, Units units)
{
    std::vector<Tunable> tunables = allTunables(world);
    std::erase_if(tunables, [&](const Tunable& tunable) { return !bearsOnPlay(world, tunable); });
    for (Tunable& tunable : tunables)
        tunable.units = units;
    return tunables;
}

std::optional<Tunable> findTunable(const World& world, const QString& key, QString& error)
{
    QStringList keys;
    QStringList ofSamePart;
    const QString part = key.left(key.lastIndexOf('.') + 1);
    for (const Tunable& tunable : allTunables(world)) {
        if (tunable.key == key)
            return tunable;
        keys << tunable.key;
        if (!part.isEmpty() && tunable.key.startsWith(part))
            ofSamePart << tunable.key;
    }
    error = "this world has no number called " + key;
    if (const auto near = nearMiss(key, keys))
        error += "; did you mean " + *near + "?";
    else if (!ofSamePart.empty())
        error += "; it has " + ofSamePart.join(", ");
    return std::nullopt;
}

int scaledValue(const World& world, const Tunable& tunable, double factor)
{
    const double value = tunable.get(world);
    const double besides = weightBesides(world, tunable);
    const double unit = tunable.parameter->maximum > milli ? tunable.parameter->scale : 1;
    const double change = std::round(std::abs(value + besides) * (factor - 1) / unit) * unit;
    const double least = tunable.parameter->odd ? 2 : unit;
    const double scaled = value + std::copysign(std::max(std::abs(change), least), factor - 1);
    // At 0 many a number means something else, such as no limit.
    return tunable.nearest(value > 0 && besides == 0 ? std::max(scaled, 1.0) : scaled);
}

TuningRange usualRange(const World& world, const Tunable& tunable)
{
    return {tunable, scaledValue(world, tunable, 1.0 / 3), scaledValue(world, tunable, 3)};
}

bool isPlayable(const World& world, const PlaytestSettings& settings)
{
    return !hasErrors(checkWorld(world)) &&
           (!settings.wholeMatches || obstacleToMatches(world, settings.bots).isEmpty());
}

} // namespace kz
