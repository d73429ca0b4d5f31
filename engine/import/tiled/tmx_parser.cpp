#include "engine/import/tiled/tiled_map.h"

#include <QXmlStreamReader>

namespace kz::tiled {
namespace {

constexpr const char* cutShort = "the file is cut short: it ends before its </map>";

class TmxParser {
public:
    explicit TmxParser(const QString& text)
        : m_hasEnd(text.lastIndexOf("</map") >= 0)
        , m_lastLine(static_cast<int>(text.count('\n')) + 1)
    {
        // XML allows nothing before its declaration, but a paste or an editor often leaves blank lines there.
        const qsizetype start = std::max<qsizetype>(0, text.indexOf('<'));
        m_linesSkipped = static_cast<int>(QStringView(text).first(start).count('\n'));
        m_xml.addData(text.sliced(start));
    }

    Map parse()
    {
        if (nextChild() && !is("map"))
            throw MapFault("this XML holds a <" + m_xml.name().left(32).toString() + ">, not a Tiled <map>",
                           line());
        m_map = {line(),
                 text("orientation"),
                 whole("width"),
                 whole("height"),
                 {number("tilewidth"), number("tileheight")},
                 whole("infinite") != 0};
        checkHeader(m_map);
        // Said now, because parsing a long file to its end takes a while.
        if (!m_hasEnd)
            throw MapFault(cutShort, m_lastLine);
        readLayers({});
        return std::move(m_map);
    }

    void parseTileset(uint32_t firstGid, Map& map)
    {
        if (!nextChild() || !is("tileset"))
            throw MapFault("this XML is not a tileset", line());
        readTileset(firstGid, map);
    }

private:
    int line() const { return m_linesSkipped + static_cast<int>(m_xml.lineNumber()); }
    bool is(const char* name) const { return m_xml.name() == QLatin1String(name); }
    QString text(const char* name) const { return m_xml.attributes().value(QLatin1String(name)).toString(); }
    int whole(const char* name) const { return text(name).toInt(); }
    double number(const char* name) const { return text(name).toDouble(); }
    QString type() const { return text("type").isEmpty() ? text("class") : text("type"); }

    void checkSyntax() const
    {
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            throw MapFault(cutShort, line());
        if (m_xml.hasError())
            throw MapFault("the XML is damaged: " + m_xml.errorString(), line());
    }

    bool nextChild()
    {
        const bool found = m_xml.readNextStartElement();
        checkSyntax();
        return found;
    }

    /// The children of the map or of a group; `parent` says which.
    void readLayers(const Layer& parent)
    {
        while (nextChild()) {
            Layer layer = parent;
            layer.name = text("name");
            layer.offset += QPointF(number("offsetx"), number("offsety"));
            if (is("group")) {
                if (layer.groups.size() >= maxGroupDepth)
                    throw MapFault("the groups are nested too deeply", line());
                layer.topGroup = layer.groups.isEmpty() ? m_topGroups++ : layer.topGroup;
                layer.groups << layer.name;
                readLayers(layer);
            } else if (is("layer") || is("objectgroup") || is("imagelayer")) {
                readLayer(layer);
            } else if (is("tileset")) {
                readTileset(text("firstgid").toUInt(), m_map);
            } else if (is("properties") && parent.groups.isEmpty()) {
                m_map.properties = readProperties();
            } else {
                m_xml.skipCurrentElement();
            }
        }
    }

    void readLayer(Layer layer)
    {
        if (!is("layer"))
            layer.kind = is("objectgroup") ? Layer::Kind::Objects : Layer::Kind::Image;
        while (nextChild()) {
            if (is("data"))
                readTiles(layer,
                          {{0, 0, m_map.width, m_map.height}, line(), text("encoding"), text("compression")},
                          m_map.infinite);
            else if (is("object"))
                layer.objects.push_back(readObject(layer.offset));
            else
                m_xml.skipCurrentElement();
        }
        addLayer(m_map, std::move(layer), line());
    }

