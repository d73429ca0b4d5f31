#pragma once

#include "engine/export/export.h"

class QWidget;

/// The questions that opening and saving ask. Each waits for its answer. Cancel gives `nullopt` or an empty
/// path.
namespace kz {

QString askFileToOpen(QWidget* parent, const QString& folder);
/// The answer ends in the format's extension, and the user has agreed to replace any file of that name.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                       const ExportFormatInfo& format);

std::optional<int> askLevel(QWidget* parent, const World& world);

/// True for Save, false for Discard.
std::optional<bool> askToSave(QWidget* parent, const QString& name);
bool askToReplace(QWidget* parent, const QString& question);

void showProblems(QWidget* parent, const QString& fileName, const Problems& problems);

} // namespace kz
