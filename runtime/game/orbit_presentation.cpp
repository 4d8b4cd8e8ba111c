#include "runtime/game/forecast.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scanner.h"
#include "runtime/game/scene.h"
#include "runtime/game/soundscape.h"
#include "runtime/game/stars.h"

namespace orrery::game {
namespace {

/// Looks ahead of a fast ship, and away from the level's edges, without ever losing the ship off the screen.
Camera followed_in_orbit(Camera camera, const sim::World& world, bool is_cut) {
    const std::int32_t lag_ticks = is_cut ? 1 : 30;
    const auto follow = [lag_ticks](Length& centre, Length position, Speed speed, Length extent, Length most_lead) {
        const Length margin = std::min(most_lead * 2, abs(extent) / 2);
        const Length wanted = std::max(margin, std::min(position + Length::from(speed), extent - margin));
        centre = std::clamp(centre + (wanted - centre) / lag_ticks, position - most_lead, position + most_lead);
    };
    const sim::Craft& ship = world.craft();
    follow(camera.at.x, ship.at.x, ship.velocity.x, world.rules().width, Length::whole(300));
    follow(camera.at.y, ship.at.y, ship.velocity.y, world.rules().height, Length::whole(170));
    return camera;
}

void draw_space(const SceneCanvas& canvas, const sim::World& world, const Camera& camera) {
    DrawList& list = canvas.list();
    draw_stars(list, camera.at, world.level.backdrop);

    const pack::Rules& rules = world.rules();
    const Length edge = Length::whole(2);
    const Rgba colour = colours::label.with_alpha(70);
    list.add_box(canvas.on_screen({}), rules.width, edge, colour);
    list.add_box(canvas.on_screen({}), edge, rules.height, colour);
    list.add_box(canvas.on_screen({.y = rules.height}), rules.width, edge, colour);
    list.add_box(canvas.on_screen({.x = rules.width}), edge, rules.height, colour);
}

void draw_bolts(const SceneCanvas& canvas, const sim::World& world) {
    for (const sim::Shot& shot : world.shots()) {
        if (draw_shot_glow(canvas, shot)) {
            canvas.add({.sprite = (shot.is_hostile != 0 ? builtin::enemy_shot : builtin::shot).key,
                        .centre = shot.at,
                        .size = Length::whole(22),
                        .angle = heading_of(shot.step),
                        .blend = Blend::Add,
                        .time_ms = canvas.time_ms()});
        }
    }
}

void draw_ship(const SceneCanvas& canvas, const sim::World& world, const Camera& /*camera*/,
               const Effects& effects) {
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
                      {.centre = ship.at, .size = radius * pack::craft_size_per_radius, .angle = ship.heading}, 0);
    if (effects.shield_flash_ticks() > 0) {
        canvas.add_glow(ship.at, radius * 7, colours::shields.with_alpha(12 * effects.shield_flash_ticks()));
    }
}

/// A landing depends on the speed relative to the planet, which may be moving.
Velocity velocity_of_near_planet(const sim::World& world) {
    constexpr Length margin = Length::whole(140);
    for (std::size_t planet = world.level.fixed_planet_count(); planet < world.level.planets.size(); ++planet) {
        if (within(world.centre_of(planet) - world.craft().at, world.level.planets[planet].radius + margin)) {
            return sim::velocity_of(world.motion_of(planet)->step);
        }
    }
    return {};
}

void draw_ship_status(DrawList& list, const sim::World& world, const HudLayout& layout) {
    const sim::Craft& ship = world.craft();
    if (const auto row = layout.row(list, HudElement::Shields)) {
        row->show_gauge("Shields", ship.shields, world.full_shields(), colours::shields);
    }
    if (const auto row = layout.row(list, HudElement::Fuel)) {
        row->show_gauge("Fuel", ship.fuel_s, world.full_tank_s(), colours::fire);
    }
    if (const auto row = layout.row(list, HudElement::Speed)) {
        const Velocity velocity = ship.velocity - velocity_of_near_planet(world);
        row->show_value("Speed", Line().add(length(velocity).rounded()),
                        within(velocity, world.rules().ship.landing_speed) ? colours::goal : colours::text);
    }
}

void draw_ship_instruments(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
                           std::optional<Point> goal) {
    if (layout.slot_of(HudElement::Pointers) != nullptr) {
        list.in_layer(Layer::Pointers, [&] { draw_pointers(list, world, camera, goal); });
    }
    list.in_layer(Layer::Status, [&] { draw_ship_status(list, world, layout); });
}

std::size_t most_orbit_shapes(Layer layer) {
    constexpr std::size_t stars_and_edges = 100;
    switch (layer) {
    case Layer::Live:
        return stars_and_edges;
    case Layer::Prediction:
        return Forecast::most_shapes;
    case Layer::Pointers:
        return most_pointers;
    default:
        return 0;
    }
}

Text ship_warning(const sim::World& world) {
    return world.craft().fuel_s.raw == 0 ? Text("Out of fuel") : Text();
}

void sound_ship(const sim::World& world, SoundList& sounds, Announcer& announcer) {
    const sim::Craft& ship = world.craft();
    add_loop(sounds, name_hash("builtin/thrust"), ship.fuel_s.raw > 0 ? ship.throttle : Scalar{});
    announcer.watch(Phrase::FuelLow, ship.fuel_s.raw > 0 && ship.fuel_s < world.full_tank_s() / 5);
    announcer.watch(Phrase::OutOfFuel, ship.fuel_s.raw <= 0);
}

} // namespace

constexpr Presentation orbit_presentation{
    .is_flat = true,
    .units_per_px = 1,
    .scanner_units_per_px = 1,
    .boss_bar_range = 1'100,
    .full_volume_range = 200,
    .earshot = 1'400,
    .wreck_radii = 2,
    .status_rows = ship_status_rows,
    .console_ticks_a_frame = 1,
    .controls_hint = {"{left}/{right}: turn", "{thrust}: thrust"},
    .follow = followed_in_orbit,
    .draw_backdrop = draw_space,
    .draw_shots = draw_bolts,
    .draw_craft = draw_ship,
    .draw_instruments = draw_ship_instruments,
    .most_shapes = most_orbit_shapes,
    .warning = ship_warning,
    .sound_craft = sound_ship,
};

} // namespace orrery::game