    void readTiles(Layer& layer, Chunk chunk, bool holdsChunks)
    {
        while (m_xml.readNext() != QXmlStreamReader::EndElement) {
            checkSyntax();
            if (m_xml.isCharacters() && !chunk.encoding.isEmpty()) {
                chunk.text += m_xml.text();
            } else if (m_xml.isStartElement() && is("chunk") && holdsChunks) {
                const Area area{whole("x"), whole("y"), whole("width"), whole("height")};
                readTiles(layer, {area, line(), chunk.encoding, chunk.compression}, false);
            } else if (m_xml.isStartElement()) {
                if (is("tile"))
                    chunk.gids.push_back(readGid());
                if (std::ssize(chunk.gids) > int64_t{chunk.area.width} * chunk.area.height)
                    throw MapFault("layer \"" + layer.name + "\": the data has more tiles than cells",
                                   line());
                m_xml.skipCurrentElement();
            }
        }
        const bool hasTiles = !chunk.gids.empty() || !chunk.text.trimmed().isEmpty();
        if (!holdsChunks || hasTiles)
            layer.chunks.push_back(std::move(chunk));
    }

    uint32_t readGid() const
    {
        const QString written = text("gid");
        bool isNumber = false;
        const uint32_t gid = written.toUInt(&isNumber);
        if (!isNumber && !written.isEmpty())
            throw MapFault("the gid \"" + written.left(32) + "\" is not a tile's number", line());
        return gid;
    }

    Object readObject(QPointF offset)
    {
        Object object{whole("id"),
                      line(),
                      text("name"),
                      type(),
                      offset + QPointF(number("x"), number("y")),
                      {number("width"), number("height")},
                      number("rotation"),
                      readGid() & ~flipFlags};
        while (nextChild()) {
            if (is("properties")) {
                object.properties = readProperties();
                continue;
            }
            if (is("ellipse"))
                object.shape = Object::Shape::Ellipse;
            else if (is("polygon") || is("polyline"))
                object.shape = is("polygon") ? Object::Shape::Polygon : Object::Shape::Polyline;
            for (const QString& pair : text("points").split(' ', Qt::SkipEmptyParts))
                object.points << QPointF(pair.section(',', 0, 0).toDouble(), pair.section(',', 1).toDouble());
            m_xml.skipCurrentElement();
        }
        return object;
    }

    void readTileset(uint32_t firstGid, Map& map)
    {
        map.tilesets[firstGid] = {text("source"), text("objectalignment")};
        while (nextChild()) {
            if (is("tile"))
                readTile(firstGid + text("id").toUInt(), map);
            else
                m_xml.skipCurrentElement();
        }
    }

    void readTile(uint32_t gid, Map& map)
    {
        map.tileTypes[gid] = type();
        while (nextChild()) {
            if (is("properties")) {
                map.tileProperties[gid] = readProperties();
                continue;
            }
            const bool holdsShapes = is("objectgroup");
            while (nextChild()) {
                if (holdsShapes && is("object"))
                    map.shapedTiles.insert(gid);
                m_xml.skipCurrentElement();
            }
        }
    }

    Properties readProperties()
    {
        Properties properties;
        while (nextChild()) {
            const QString name = text("name");
            const QString value = text("value");
            const QString content = m_xml.readElementText(QXmlStreamReader::SkipChildElements);
            properties[name] = value.isEmpty() ? content : value;
        }
        return properties;
    }

    QXmlStreamReader m_xml;
    bool m_hasEnd;
    int m_lastLine;
    int m_linesSkipped = 0;
    int m_topGroups = 0;
    Map m_map;
};

} // namespace

Map parseTmx(const QString& text)
{
    return TmxParser(text).parse();
}

void parseTsx(const QString& text, uint32_t firstGid, Map& map)
{
    TmxParser(text).parseTileset(firstGid, map);
}

} // namespace kz::tiled
