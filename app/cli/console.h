#pragma once

#include "app/cli/command_line.h"
#include "engine/world/world.h"

class QJsonObject;

namespace kz::cli {

/// A line of results, flushed. False if nobody is reading any more.
bool printResult(const QString& line);
bool printJson(const QJsonObject& object);
/// Results in columns: the first to the left, the others to the right.
void printTable(const QList<QStringList>& rows);
/// A line for the person, on standard error.
void printMessage(const QString& line);
Status fail(const QString& cause, Status status = Status::Failed);

/// The world, if it has no errors; otherwise they are printed.
std::optional<World> loadPlayableWorld(const QString& pathOrName);

} // namespace kz::cli
