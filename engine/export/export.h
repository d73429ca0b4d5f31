#pragma once

#include "engine/world/problem.h"
#include "engine/world/world.h"

namespace kz {

enum class ExportFormat : uint8_t { World, Tmx, Text, MovingAi, Png };

struct ExportFormatInfo {
    ExportFormat format;
    const char* suffix;
    const char* name;
    bool holdsAllLevels;
};

inline constexpr std::array<ExportFormatInfo, 5> allExportFormats{{
    {ExportFormat::World, "kzworld", "KillZone world", true},
    {ExportFormat::Tmx, "tmx", "Tiled map", true},
    {ExportFormat::Text, "txt", "Text map", false},
    {ExportFormat::MovingAi, "map", "Moving AI map", false},
    {ExportFormat::Png, "png", "PNG picture", false},
}};

/// By the path's extension, in any case; null for an unknown one.
const ExportFormatInfo* exportFormatOf(const QString& path);
/// ".kzworld, .tmx, ..."
QString exportSuffixes();

/// Writes the world, or its level `level` if the format holds only one. Returns an error if nothing was
/// written, and otherwise notes on what the format left out. A .kzworld keeps the comments of `source`, if
/// that is one.
[[nodiscard]] Problems exportWorld(const World& world, int level, const QString& path,
                                   const QByteArray& source = {});

} // namespace kz
