#pragma once

#include "engine/sim/game.h"
#include "engine/sim/standings.h"
#include "engine/world/formats/world_reader.h"
#include "tests/support/worlds.h"

#include <QByteArrayList>

namespace kz::test {

/// A format 2 world of one level. `tables` come before it, and `spawns` after.
inline World gameWorld(const QByteArrayList& rows, const QByteArray& tables, const QByteArray& spawns = {})
{
    LoadedWorld loaded = readWorld("format = 2\nabout = 'A test'\n" + tables + "\n[[level]]\nmap = '''\n" +
                                   rows.join('\n') + "'''\n" + spawns);
    if (!loaded.world)
        qFatal("%s", qPrintable(loaded.problems.front().text("the test's world")));
    return std::move(*loaded.world);
}

inline QByteArray spawnAt(const QByteArray& what, int x, int y = 0, const QByteArray& keys = {})
{
    return "[[level.spawn]]\nwhat = '" + what + "'\narea = [" + QByteArray::number(x) + ',' +
           QByteArray::number(y) + ",1,1]\n" + keys + '\n';
}

/// A game that a test steers, and the events that it has had.
class Play {
public:
    explicit Play(const World& world, uint64_t seed = 1) : game(shared(world), seed) {}

    Game game;
    std::vector<Event> events;

    const Entity& operator[](EntityId id) const { return game.entity(id); }
    const MatchState& match() const { return game.state().match; }
    QString tileAt(int x, int y = 0) const
    {
        return game.world().tileName(game.board().terrain(0).tileAt({x, y}).id);
    }
    int held(EntityId id, const QString& item) const
    {
        return game.entity(id).held(*game.world().findItem(item));
    }

    EntityId join() { return apply(input::Join{QString("p%1").arg(game.board().playerCount() + 1)}).player; }
    EntityId joinAt(int x, int y = 0, Direction facing = Direction::Right)
    {
        const EntityId id = join();
        put(id, x, y, facing);
        return id;
    }

    /// Going through a whole state also shows that the board keeps nothing that the state lacks.
    void put(EntityId id, int x, int y = 0, Direction facing = Direction::Right)
    {
        GameState state = game.state();
        state.entities[id].cell = {x, y};
        state.entities[id].facing = state.entities[id].heading = facing;
        game = Game(std::move(state));
    }

    Outcome apply(const Input& input)
    {
        const Outcome outcome = game.apply(input);
        noteEvents();
        return outcome;
    }

    /// A letter for each step: u, d, l or r.
    void walk(EntityId id, std::string_view steps)
    {
        for (const char step : steps)
            apply(input::Move{id, allDirections[std::string_view("udlr").find(step)]});
    }

    bool fire(EntityId id) { return apply(input::Fire{id}).accepted; }
    bool respawn(EntityId id) { return apply(input::Respawn{id}).accepted; }

    void pass(int ms)
    {
        for (const GameTime end = game.state().time + milliseconds(ms); game.state().time < end;)
            game.tick();
        noteEvents();
    }

    QStringList said(EventType type) const
    {
        QStringList lines;
        for (const Event& event : events) {
            if (event.type == type)
                lines << event.describe();
        }
        return lines;
    }

    /// "Key 3,0", sorted.
    QStringList lying() const
    {
        QStringList items;
        for (const Item& item : game.state().items) {
            if (item.isLying())
                items << QString("%1 %2,%3")
                             .arg(game.world().items[item.type].name)
                             .arg(item.cell.x)
                             .arg(item.cell.y);
        }
        items.sort();
        return items;
    }

    int livingMobs(const QString& type) const
    {
        return static_cast<int>(std::ranges::count_if(game.state().entities, [&](const Entity& entity) {
            return entity.alive && entity.mobType() == game.world().findMob(type);
        }));
    }

private:
    void noteEvents() { std::ranges::move(game.takeEvents(), std::back_inserter(events)); }
};

/// Tables that several suites use.
inline const QByteArray deadlyPit = "[[tile]]\nname = 'Pit'\nmark = 'O'\ndamage = 10000\n";
inline const QByteArray redAndBlue = "[[team]]\nname = 'Red'\n[[team]]\nname = 'Blue'\n";

} // namespace kz::test
