#include "app/cli/map_options.h"

namespace kz::cli {

void addMapOptions(Command& command, MapChoices& choices)
{
    QStringList names;
    for (const Meaning& meaning : meaningsFor({}))
        names << meaning.name.toLower();
    const QString terrains = names.join(", ");

    const auto takeMark = [&choices, terrains](const QString& entry) {
        const qsizetype equals = entry.lastIndexOf('=');
        const auto meaning = findMeaning(entry.mid(equals + 1).trimmed());
        if (equals < 0 || !meaning)
            return "must be a mark, \"=\" and one of " + terrains + "; not \"" + entry + '"';
        const QString mark = entry.left(equals).trimmed();
        choices.legend[mark.isEmpty() ? emptyMark.toString() : mark] = *meaning;
        return QString();
    };
    const auto takeMaps = [&choices](const QString& numbers) {
        choices.maps = parseMapNumbers(numbers).value_or(std::vector<int>());
        return choices.maps.empty() ? "must be numbers from 1, such as 1-20,35; not \"" + numbers + '"'
                                    : QString();
    };
    command.text("--walls", "LAYER", choices.layer, "The Tiled, LDtk or Ogmo layer that holds the walls");
    command.repeated(
        "--legend", "MARK=TERRAIN", takeMark,
        qPrintable("What a map's character, number, tile id or colour means: " + terrains +
                   ". The MARK `empty` is a blank cell, and `others` is every mark not named. Repeatable"));
    command.custom("--maps", "LIST", takeMaps, "Which maps of a collection become levels, such as 1-20,35");
}

} // namespace kz::cli
