#pragma once

#include "engine/world/parameters.h"

#include <QStringList>

/// The names in a world: which are allowed, and where they are used.
namespace kz {

/// In the order of Referent.
inline constexpr std::array referentNames{"tile", "item", "weapon", "team", "mob", "drawing"};

/// One use of a name. The `what` of a spawn refers to an item if one has that name, else to a mob.
struct Reference {
    Referent referent;
    QString name;
    ParameterGroup group; ///< With `index`, the part that uses the name.
    int index;
    const char* key;
};

std::vector<Reference> referencesIn(const World& world);
/// What depends on a thing.
std::vector<Reference> referencesTo(const World& world, Referent referent, const QString& name);
/// Makes every use of a name say `to`, before the thing itself is renamed. With an empty `to` they name
/// nothing: such drops go, and spawns keep their `what`.
void redirectReferences(World& world, Referent referent, const QString& from, const QString& to);

/// For a group whose parts have names, as are the next three.
Referent referentOf(ParameterGroup group);
/// Every use of the old name follows.
void renamePart(World& world, ParameterGroup group, int index, const QString& name);
/// Its spawns go with it, its cells become the terrain that it was like, and other uses of it name nothing.
void removePart(World& world, ParameterGroup group, int index);
/// What removePart() would change besides, in sentences: "Door takes it."
QStringList dependentsOf(const World& world, ParameterGroup group, int index);
/// Puts each value that can no longer make a difference back to its default.
void clearIdleValues(World& world);

/// All that a name of this kind may be.
QStringList namesOf(const World& world, Referent referent);

/// Why a part cannot have this name, if it cannot. `index` may be that of a part about to be added.
std::optional<QString> nameFault(const World& world, ParameterGroup group, int index, const QString& name);
/// Why a tile cannot have this mark, if it cannot.
std::optional<QString> markFault(const World& world, int tile, char32_t mark);

/// The known word that `word` is probably a slip for.
std::optional<QString> nearMiss(const QString& word, const QStringList& known);

} // namespace kz
