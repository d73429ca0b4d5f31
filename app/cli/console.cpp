#include "app/cli/console.h"

#include "engine/import/world_or_map.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>

namespace kz::cli {
namespace {

bool writeLine(std::FILE* stream, const QByteArray& line)
{
    const auto size = static_cast<size_t>(line.size());
    return std::fwrite(line.constData(), 1, size, stream) == size && std::fputc('\n', stream) != EOF &&
           std::fflush(stream) == 0;
}

} // namespace

bool printResult(const QString& line)
{
    return writeLine(stdout, line.toUtf8());
}

bool printJson(const QJsonObject& object)
{
    return writeLine(stdout, QJsonDocument(object).toJson(QJsonDocument::Compact));
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : rows) {
        QString line = row.first().leftJustified(widths.first());
        for (qsizetype column = 1; column < row.size(); ++column)
            line += row[column].rightJustified(widths[column] + 3);
        printResult(line);
    }
}

void printMessage(const QString& line)
{
    writeLine(stderr, line.toUtf8());
}

Status fail(const QString& cause, Status status)
{
    printMessage("killzone: " + cause);
    return status;
}

std::optional<World> loadPlayableWorld(const QString& pathOrName)
{
    LoadedWorld loaded = loadAndCheckWorld(pathOrName);
    for (const Problem& problem : loaded.problems) {
        // How a map was read is always told. The checks' findings, which have keys, are `check`'s to give.
        if (problem.severity == Severity::Error || (loaded.imported && problem.key.isEmpty()))
            printMessage(problem.text(pathOrName));
    }
    return hasErrors(loaded.problems) ? std::nullopt : std::move(loaded.world);
}

} // namespace kz::cli
