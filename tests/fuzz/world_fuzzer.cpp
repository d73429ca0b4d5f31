#include "engine/import/tiled/tmx_writer.h"
#include "engine/import/world_or_map.h"
#include "engine/world/checks.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

QByteArrayList seeds()
{
    const auto tmx = [](const QByteArray& layers) {
        return R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">)" +
               layers + "</map>";
    };
    const auto walls = [](const QByteArray& data) {
        return R"(<layer name="walls" width="2" height="1"><data )" + data + "</data></layer>";
    };
    const QByteArray cells = QByteArray::fromHex("0000000001000000");
    const QByteArray formatTwo = R"(format = 2
about = "Win"
team = [{name = "Red", colour = "#ff0000"}]
weapon = [{name = "Bomb", speed = 0, blast = 1, ammo = "Key"}]
item = [{name = "Key", carry = 1, points = 1, on_death = "kept", weapon = "Bomb"}]
mob = [{name = "Nest", behaviour = "hunt", breeds = {what = "Nest", most = 1}, drops = [{what = "Key"}]}]
[player]
lives = 1
trail.tile = "x"
trail.length = 1
[match]
points = 2
last_standing = true
[[tile]]
name = "Door"
mark = "D"
like = "wall"
takes = "Key"
opens = "Door"
[[tile]]
name = "x"
mark = "x"
health = 1
opens = "water"
becomes = "Door"
[[tile.drops]]
what = "Key"
chance = 0.5
[[level]]
map = '..D.~x.'
spawn = [{what = "player", team = "Red", area = [0, 0, 1, 1]}, {what = "Key", respawn = false}, {what = "Nest"}]
[atari]
view = "whole"
palette = [0, 6, 0x0e, 0x86, 0x36]
[[drawing]]
name = "nest"
ground = true
palette = ["#000000", "#404040", "#808080", "#ffffff"]
pixels = "........\n.111111.\n.122221.\n.123321.\n.123321.\n.122221.\n.111111.\n........"
atari_whole = "....\n.11.\n.22.\n.33.\n.33.\n.22.\n.11.\n...."
)";
    return {
        smallWorldText(),
        "; a caption\r\n#..~\r\n%_.\r\n",
        "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n",
        tmx(walls(R"(encoding="csv">0,1)") +
            R"(<objectgroup><object name="player" type="spawn" x="0" y="0" width="8" height="8"><properties>)"
            R"(<property name="count" value="1"/></properties><polyline points="0,0 8,0"/></object></objectgroup>)"),
        tmx("<group>" + walls(R"(encoding="base64">)" + cells.toBase64()) + "</group>"),
        tmx(walls(R"(encoding="base64" compression="zlib">)" + qCompress(cells).mid(4).toBase64())),
        tmx(walls(R"(><chunk x="-2" y="0" width="2" height="1"><tile/><tile gid="1"/></chunk>)")),
        QByteArray(
            R"({"width":2,"height":1,"tilewidth":8,"tileheight":8,"orientation":"orthogonal","layers":[)"
            R"({"type":"tilelayer","name":"walls","width":2,"height":1,"data":[0,1]},)"
            R"({"type":"objectgroup","objects":[{"name":"player","type":"spawn","x":0,"y":0,"width":8,"height":8}]}]})"),
        tmx(R"(<tileset firstgid="1" objectalignment="top"><tile id="0"><properties><property name="collides")"
            R"( value="true"/></properties></tile></tileset><group offsetx="4"><objectgroup name="collision">)"
            R"(<object width="8" height="8" rotation="45"><ellipse/></object><object gid="1"/></objectgroup></group>)"),
        writeTmx(*smallWorld()),
        "3,3\n1,1,1,\n1,\"0\",-1,\n1,1,1,\n",
        "> X X X X\n> X     X\n",
        "; 1\n+-+\n| |\n+-+\nTitle: One\n\n###\n#@#\n",
        "map = [\n'#.#',\n'###']\n",
        "[[1,0],[1,1]]",
        "map = '''#.#\n###'''\n",
        "10 DATA 1,1,1\n20 DATA 1,\"a,b\",1\n",
        QByteArray(
            R"({"defs":{"layers":[{"identifier":"A","intGridValues":[{"value":1,"identifier":"water"}]}]},)"
            R"("levels":[{"identifier":"L","layerInstances":[{"__identifier":"A","__type":"IntGrid","__cWid":2,)"
            R"("__cHei":1,"__gridSize":8,"intGridCsv":[0,1],"entityInstances":[{"__identifier":"Player","px":[0,0]}]}]}]})"),
        QByteArray(
            R"({"ogmoVersion":"3.4.0","layers":[{"name":"A","gridCellsX":2,"gridCellsY":1,"gridCellWidth":8,)"
            R"("data2D":[[-1,0]],"entities":[{"name":"player","x":0,"y":0}]}]})"),
        "P1\n4 2\n1 1 0 0\n1 1 0 0\n",
        "P3\n2 1\n255\n0 0 0 255 0 0\n",
        formatTwo,
        writeTmx(readWorld(formatTwo).world.value_or(*smallWorld())),
    };
}

void tryInput(const QByteArray& input)
{
    const LoadedWorld loaded = readWorldOrMap(input, "map.txt");
    require(loaded.world || hasErrors(loaded.problems), "a refusal says why");
    if (!loaded.world)
        return;
    checkWorld(*loaded.world);
    require(readWorld(writeWorld(*loaded.world)).world == loaded.world,
            "a world reads back as it was written");
    World edited = *loaded.world;
    edited.rules.maxPlayers = 7;
    require(readWorld(rewriteWorld(input, edited)).world == edited, "an edited file reads back");
}

} // namespace kz::fuzz
