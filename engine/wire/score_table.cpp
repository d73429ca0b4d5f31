#include "engine/wire/score_table.h"

#include "engine/wire/names.h"

namespace kz {

QByteArray encodeScoreTable(const ScoreTable& table)
{
    ByteWriter writer;
    const auto writeTexts = [&writer](const QStringList& texts) {
        writer.varint(texts.size());
        for (const QString& text : texts)
            writer.text(text);
    };
    writer.u8(scoreTableMark);
    writer.text(table.title);
    writeTexts(table.headings);
    writer.varint(table.rows.size());
    for (const ScoreTable::Row& row : table.rows) {
        writer.varint(std::max(0, row.place));
        writer.text(row.name);
        writeTexts(row.figures);
    }
    return writer.bytes();
}

std::optional<ScoreTable> decodeScoreTable(QByteArrayView payload, Fields* fields)
{
    constexpr int mostColumns = 16;
    constexpr int mostRows = 255;
    ByteReader reader(payload, fields);
    const auto readTexts = [&reader](const char* name) {
        QStringList texts(reader.count("columns", mostColumns));
        std::ranges::generate(texts, [&] { return reader.text(name, maxTextBytes); });
        return texts;
    };
    if (reader.u8("message") != scoreTableMark)
        return std::nullopt;
    reader.explain([] { return "standings"; });
    ScoreTable table{reader.text("title", maxTextBytes), readTexts("heading")};
    table.rows.resize(reader.count("rows", mostRows));
    for (ScoreTable::Row& row : table.rows)
        row = {reader.number("place", INT_MAX), reader.text("name", maxTextBytes), readTexts("figure")};
    return reader.ok() ? std::optional(table) : std::nullopt;
}

} // namespace kz
