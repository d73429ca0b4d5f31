#pragma once

#include "engine/world/world.h"

/// The drawings that a world carries.
namespace kz {

inline constexpr int maxDrawings = 512;

/// The index among the world's own.
std::optional<int> findOwnDrawing(const World& world, const QString& name);
/// The nearest to the text that a name may be.
QString drawingNameLike(const QString& text);
/// `wanted`, with a number after it if a drawing, own or bundled, has that name.
QString freeDrawingName(const World& world, const QString& wanted);
/// Why one of the world's drawings cannot have this name, if it cannot.
std::optional<QString> drawingNameFault(const World& world, int index, const QString& name);

/// Every `art` that named it follows.
void renameDrawing(World& world, int index, const QString& name);
/// What named it gets the bundled drawing of that name, or else an automatic one.
void removeDrawing(World& world, int index);

} // namespace kz
