#pragma once

#include "runtime/sim/ground.h"
#include "runtime/things/thing.h"

/// The ground and the sea of a surface level. Each host draws them in its own way.
namespace orrery::things::terrain {

inline constexpr std::array sections{
    pack::hashed<&LevelView::terrains>(pack::level_section::terrains),
    pack::unhashed<&LevelView::terrain_tree>(pack::level_section::terrain_tree),
    pack::hashed<&LevelView::heights>(pack::level_section::heights),
};

inline bool is_valid(const LevelView& level) {
    constexpr std::int32_t most_samples_a_side = 4'097;
    const auto has_samples = [&level](const pack::Terrain& terrain) {
        return std::min(terrain.columns, terrain.rows) >= 2 &&
               std::max(terrain.columns, terrain.rows) <= most_samples_a_side && terrain.width.raw > 0 &&
               terrain.height.raw > 0 &&
               pack::is_run_in(terrain.first_sample, static_cast<std::size_t>(terrain.columns * terrain.rows),
                               level.heights.size());
    };
    return pack::is_valid_tree(level.terrain_tree, level.terrains.size()) &&
           std::ranges::all_of(level.terrains, has_samples);
}

/// The surface's normal, from the altitudes a metre to the east and a metre to the south.
inline Direction normal_at(const LevelView& level, Point at, Length altitude) {
    constexpr Length metre = Length::whole(1);
    return direction_of(Point{altitude - sim::surface_altitude(level, at.x + metre, at.y),
                              altitude - sim::surface_altitude(level, at.x, at.y + metre), metre});
}

inline void touch(const LevelView& level, Probe& probe, pack::Tag with, Length distance, Point at) {
    if (!probe.is_nearest(distance)) {
        return;
    }
    Contact& contact = probe.nearest.emplace(Contact{.with = with, .distance = distance, .point = at, .rest = at});
    if (probe.seeks != Probe::Seeks::Sight) {
        contact.rest.z = sim::surface_altitude(level, at.x, at.y);
        contact.normal = normal_at(level, at, contact.rest.z);
    }
}

/// Samples the move at least twice in each cell that it crosses, up to a limit. Sampling can miss a crest, so every
/// probe except a line of sight then tests the triangles' edges too.
inline void collide(const World& world, Probe& probe) {
    constexpr std::int32_t most_samples = 64;
    constexpr pack::Tag ground = pack::level_section::terrains.tag;
    const LevelView& level = world.level;
    const Sweep& sweep = probe.sweep;
    const Length moved = length(sweep.step());
    const std::int32_t samples = std::min(most_samples, (moved * 2).raw / level.finest_cell.raw) + 1;
    for (std::int32_t sample = 1; sample <= samples; ++sample) {
        const Scalar fraction = Scalar::whole(sample) / samples;
        const Point at = sweep.from() + sweep.step() * fraction;
        if (const Length surface = sim::surface_altitude(level, at.x, at.y); at.z <= surface) {
            touch(level, probe, surface > level.rules->sea_level ? ground : sim::the_sea, moved * fraction, at);
            return;
        }
    }
    if (probe.seeks == Probe::Seeks::Sight) {
        return;
    }
    if (const std::optional<Unit> share = sim::first_buried_crossing(level, sweep)) {
        touch(level, probe, ground, moved * *share, sweep.from() + sweep.step() * *share);
    }
}

inline constexpr Thing thing{
    .sections = sections,
    .is_always_in = [](const LevelView& level) { return !level.is_orbit(); }, // There is always the sea.
    .is_valid = is_valid,
    .collide = collide,
};

} // namespace orrery::things::terrain
