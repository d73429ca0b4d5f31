#include "engine/sim/event.h"
#include "engine/sim/state_fields.h"
#include "engine/wire/spectator/sections.h"
#include "engine/wire/stream/messages.h"
#include "engine/wire/stream/update.h"
#include "engine/world/art/drawing.h"
#include "engine/world/parameters.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::stream;

/// Makes the browser's and the 6502's constants from the tables that the host itself uses.
namespace constants {
namespace {

using Entries = QList<std::pair<QString, int>>;

struct Group {
    QString name;   ///< Of the JavaScript object. Without one, each entry is a constant by itself.
    QString prefix; ///< Of the C enumerators. A group with a name and no prefix is for spectators only.
    Entries entries;
};

Entries listed(std::span<const Named> table)
{
    Entries entries;
    for (const Named& named : table)
        entries.emplace_back(named.name, named.value);
    return entries;
}

template <typename Rows, typename Name = std::identity>
Entries numbered(const Rows& rows, Name name = {})
{
    Entries entries;
    for (const auto& row : rows)
        entries.emplace_back(std::invoke(name, row), static_cast<int>(entries.size()));
    return entries;
}

template <typename Struct>
Entries tagsOf()
{
    Entries entries;
    const Struct plain;
    FieldsOf<Struct>::each(
        [&](const StateField& field, const auto&) {
            if (field.tag != 0)
                entries.emplace_back(field.name, field.tag);
        },
        plain);
    return entries;
}

Entries scalars()
{
    return {{"protocol version", version},
            {"sequence mask", sequenceMask},
            {"update mark", updateMark},
            {"max inputs per report", maxInputsPerReport},
            {"early fire ms", earlyFireMs},
            {"slots per skip", UpdateWriter::slotsPerSkip},
            {"hop reach", hopReach},
            {"whole figure", wholeFigure},
            {"longest run", longestRun},
            {"shape mask", shapeMask},
            {"passable bit", passableBit},
            {"shielded bit", shieldedBit},
            {"portal tile", portalTile},
            {"tile follows", tileFollows},
            {"keep tile", keepTile},
            {"first world tile", firstWorldTile},
            {"kinds per class", kindsPerClass},
            {"line count", LineCount},
            {"score line count", scoreLineCount},
            {"max line length", stream::maxLineLength},
            {"max string length", maxStringLength},
            {"last piece", lastPiece},
            {"max list length", maxListLength},
            {"sound mask", soundMask},
            {"first figure drawing", firstFigureDrawing},
            {"max figure drawings", maxFigureDrawings},
            {"art frame ms", artFrameMs}};
}

QList<Group> allGroupsOfConstants()
{
    QList<Group> groups{{"", "", scalars()},
                        {"Ability", "Ability", listed(abilityNames)},
                        {"Action", "Action", listed(actionNames)},
                        {"Record", "Record", listed(recordNames)},
                        {"EntityField", "Entity", listed(entityFieldNames)},
                        {"StatusFlag", "Status", listed(statusFlagNames)},
                        {"CounterFlag", "Counter", listed(counterFlagNames)},
                        {"Phase", "Phase", numbered(phaseNames)},
                        {"MatchResult", "Result", listed(matchResultNames)},
                        {"SideFlag", "Side", listed(sideFlagNames)},
                        {"DrawingFlag", "Drawing", listed(drawingFlagNames)},
                        {"LookClass", "Look", listed(lookClassNames)},
                        {"Glyph", "Shape", numbered(glyphNames)},
                        {"ItemShape", "Item", listed(itemShapeNames)},
                        {"Terrain", "Terrain", numbered(allTerrains, &TerrainInfo::name)},
                        {"TileClass", "Class", listed(tileClassNames)},
                        {"Line", "Line", listed(lineNames)},
                        {"Sound", "Sound", listed(soundNames)},
                        {"Section", "", numbered(spectator::sectionNames).mid(1)},
                        {"EventType", "", numbered(eventTypeNames)},
                        {"StateTag", "", tagsOf<GameState>()},
                        {"BodyTag", "", tagsOf<Body>()},
                        {"HoldingTag", "", tagsOf<Holding>()},
                        {"MatchStateTag", "", tagsOf<MatchState>()},
                        {"ItemTag", "", tagsOf<Item>()},
                        {"ShotTag", "", tagsOf<Shot>()},
                        {"FlameTag", "", tagsOf<Flame>()},
                        {"ChangedCellTag", "", tagsOf<ChangedCell>()}};
    const auto keyOf = [](const GroupInfo& info) {
        return *info.key != 0 ? QString(info.key) : QString("world");
    };
    groups << Group{"WorldPart", "", numbered(allGroups, keyOf)};
    for (const GroupInfo& info : allGroups) {
        const QString key = keyOf(info);
        groups << Group{key.left(1).toUpper() + key.mid(1) + "Field", "",
                        numbered(parametersOf(info.group, 2), &Parameter::key)};
    }
    return groups;
}

/// "own shot" and "own_shot" give "OwnShot", and "teams' points" gives "TeamsPoints".
QString capitalised(const QString& words)
{
    QString name;
    for (const QString& word : QString(words).remove('\'').split(QRegularExpression("[ _.]")))
        name += word.left(1).toUpper() + word.mid(1);
    return name;
}

constexpr auto warning =
    "Generated by tests/network/constants_test.cpp: do not edit. See docs/stream-protocol.md.";

QByteArray javaScript()
{
    QString text = QString("// %1\n").arg(warning);
    for (const Group& group : allGroupsOfConstants()) {
        text += group.name.isEmpty() ? "\n" : "\nexport const " + group.name + " = Object.freeze({\n";
        for (const auto& [words, value] : group.entries) {
            const QString name = words.left(1).toLower() + capitalised(words).mid(1);
            text += QString(group.name.isEmpty() ? "export const %1 = %2;\n" : "  %1: %2,\n")
                        .arg(name)
                        .arg(value);
        }
        text += group.name.isEmpty() ? "" : "});\n";
    }
    return text.toUtf8();
}

QByteArray cHeader()
{
    QString text =
        QString("/* %1 */\n#ifndef PROTOCOL_H\n#define PROTOCOL_H\n\n/* clang-format off */").arg(warning);
    for (const Group& group : allGroupsOfConstants()) {
        if (group.prefix.isEmpty() && !group.name.isEmpty())
            continue;
        QStringList lines;
        for (const auto& [words, value] : group.entries)
            lines << QString("    %1%2 = %3").arg(group.prefix, capitalised(words)).arg(value);
        text += "\nenum {\n" + lines.join(",\n") + "\n};\n";
    }
    return (text + "/* clang-format on */\n\n#endif\n").toUtf8();
}

} // namespace
} // namespace constants

class ConstantsTest : public QObject {
    Q_OBJECT

private slots:
    void areCurrent_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("browser") << "resources/web/constants.js" << constants::javaScript();
        QTest::newRow("6502") << "atari-client/src/protocol.h" << constants::cHeader();
    }

    void areCurrent()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, text);
        if (qEnvironmentVariableIsSet("KZ_REWRITE"))
            test::writeAll(test::sourcePath(path), text);
        QVERIFY2(
            test::readAll(test::sourcePath(path)).replace("\r\n", "\n") == text,
            qPrintable(path +
                       " is stale. Rewrite it with: KZ_REWRITE=1 build/bin/tests-network constants_test"));
    }
};

KZ_TEST_SUITE(ConstantsTest)
#include "constants_test.moc"
