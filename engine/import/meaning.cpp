#include "engine/import/meaning.h"

#include "engine/world/pieces.h"

namespace kz {

Meaning Meaning::of(Terrain terrain)
{
    return {Kind::Tile, QString(infoOf(terrain).name).toLower()};
}

std::vector<Meaning> meaningsFor(const World& world)
{
    std::vector<Meaning> meanings(allTerrains.size());
    std::ranges::transform(allTerrains, meanings.begin(), Meaning::of, &TerrainInfo::terrain);
    meanings.push_back(Meaning::player());
    const auto add = [&](Meaning::Kind kind, const auto& parts) {
        for (const auto& part : parts) {
            if (const Meaning meaning{kind, part.name}; std::ranges::count(meanings, meaning) == 0)
                meanings.push_back(meaning);
        }
    };
    const auto addPartsOf = [&](const auto& owner) {
        add(Meaning::Kind::Tile, owner.tiles);
        add(Meaning::Kind::Item, owner.items);
        add(Meaning::Kind::Mob, owner.mobs);
    };
    addPartsOf(world);
    std::ranges::for_each(legendPieces(), addPartsOf);
    return meanings;
}

std::optional<Meaning> findMeaning(const QString& name, const World& world)
{
    for (const Meaning& meaning : meaningsFor(world)) {
        if (meaning.name.compare(name, Qt::CaseInsensitive) == 0)
            return meaning;
    }
    return std::nullopt;
}

} // namespace kz
