#include "engine/world/formats/art_tables.h"

#include "engine/world/art/own_drawings.h"
#include "engine/world/formats/parameter_reader.h"
#include "engine/world/words.h"

#include <QRegularExpression>

namespace kz {
namespace {

constexpr QStringView pixelMarks = u".123";

/// Eight rows, however they are indented or spaced out. "0" may stand for ".".
template <typename Grid>
std::optional<Grid> readPixels(TomlSection& section, const char* key)
{
    const auto text = section.text(key);
    if (!text)
        return std::nullopt;
    Grid grid{};
    constexpr qsizetype width = std::tuple_size_v<Grid> / artSide;
    // TOML drops a line end that follows the opening quotes, so count back from the closing ones.
    const toml::source_region& source = section.find(key)->source();
    const qsizetype firstLine = source.end.line - text->count('\n');
    int rows = 0;
    for (qsizetype line = firstLine; const QStringView typed : qTokenize(*text, u'\n')) {
        const auto fail = [&, at = std::max<qsizetype>(line++, source.begin.line)](const QString& cause) {
            section.fail(key, cause, static_cast<int>(at));
            return std::nullopt;
        };
        const QString row = typed.toString().simplified().remove(' ').replace('0', '.');
        if (row.isEmpty())
            continue;
        if (rows == artSide)
            return fail(QString("there are more than %1 rows").arg(artSide));
        for (const char32_t mark : row.left(width).toUcs4()) {
            if (const QString shown = QString::fromUcs4(&mark, 1); !pixelMarks.contains(shown))
                return fail(
                    QString("\"%2\" in row %1 is not a pixel; use . 1 2 or 3").arg(rows + 1).arg(shown));
        }
        if (row.size() != width)
            return fail(
                QString("row %1 has %2 pixels; it must have %3").arg(rows + 1).arg(row.size()).arg(width));
        for (qsizetype x = 0; x < width; ++x)
            grid[rows * width + x] = static_cast<uint8_t>(pixelMarks.indexOf(row[x]));
        ++rows;
    }
    if (rows == artSide)
        return grid;
    section.fail(key, QString("there are %1 rows; there must be %2").arg(rows).arg(artSide));
    return std::nullopt;
}

/// A figure's "." is clear, so it has no colour in the list.
std::optional<ArtPalette> readArtPalette(TomlSection& section, bool isGround)
{
    const toml::node* node = section.find("palette");
    if (node == nullptr && !isGround)
        return std::nullopt;
    static const QRegularExpression hex("\\A#[0-9a-fA-F]{6}\\z");
    ArtPalette palette{};
    const size_t first = isGround ? 0 : 1;
    const toml::array* list = node != nullptr ? node->as_array() : nullptr;
    bool isSound = list != nullptr && list->size() == palette.size() - first;
    for (size_t value = first; isSound && value < palette.size(); ++value) {
        const QString text = QString::fromStdString((*list)[value - first].value_or(std::string()));
        isSound = hex.match(text).hasMatch();
        palette[value] = 0xff000000 | text.mid(1).toUInt(nullptr, 16);
    }
    if (!isSound) {
        section.fail("palette",
                     isGround ? R"(a ground needs a list of four colours like "#6cc24a", for . 1 2 and 3)"
                              : R"(must be a list of three colours like "#6cc24a", for 1 2 and 3; )"
                                "four need `ground = true`");
    }
    return palette;
}

Drawing readDrawing(TomlSection& section)
{
    section.require("name");
    section.require("pixels");
    Drawing drawing{.name = section.name("name").value_or(""),
                    .pixels = readPixels<Pixels>(section, "pixels").value_or(Pixels()),
                    .secondFrame = readPixels<Pixels>(section, "second_frame"),
                    .atari = readPixels<AtariPixels>(section, "atari_whole"),
                    .atariClose = readPixels<Pixels>(section, "atari_close"),
                    .colour = readColour(section, "colour"),
                    .turns = section.flag("turns").value_or(false),
                    .isGround = section.flag("ground").value_or(false)};
    drawing.palette = readArtPalette(section, drawing.isGround);
    if (const auto like = section.choice("like", QStringList(glyphNames.begin(), glyphNames.end())))
        drawing.like = static_cast<Glyph>(*like);
    section.reportUnknownKeys();
    return drawing;
}

AtariSettings readAtari(TomlSection& section)
{
    AtariSettings atari{section.choice("view", {"close", "whole"}) == 1U,
                        section.flag("everyone").value_or(false)};
    if (const toml::node* node = section.find("palette")) {
        AtariPalette& palette = atari.palette.emplace();
        const toml::array* list = node->as_array();
        if (list == nullptr || list->size() != palette.size()) {
            section.fail("palette",
                         "must be five colour bytes, for the background and playfields 0 to 3, like "
                         "[0x00, 0x06, 0x86, 0x0e, 0x36]");
        } else {
            for (size_t index = 0; index < palette.size(); ++index)
                palette[index] = section.number("palette", (*list)[index], 0, UINT8_MAX).value_or(0);
        }
    }
    section.reportUnknownKeys();
    return atari;
}

QString pixelsText(std::span<const uint8_t> grid)
{
    QString text = "'''\n";
    for (size_t at = 0; at < grid.size(); ++at) {
        text += pixelMarks[grid[at]];
        if ((at + 1) % (grid.size() / artSide) == 0)
            text += '\n';
    }
    return text + "'''";
}

WorldTable::Entry flagEntry(const char* key, bool isSet)
{
    return {key, isSet ? "true" : "false", isSet};
}

WorldTable drawingTable(const Drawing& drawing)
{
    WorldTable table{
        "drawing", true, {{"name", tomlString(drawing.name)}, flagEntry("ground", drawing.isGround)}};
    if (drawing.colour)
        table.entries.push_back({"colour", tomlString(colourText(*drawing.colour))});
    if (drawing.palette) {
        QStringList colours;
        for (const uint32_t colour : std::span(*drawing.palette).subspan(drawing.isGround ? 0 : 1))
            colours << tomlString(colourText(colour));
        table.entries.push_back({"palette", '[' + colours.join(", ") + ']'});
    }
    if (drawing.like)
        table.entries.push_back({"like", tomlString(glyphNames[static_cast<size_t>(*drawing.like)])});
    table.entries.push_back(flagEntry("turns", drawing.turns));
    table.entries.push_back({"pixels", pixelsText(drawing.pixels)});
    if (drawing.secondFrame)
        table.entries.push_back({"second_frame", pixelsText(*drawing.secondFrame)});
    if (drawing.atariClose)
        table.entries.push_back({"atari_close", pixelsText(*drawing.atariClose)});
    if (drawing.atari)
        table.entries.push_back({"atari_whole", pixelsText(*drawing.atari)});
    return table;
}

WorldTable atariTable(const AtariSettings& atari)
{
    WorldTable table{"atari",
                     false,
                     {{"view", tomlString(atari.wholeView ? "whole" : "close")},
                      flagEntry("everyone", atari.forEveryone)}};
    if (atari.palette) {
        QStringList bytes;
        for (const int byte : *atari.palette)
            bytes << QString("0x%1").arg(byte, 2, 16, QChar('0'));
        table.entries.push_back({"palette", '[' + bytes.join(", ") + ']'});
    }
    return table;
}

} // namespace

void readArt(TomlSection& root, int format, World& world)
{
    requireFormat(root, "atari", format, 2);
    if (auto section = root.section("atari"))
        world.atari = readAtari(*section);
    requireFormat(root, "drawing", format, 2);
    for (TomlSection& section : root.sections("drawing", maxDrawings)) {
        const int index = static_cast<int>(world.drawings.size());
        const QString& name = world.drawings.emplace_back(readDrawing(section)).name;
        if (const auto fault = name.isEmpty() ? std::nullopt : drawingNameFault(world, index, name))
            section.fail("name", *fault);
    }
}

void addArtTables(WorldTable& root, const World& world)
{
    if (world.atari != AtariSettings())
        root.children.push_back(atariTable(world.atari));
    for (const Drawing& drawing : world.drawings)
        root.children.push_back(drawingTable(drawing));
}

} // namespace kz
