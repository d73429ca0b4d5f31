#include "engine/world/art/own_drawings.h"

#include "engine/world/references.h"
#include "engine/world/unused_name.h"
#include "engine/world/words.h"

namespace kz {

std::optional<int> findOwnDrawing(const World& world, const QString& name)
{
    const auto found = std::ranges::find(world.drawings, name, &Drawing::name);
    if (found == world.drawings.end())
        return std::nullopt;
    return static_cast<int>(found - world.drawings.begin());
}

QString drawingNameLike(const QString& text)
{
    const QString name = truncated(withoutControls(text.simplified()), maxNameLength).trimmed();
    return name.isEmpty() ? "drawing" : name;
}

QString freeDrawingName(const World& world, const QString& wanted)
{
    return unusedName(drawingNameLike(wanted),
                      [&world](const QString& name) { return findDrawing(world, name) != nullptr; });
}

std::optional<QString> drawingNameFault(const World& world, int index, const QString& name)
{
    if (name.trimmed().isEmpty() || name.size() > maxNameLength || name != withoutControls(name))
        return QString("a drawing's name must be 1 to %1 characters on one line").arg(maxNameLength);
    if (findOwnDrawing(world, name).value_or(index) != index)
        return QString("another drawing is already named \"%1\"").arg(name);
    return std::nullopt;
}

void renameDrawing(World& world, int index, const QString& name)
{
    redirectReferences(world, Referent::Drawing, world.drawings[index].name, name);
    world.drawings[index].name = name;
}

void removeDrawing(World& world, int index)
{
    if (const QString& name = world.drawings[index].name; findBundledDrawing(name) == nullptr)
        redirectReferences(world, Referent::Drawing, name, {});
    world.drawings.erase(world.drawings.begin() + index);
}

} // namespace kz
