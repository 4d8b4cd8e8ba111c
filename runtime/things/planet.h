#pragma once

#include "runtime/sim/orbits.h"
#include "runtime/things/thing.h"

/// Planets are solid bodies that pull. The records that gravity and other kinds read are in planet_data.h.
namespace orrery::things::planet {

/// A planet's data that the simulation does not read.
struct PlanetLook {
    pack::Look look;
    pack::TextRef leads_to; ///< A surface level's id, or empty.
};

inline constexpr pack::LevelSection<PlanetLook> looks{pack::tag("PLLK")};

inline constexpr std::array sections{
    pack::hashed<&LevelView::planets>(pack::level_section::planets),
    pack::hashed<&LevelView::planet_tree>(pack::level_section::planet_tree),
    pack::hashed(pack::level_section::gravity),
    pack::hashed<&LevelView::orbits>(pack::level_section::orbits),
    pack::hashed(pack::level_section::pull),
    pack::unhashed(looks),
};

inline constexpr std::int32_t orbit_dots = 20;

inline bool is_goal(const pack::Planet& planet) {
    return (planet.flags & pack::Planet::goal_flag) != 0;
}

/// The id of the surface level that landing on a planet leads into, or empty.
inline std::string_view leads_to(const LevelView& level, std::size_t planet) {
    return level.text_of(level[looks][planet].leads_to);
}

inline bool is_valid_gravity(const pack::GravityTable& table) {
    constexpr std::int32_t most_cells_a_side = 512;
    const auto is_valid_cell = [&](const pack::GravityCell& cell) {
        if (cell.is_split != 0) {
            return pack::is_run_in(cell.first_quarter(), 4, table.cells.size());
        }
        return std::ranges::all_of(cell.near_planets, [&](std::uint16_t planet) {
            return planet == pack::no_planet || planet < table.planets.size();
        });
    };
    return table.columns >= 0 && table.columns <= most_cells_a_side && table.rows >= 0 &&
           table.rows <= most_cells_a_side &&
           table.cells.size() >= static_cast<std::size_t>(table.columns * table.rows) &&
           std::ranges::all_of(table.cells, is_valid_cell);
}

inline bool is_valid(const LevelView& level) {
    const auto has_parent = [&](const pack::Orbit& orbit) {
        return orbit.parent == pack::none || orbit.parent < static_cast<std::size_t>(&orbit - level.orbits.data());
    };
    const auto has_text = [&](const PlanetLook& look) { return pack::is_in_text(look.leads_to, level.text); };
    return is_valid_gravity(level.gravity) && pack::is_valid_tree(level.planet_tree, level.planets.size()) &&
           level.orbits.size() <= std::min(pack::most_orbits, level.planets.size()) &&
           std::ranges::all_of(level.orbits, has_parent) && level[looks].size() == level.planets.size() &&
           std::ranges::all_of(level[looks], has_text);
}

inline void start(World& world) {
    world.moving_planets = world.state_of(pack::level_section::orbits);
    sim::place_planets(world.level, UINT32_MAX,
                       world.moving_planets); // Placing them at tick -1 first gives each a `step`.
    sim::place_planets(world.level, 0, world.moving_planets);
}

inline void move(World& world) {
    sim::place_planets(world.level, world.state->tick, world.moving_planets);
}

/// Tests nearby planets against `search`, which is a `Probe` or an `Overlap`.
template <typename Search>
void offer_bodies(const World& world, const Sweep& sweep, Search& search) {
    constexpr pack::Tag section = pack::level_section::planets.tag;
    const LevelView& level = world.level;
    sweep.for_each_near(level.planet_tree, search.radius, [&](std::size_t index) {
        search.meet({section, index, level.planets[index].centre(), level.planets[index].radius});
    });
    for (std::size_t index = level.fixed_planet_count(); index < level.planets.size(); ++index) {
        const sim::MovingPlanet& moving = *world.motion_of(index);
        const Length steps = (abs(moving.step.x) + abs(moving.step.y)) * 2;
        if (!sweep.is_out_of_reach(moving.at, level.planets[index].radius + search.radius + steps)) {
            search.meet({section, index, moving.at, level.planets[index].radius, moving.step});
        }
    }
}

/// An orbit is shown as dots that trail behind its planet.
inline void draw_orbits(const World& world, const SceneCanvas& canvas) {
    for (const pack::Orbit& orbit : world.level.orbits) {
        const Point centre = orbit.parent != pack::none ? world.moving_planets[orbit.parent].at : orbit.centre;
        const Angle phase = orbit.phase + orbit.turn_per_tick * static_cast<std::int32_t>(world.state->tick);
        const Angle back = Angle::degrees(orbit.turn_per_tick.raw > 0 ? -4 : 4);
        for (std::int32_t dot = 1; dot <= orbit_dots; ++dot) {
            canvas.add({.sprite = builtin::disc.key,
                        .centre = centre + scaled(direction_of(phase + back * dot), orbit.radius),
                        .size = Length::whole(3),
                        .colour = colours::label.with_alpha(7 * (orbit_dots + 1 - dot))});
        }
    }
}

inline void draw_behind(const World& world, const SceneCanvas& canvas) {
    canvas.list().in_layer(game::Layer::Orbits, [&] { draw_orbits(world, canvas); });
}

inline void draw(const World& world, const SceneCanvas& canvas) {
    const std::span<const PlanetLook> shown = world.level[looks];
    for (std::size_t index = 0; index < world.level.planets.size(); ++index) {
        const pack::Planet& planet = world.level.planets[index];
        const Point centre = world.centre_of(index);
        if (!canvas.is_near_screen(centre, planet.radius * 5)) {
            continue;
        }
        canvas.add_glow(centre, planet.radius * 5,
                        (planet.mass < 0 ? Rgba::hex(0xC060FF) : world.level.backdrop.nebula[0]).with_alpha(110));
        canvas.add_object(shown[index].look, {.centre = centre, .size = planet.radius * 2}, index);
        if (is_goal(planet)) {
            const Length size = planet.radius * Scalar::ratio(22, 10) + Length::whole(36);
            if (world.is_goal_open()) {
                canvas.add_ring(centre, size + Length::whole(5) * canvas.pulse(), colours::goal,
                                Angle::degrees(Scalar::ratio(1, 4)) * canvas.tick());
            } else {
                canvas.add_ring(centre, size, colours::label.with_alpha(110));
            }
        }
    }
}

inline void mark(const World& world, const MapCanvas& map) {
    for (std::size_t index = 0; index < world.level.planets.size(); ++index) {
        const pack::Planet& planet = world.level.planets[index];
        map.mark(world.centre_of(index),
                 is_goal(planet) ? game::goal_mark_colour(world.is_goal_open()) : colours::label.with_alpha(150),
                 planet.radius * map.scale * 2);
    }
}

inline Cost cost(const LevelView& level) {
    constexpr std::size_t moving_cycles = 4'000;
    const auto goals = static_cast<std::size_t>(std::ranges::count_if(level.planets, is_goal));
    return {.shapes = 2 * level.planets.size() + goals,
            .map_marks = level.planets.size(),
            .cycles = {Cycles{still_objects, level.fixed_planet_count() * still_object_cycles +
                                                 level.orbits.size() * moving_cycles}}};
}

inline constexpr Thing thing{
    .sections = sections,
    .is_valid = is_valid,
    .start = start,
    .move = move,
    .collide = [](const World& world, Probe& probe) { offer_bodies(world, probe.sweep, probe); },
    .push_out = [](const World& world, Overlap& overlap) { offer_bodies(world, overlap.place, overlap); },
    .draw_behind = draw_behind,
    .draw = draw,
    .mark = mark,
    .cost = cost,
};

} // namespace orrery::things::planet
