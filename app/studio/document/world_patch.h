#pragma once

#include "engine/world/terrain.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

namespace kz {

/// What turns one world into another. It holds only the parts, and the cells, that differ.
///
/// A world is taken apart into its grids, its levels without their grids, and all the rest. The last two are
/// compared and stored whole, so a new field needs no change here. It is a template so that a test can show
/// that with a world that has more fields than World.
template <typename AnyWorld>
class WorldPatch {
public:
    WorldPatch(AnyWorld from, AnyWorld to)
    {
        std::vector<AnyLevel> oldLevels = std::exchange(from.levels, {});
        std::vector<Grid> oldGrids;
        oldGrids.reserve(oldLevels.size());
        for (AnyLevel& level : oldLevels)
            oldGrids.push_back(std::exchange(level.terrain, {}));

        m_levels.reserve(to.levels.size());
        for (AnyLevel& level : std::exchange(to.levels, {})) {
            // A level is followed by name through reordering, and by position through renaming.
            const auto namesake = std::ranges::find(oldLevels, level.name, &AnyLevel::name);
            const size_t source =
                namesake != oldLevels.end() ? namesake - oldLevels.begin() : m_levels.size();
            const bool isNew = source >= oldLevels.size();
            Grid grid = std::exchange(level.terrain, {});

            LevelPatch patch{.source = source};
            if (auto cells = isNew ? std::nullopt : changedCells(oldGrids[source], grid))
                patch.cells = std::move(*cells);
            else
                patch.grid = std::move(grid);
            if (isNew || level != oldLevels[source])
                patch.rest = std::move(level);
            m_levels.push_back(std::move(patch));
        }
        if (from != to)
            m_rest = std::move(to);
    }

    AnyWorld appliedTo(AnyWorld world) const
    {
        const std::vector<AnyLevel> oldLevels = std::exchange(world.levels, {});
        if (m_rest)
            world = *m_rest;
        for (const LevelPatch& patch : m_levels) {
            AnyLevel& level = world.levels.emplace_back(patch.rest ? *patch.rest : oldLevels[patch.source]);
            if (patch.grid || patch.rest)
                level.terrain = patch.grid ? *patch.grid : oldLevels[patch.source].terrain;
            setCells(level.terrain, patch.cells);
        }
        return world;
    }

    size_t storedCells() const
    {
        size_t count = 0;
        for (const LevelPatch& patch : m_levels)
            count += patch.grid ? patch.grid->cells().size() : patch.cells.size();
        return count;
    }

    /// How many levels are stored, grids aside, plus one if the rest of the world is.
    size_t storedParts() const
    {
        const auto isStored = [](const LevelPatch& patch) { return patch.rest.has_value(); };
        return std::ranges::count_if(m_levels, isStored) + (m_rest ? 1 : 0);
    }

private:
    using AnyLevel = typename decltype(AnyWorld::levels)::value_type;
    using Grid = decltype(AnyLevel::terrain);

    struct CellChange {
        uint8_t x;
        uint8_t y;
        Tile tile;
    };

    struct LevelPatch {
        size_t source = 0;            ///< The old level that supplies whatever is not stored here.
        std::optional<AnyLevel> rest; ///< All but the grid, if any of it differs.
        std::optional<Grid> grid;     ///< Only if `cells` cannot say what differs.
        std::vector<CellChange> cells;
    };

    static void setCells(Grid& grid, const std::vector<CellChange>& changes)
    {
        for (const CellChange& change : changes)
            grid.set(Cell{change.x, change.y}, change.tile);
    }

    /// `nullopt` if setting cells cannot turn one grid into the other, as when their sizes differ.
    static std::optional<std::vector<CellChange>> changedCells(Grid from, const Grid& to)
    {
        if (from.bounds() != to.bounds())
            return std::nullopt;
        std::vector<CellChange> changes;
        for (int y = 0; y < to.height(); ++y) {
            const auto isSameRow = [&](const auto& before, const auto& after) {
                return std::memcmp(&before[to.indexOf({0, y})], &after[to.indexOf({0, y})], to.width()) == 0;
            };
            if (isSameRow(from.tiles(), to.tiles()) && isSameRow(from.cells(), to.cells()))
                continue;
            for (int x = 0; x < to.width(); ++x) {
                if (const Tile tile = to.tileAt({x, y}); tile != from.tileAt({x, y}))
                    changes.push_back({static_cast<uint8_t>(x), static_cast<uint8_t>(y), tile});
            }
        }
        changes.shrink_to_fit();
        setCells(from, changes);
        return from == to ? std::optional(std::move(changes)) : std::nullopt;
    }

    std::optional<AnyWorld> m_rest; ///< All but the levels, if any of it differs.
    std::vector<LevelPatch> m_levels;
};

} // namespace kz
