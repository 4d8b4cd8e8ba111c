#include "runtime/game/scene.h"

#include "runtime/game/palette.h"
#include "runtime/game/scene_combat.h"
#include "runtime/game/stars.h"

namespace orrery::game {
namespace {

void draw_edges(DrawList& list, const SceneCanvas& canvas, const pack::Rules& rules) {
    const Length line = Length::whole(2);
    const Rgba colour = colours::label.with_alpha(70);
    list.add_box(canvas.on_screen({}), rules.width, line, colour);
    list.add_box(canvas.on_screen({}), line, rules.height, colour);
    list.add_box(canvas.on_screen({.y = rules.height}), rules.width, line, colour);
    list.add_box(canvas.on_screen({.x = rules.width}), line, rules.height, colour);
}

/// As dots, which trail behind each planet.
void draw_orbits(const SceneCanvas& canvas, const sim::World& world) {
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

void draw_planets(const SceneCanvas& canvas, const sim::World& world) {
    for (std::size_t index = 0; index < world.level.planets.size(); ++index) {
        const pack::Planet& planet = world.level.planets[index];
        const Point centre = world.centre_of(index);
        if (!canvas.is_near_screen(centre, planet.radius * 5)) {
            continue;
        }
        canvas.add_glow(centre, planet.radius * 5,
                        (planet.mass < 0 ? Rgba::hex(0xC060FF) : world.level.backdrop.nebula[0]).with_alpha(110));
        canvas.add_object(world.level.planet_looks[index].look, {.centre = centre, .size = planet.radius * 2},
                          index);
        if ((planet.flags & pack::Planet::goal_flag) != 0) {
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

void draw_props(const SceneCanvas& canvas, const pack::LevelView& level) {
    for (std::size_t index = 0; index < level.props.size(); ++index) {
        const pack::Prop& prop = level.props[index];
        canvas.add_object(
            prop.look,
            {.centre = prop.place.at, .size = prop.radius * 2, .angle = prop.place.heading, .drop = prop.radius},
            index);
    }
}

void draw_gates(const SceneCanvas& canvas, const sim::World& world) {
    for (std::size_t index = 0; index < world.level.gates.size(); ++index) {
        const pack::Sphere& gate = world.level.gates[index];
        if (world.is_goal_open()) {
            canvas.add_glow(gate.centre, gate.radius * 6, colours::goal.with_alpha(110));
        }
        canvas.add_object(world.level.gate_looks[index],
                          {.centre = gate.centre,
                           .size = gate.radius * 2,
                           .colour = Rgba::hex(world.is_goal_open() ? 0xFFFFFF : 0x686070)},
                          index);
    }
}

void draw_beacons(const SceneCanvas& canvas, const sim::World& world) {
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        const pack::Sphere& beacon = world.level.beacons[index];
        if (!canvas.is_near_screen(beacon.centre, beacon.radius * 4)) {
            continue;
        }
        const bool is_lit = world.is_lit(index);
        if (is_lit) {
            canvas.add_glow(beacon.centre, beacon.radius * 3 + beacon.radius / 4 * canvas.pulse(), colours::beacon);
        } else {
            canvas.add_ring(beacon.centre, beacon.radius * 2,
                            colours::beacon.with_alpha(world.level.is_orbit() ? 110 : 255));
        }
        canvas.add_object(world.level.beacon_looks[index],
                          {.centre = beacon.centre,
                           .size = beacon.radius * beacon_size_per_reach,
                           .colour = Rgba::hex(is_lit ? 0xFFFFFF : 0xB8BCCC)},
                          index);
    }
}

/// It ends in green for a gentle landing, and in red for a hit.
void draw_prediction(const SceneCanvas& canvas, const sim::World& world, const Forecast::Path& path) {
    const std::size_t passed = (world.state->tick - path.first_tick) / sim::Prediction::stride_ticks;
    const std::size_t gap = canvas.is_lean() ? 1 + path.wanted / 40 : 1;
    for (std::size_t index = passed; index < path.count; index += gap) {
        const auto stride = static_cast<std::int32_t>(index);
        canvas.add(
            {.sprite = builtin::disc.key,
             .centre = path.points[index],
             .size = (world.level.is_orbit() ? Length::whole(3) : Length::ratio(stride + 4, 16)) *
                     (canvas.is_lean() ? 2 : 1),
             .colour = colours::shields.with_alpha(220 - 160 * stride / static_cast<std::int32_t>(path.wanted))});
    }
    if (path.end != Forecast::End::Open) {
        canvas.add_ring(path.points[path.count - 1], canvas.px(22),
                        path.end == Forecast::End::Landing ? colours::goal : colours::danger);
    }
}

void draw_ship(const SceneCanvas& canvas, const sim::World& world, const Effects& effects) {
    const sim::Craft& ship = world.craft();
    const Length radius = world.rules().ship.radius;
    if (ship.throttle.raw > 0 && world.state->outcome == sim::Outcome::Playing) {
        const Length flame =
            radius * (Scalar::whole(1) + ship.throttle + Random{world.state->tick}.next_signed() / 4);
        canvas.add(
            {.sprite = builtin::flame.key,
             .centre = ship.at - scaled(direction_of(ship.heading), radius * Scalar::ratio(3, 4) + flame / 2),
             .size = flame,
             .angle = ship.heading,
             .blend = Blend::Add,
             .time_ms = canvas.time_ms()});
    }
    canvas.add_object(world.level.ship_look,
                      {.centre = ship.at, .size = radius * craft_size_per_radius, .angle = ship.heading}, 0);
    if (effects.shield_flash_ticks() > 0) {
        canvas.add_glow(ship.at, radius * 7, colours::shields.with_alpha(12 * effects.shield_flash_ticks()));
    }
}

/// A model, or the built-in aircraft, is drawn by each target with its full attitude.
void draw_aircraft_sprite(const SceneCanvas& canvas, const sim::World& world, const Camera& camera) {
    const pack::Look& look = world.level.ship_look;
    if (look.model == 0 && look.sprite != builtin::ship.key && camera.mode != CameraMode::Cockpit) {
        canvas.add({.sprite = look.sprite,
                    .centre = world.craft().at,
                    .size = world.rules().ship.radius * aircraft_model_size_per_radius,
                    .angle = world.craft().flight.bank - camera.roll,
                    .time_ms = canvas.time_ms()});
    }
}

} // namespace

void draw_scene(DrawList& list, const sim::World& world, const Camera& camera, const Effects& effects,
                std::uint32_t ticks_shown, const Forecast::Path& path) {
    const SceneCanvas canvas(list, world, camera.at + effects.shake(), ticks_shown);
    if (world.level.is_orbit()) {
        draw_stars(list, camera.at, world.level.backdrop);
        draw_edges(list, canvas, world.rules());
        list.in_layer(Layer::Orbits, [&] { draw_orbits(canvas, world); });
    }
    draw_props(canvas, world.level);
    draw_planets(canvas, world);
    draw_gates(canvas, world);
    draw_beacons(canvas, world);
    if (world.state->outcome == sim::Outcome::Playing && world.level.is_orbit()) {
        list.in_layer(Layer::Prediction, [&] { draw_prediction(canvas, world, path); });
    } else if (world.state->outcome == sim::Outcome::Playing) {
        draw_prediction(canvas, world, path);
    }
    draw_combat(canvas, world, effects);
    if (sim::is_wreck(world.state->outcome)) {
        return;
    }
    if (world.level.is_orbit()) {
        draw_ship(canvas, world, effects);
    } else {
        draw_aircraft_sprite(canvas, world, camera);
    }
}

} // namespace orrery::game
