#include "engine/import/tiled/tiled_map.h"

#include "engine/world/formats/map_text.h"

#include <QRegularExpression>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

namespace kz::tiled {
namespace {

constexpr int gidBytes = 4;

// Both stop at the end of `out`, and give the number of bytes written, or nothing for damaged data.
std::optional<size_t> inflateZlibOrGzip(const QByteArray& packed, QByteArray& out)
{
    constexpr int eitherHeader = 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    if (inflateInit2(&stream, MAX_WBITS + eitherHeader) != Z_OK)
        return std::nullopt;
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END || stream.avail_out == 0;
    inflateEnd(&stream);
    return whole ? std::optional<size_t>(stream.total_out) : std::nullopt;
}

std::optional<size_t> inflateZstd(const QByteArray& packed, QByteArray& out)
{
    const size_t size = ZSTD_decompress(out.data(), out.size(), packed.constData(), packed.size());
    return ZSTD_isError(size) == 0 ? std::optional(size) : std::nullopt;
}

class ChunkDecoder {
public:
    ChunkDecoder(const Chunk& chunk, QString layerName)
        : m_chunk(&chunk)
        , m_layerName(std::move(layerName))
        , m_cells(static_cast<size_t>(chunk.area.width) * chunk.area.height)
    {}

    std::vector<uint32_t> gids() const
    {
        std::vector<uint32_t> found = m_chunk->gids;
        if (m_chunk->encoding == "csv")
            found = fromCsv();
        else if (m_chunk->encoding == "base64")
            found = fromBase64();
        else if (!m_chunk->encoding.isEmpty())
            fail("the encoding \"" + m_chunk->encoding.left(32) + "\" is unknown");
        const QString wanted = QString("%1x%2 cells").arg(m_chunk->area.width).arg(m_chunk->area.height);
        if (found.size() < m_cells)
            fail(QString("the data is cut short: it has %1 tiles for ").arg(found.size()) + wanted);
        if (found.size() > m_cells)
            fail("the data has more tiles than its " + wanted);
        for (uint32_t& gid : found)
            gid &= ~flipFlags;
        return found;
    }

private:
    [[noreturn]] void fail(const QString& cause) const
    {
        throw MapFault("layer \"" + m_layerName + "\": " + cause, m_chunk->line);
    }

    std::vector<uint32_t> fromCsv() const
    {
        std::vector<uint32_t> found;
        QStringView rest = QStringView(m_chunk->text).trimmed();
        while (!rest.isEmpty() && found.size() <= m_cells) {
            const qsizetype comma = rest.indexOf(',');
            const QStringView value = rest.left(comma < 0 ? rest.size() : comma).trimmed();
            bool isNumber = false;
            const uint32_t gid = value.toUInt(&isNumber);
            if (!isNumber) {
                const auto index = static_cast<int>(found.size());
                fail(QString("cell (%1, %2) holds \"%3\", which is not a tile's number")
                         .arg(m_chunk->area.x + index % m_chunk->area.width)
                         .arg(m_chunk->area.y + index / m_chunk->area.width)
                         .arg(value.left(32).toString().simplified()));
            }
            found.push_back(gid);
            rest = comma < 0 ? QStringView() : rest.sliced(comma + 1);
        }
        return found;
    }

    std::vector<uint32_t> fromBase64() const
    {
        const auto decoded = QByteArray::fromBase64Encoding(
            m_chunk->text.toLatin1().simplified().replace(' ', ""), QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            fail("the base64 data is damaged or cut short");
        const QByteArray bytes = m_chunk->compression.isEmpty() ? *decoded : inflated(*decoded);
        std::vector<uint32_t> found(bytes.size() / gidBytes);
        for (size_t index = 0; index < found.size(); ++index)
            found[index] = qFromLittleEndian<uint32_t>(bytes.constData() + index * gidBytes);
        return found;
    }

    QByteArray inflated(const QByteArray& packed) const
    {
        const QString& method = m_chunk->compression;
        if (method != "zlib" && method != "gzip" && method != "zstd")
            fail("the compression \"" + method.left(32) + "\" is unknown");
        // Room for one tile too many shows an excess without unpacking it.
        QByteArray bytes(static_cast<qsizetype>(m_cells + 1) * gidBytes, 0);
        const auto size = method == "zstd" ? inflateZstd(packed, bytes) : inflateZlibOrGzip(packed, bytes);
        if (!size)
            fail("the " + method + " data is damaged, cut short or of the wrong size");
        return bytes.first(static_cast<qsizetype>(*size));
    }

    const Chunk* m_chunk;
    QString m_layerName;
    size_t m_cells;
};

} // namespace

void checkHeader(const Map& map)
{
    if (!map.orientation.isEmpty() && map.orientation != "orthogonal")
        throw MapFault("this map is " + map.orientation.left(32) + "; only orthogonal maps can be read",
                       map.line);
    if (!map.infinite && (map.width <= 0 || map.height <= 0))
        throw MapFault("the map's `width` and `height` must be whole numbers, from 1 to 255", map.line);
    if (const auto fault = levelSizeFault(map.width, map.height); fault && !map.infinite)
        throw MapFault(*fault, map.line);
}

void addLayer(Map& map, Layer layer, int line)
{
    constexpr int maxChunkSide = 2048;
    constexpr int maxChunkOffset = 1 << 28;
    if (map.layers.size() >= maxLayers)
        throw MapFault(QString("the map has too many layers; the limit is %1").arg(maxLayers), line);
    for (const Chunk& chunk : layer.chunks) {
        const Area& area = chunk.area;
        if (area.isEmpty() || std::max(area.width, area.height) > maxChunkSide ||
            std::max(area.x, area.y) > maxChunkOffset || std::min(area.x, area.y) < -maxChunkOffset)
            throw MapFault("layer \"" + layer.name + "\": a chunk is empty, too large or too far out",
                           chunk.line);
    }
    map.layers.push_back(std::move(layer));
}

std::vector<uint32_t> gidsOf(const Chunk& chunk, const QString& layerName)
{
    return ChunkDecoder(chunk, layerName).gids();
}

bool saysSolid(const Properties& properties)
{
    static const QRegularExpression name(
        R"((?i)\A(is_?|ge_)?(collides?|collidable|collisions?|collider|solid|blocked|wall|obstacle|impassable)\z)");
    for (const auto [key, value] : properties.asKeyValueRange()) {
        if (key.contains(name) && value != "0" && value.compare("false", Qt::CaseInsensitive) != 0)
            return true;
    }
    return false;
}

Layers layersOfKind(const Map& map, Layer::Kind kind)
{
    Layers found;
    for (const Layer& layer : map.layers) {
        if (layer.kind == kind)
            found.push_back(&layer);
    }
    return found;
}

Area usedArea(const Layers& layers, int line)
{
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    for (const Layer* layer : layers) {
        forEachTile(*layer, [&](Cell cell, uint32_t) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        });
    }
    if (least.x > most.x)
        throw MapFault("there are no tiles to make a level of", line);
    const Area area{least.x, least.y, std::max(minLevelWidth, most.x - least.x + 1), most.y - least.y + 1};
    if (const auto fault = levelSizeFault(area.width, area.height))
        throw MapFault(*fault, line);
    return area;
}

} // namespace kz::tiled
