#pragma once

#include "runtime/things/body.h"
#include "runtime/things/cargo_data.h"
#include "runtime/things/enemy.h"

/// A spawner owns a run of enemies or of cargo, and brings one back into play whenever one is out of it.
namespace orrery::things::spawner {

struct Spawner {
    std::uint32_t body = 0;
    std::uint32_t every_ticks = 0;
    std::uint32_t makes_cargo = 0;
    std::uint32_t first = 0; ///< Among the enemies, or the cargo.
    std::uint32_t count = 0;
};

/// A spawner's state is how long it has worked on the next one, in ticks.
inline constexpr pack::LevelSection<Spawner, std::uint32_t> spawners{pack::tag("SPWN")};

inline constexpr std::array sections{pack::hashed(spawners)};

inline bool is_valid(const LevelView& level) {
    return body::have_bodies(level, level[spawners]) &&
           std::ranges::all_of(level[spawners], [&level](const Spawner& spawner) {
               return pack::is_run_in(spawner.first, spawner.count,
                                      spawner.makes_cargo != 0 ? level[pack::level_section::cargoes].size()
                                                               : level.enemies.size());
           });
}

/// The first of a spawner's enemies or cargo that is out of play, or `pack::none`.
inline std::uint32_t first_spare(const World& world, const Spawner& spawner) {
    const std::span<const pack::Cargo> cargoes =
        spawner.makes_cargo != 0 ? world.level[pack::level_section::cargoes] : std::span<const pack::Cargo>();
    for (std::uint32_t index = spawner.first; index < spawner.first + spawner.count; ++index) {
        if (spawner.makes_cargo != 0 ? !world.is_active(cargoes[index].body) : !world.enemies[index].is_alive()) {
            return index;
        }
    }
    return pack::none;
}

inline void spawn(World& world, const Spawner& spawner, std::uint32_t index) {
    const Point at = sim::centre_of(world, world.level.bodies[spawner.body]);
    if (spawner.makes_cargo != 0) {
        const std::uint32_t body = world.level[pack::level_section::cargoes][index].body;
        body::restore(world, body);
        world.announce(Event::Kind::BodyMade, at, body);
        world.state_of(pack::level_section::cargoes)[index] = {.at = at, .is_loose = 1};
    } else {
        enemy::spawn(world, index, at);
    }
}

inline void act(World& world, const Sweep& /*craft_move*/) {
    const std::span<const Spawner> all = world.level[spawners];
    const std::span<std::uint32_t> worked_ticks = world.state_of(spawners);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::uint32_t spare = world.is_active(all[index].body) ? first_spare(world, all[index]) : pack::none;
        if (spare != pack::none && ++worked_ticks[index] >= all[index].every_ticks) {
            worked_ticks[index] = 0;
            spawn(world, all[index], spare);
        }
    }
}

/// The glow grows as the next one is made.
inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const Spawner> all = world.level[spawners];
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (const Spawner& spawner = all[index]; body::draw_sprite(world, canvas, spawner.body)) {
            const std::uint32_t charge = 200 * world.state_of(spawners)[index] / std::max(spawner.every_ticks, 1U);
            canvas.add_glow(sim::centre_of(world, world.level.bodies[spawner.body]),
                            world.level.body_looks[spawner.body].size * 2,
                            (spawner.makes_cargo != 0 ? colours::fire : colours::danger)
                                .with_alpha(40 + static_cast<std::int32_t>(charge % 256)));
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (const Spawner& spawner : world.level[spawners]) {
        body::mark_body(world, map, spawner.body, colours::danger.with_alpha(150));
    }
}

inline Cost cost(const LevelView& level) {
    const std::size_t count = level[spawners].size();
    return {.shapes = 2 * count,
            .map_marks = count,
            .cycles = {Cycles{body::small_bodies, 2 * count * body::drawing_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .act = act,
    .draw = draw,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::spawner
