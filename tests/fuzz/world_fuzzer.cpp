#include "engine/world/checks.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/import/tiled/tmx_writer.h"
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
        writeTmx(*smallWorld()),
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
