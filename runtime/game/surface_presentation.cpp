#include "runtime/game/flight_hud.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/presentation.h"
#include "runtime/game/scene.h"
#include "runtime/game/soundscape.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/landing.h"
#include "runtime/sim/surface_physics.h"

namespace orrery::game {
namespace {

void draw_tracers(const SceneCanvas& canvas, const sim::World& world) {
    for (const sim::Shot& shot : world.shots()) {
        if (draw_shot_glow(canvas, shot)) {
            canvas.add({.sprite = builtin::glow.key,
                        .centre = shot.at,
                        .size = Length::whole(13),
                        .colour = colours::text,
                        .blend = Blend::Add});
        }
    }
}

/// A model, or the built-in aircraft, is drawn by each target with its full attitude.
void draw_aircraft_sprite(const SceneCanvas& canvas, const sim::World& world, const Camera& camera,
                          const Effects& /*effects*/) {
    const pack::Look& look = world.level.ship_look;
    if (look.model == 0 && look.sprite != builtin::ship.key && camera.mode != CameraMode::Cockpit) {
        canvas.add({.sprite = look.sprite,
                    .centre = world.craft().at,
                    .size = world.rules().ship.radius * aircraft_model_size_per_radius,
                    .angle = world.craft().flight.bank,
                    .time_ms = canvas.time_ms()});
    }
}

std::size_t most_surface_shapes(Layer layer) {
    constexpr std::size_t dial = 40;
    constexpr std::size_t way = 36;
    constexpr std::size_t weather_line = 64;
    constexpr std::size_t free_camera_help = 110;
    switch (layer) {
    case Layer::Live:
        return Forecast::most_shapes;
    case Layer::Dial:
        return dial;
    case Layer::Bearings:
        return 3 * way;
    case Layer::Weather:
        return 1 + 3 * weather_line;
    case Layer::Cue:
    case Layer::CueEnd:
        return free_camera_help;
    default:
        return 0;
    }
}

/// The runway that the aircraft would reach within `seconds`, if it held its course. Null if there is none.
const pack::Runway* runway_ahead(const sim::World& world, std::int32_t seconds) {
    constexpr Length near_miss = Length::whole(150);
    const sim::Craft& craft = world.craft();
    for (const pack::Runway& runway : world.level.runways) {
        const Scalar seconds_left = Scalar::from((craft.at.z - runway.at.z) / -craft.velocity.z);
        if (craft.velocity.z.raw >= 0 || seconds_left > Scalar::whole(seconds) || !world.is_active(runway.body)) {
            continue;
        }
        const Point offset = craft.at + Point::from(craft.velocity) * seconds_left - runway.at;
        if (abs(along(offset, runway.ahead)) < runway.half_length + near_miss &&
            abs(along(offset, runway.right())) < runway.half_width + near_miss) {
            return &runway;
        }
    }
    return nullptr;
}

/// What was wrong with a landing a moment ago, or would be with the one that is about to come.
Text landing_warning(const sim::World& world) {
    constexpr std::uint32_t shown_ticks = 150;
    constexpr std::int32_t warning_s = 8;
    if (world.level.runways.empty()) {
        return {};
    }
    const sim::Touchdown& last = world.state_of(pack::level_section::touchdown);
    if (last.tick != 0 && world.state->tick - last.tick < shown_ticks) {
        return words_for(last.landing.fault);
    }
    const pack::Runway* const runway = runway_ahead(world, warning_s);
    return runway != nullptr ? words_for(sim::landing_on(world, *runway).fault) : Text();
}

Text aircraft_warning(const sim::World& world) {
    if (sim::distance_outside(world).raw > 0) {
        return "Turn back";
    }
    return sim::is_stalling(world) ? Text("Stall") : landing_warning(world);
}

bool is_heading_for_ground(const sim::World& world) {
    constexpr std::int32_t warning_s = 4;
    if (world.craft().landed_on != sim::in_flight || runway_ahead(world, 2 * warning_s) != nullptr) {
        return false;
    }
    Point ahead = world.craft().at;
    for (std::int32_t second = 0; second < warning_s; ++second) {
        ahead += Point::from(world.craft().velocity);
        if (ahead.z < sim::surface_altitude(world.level, ahead.x, ahead.y)) {
            return true;
        }
    }
    return false;
}

void sound_aircraft(const sim::World& world, SoundList& sounds, Announcer& announcer) {
    const sim::Craft& craft = world.craft();
    constexpr Scalar idle_level = Scalar::ratio(1, 3);
    if (!sim::is_glider(world)) {
        add_loop(sounds, name_hash("builtin/engine"),
                 idle_level + craft.throttle * (Scalar::whole(1) - idle_level));
    }
    const Scalar pace = craft.flight.airspeed / world.rules().aircraft.cruise_speed;
    add_loop(sounds, name_hash("builtin/wind"), pace * pace / 2);
    add_loop(sounds, name_hash("builtin/stall_horn"), Scalar::whole(sim::is_stalling(world) ? 1 : 0));
    announcer.watch(Phrase::PullUp, is_heading_for_ground(world));
    announcer.watch(Phrase::Stall, sim::is_stalling(world));
    announcer.watch(Phrase::TurnBack, sim::distance_outside(world).raw > 0);
}

} // namespace

constexpr Presentation surface_presentation{
    .is_flat = false,
    .units_per_px = 4,
    .scanner_units_per_px = 6, // An aircraft needs more warning.
    .boss_bar_range = 6'000,
    .full_volume_range = 400,
    .earshot = 4'000,
    .wreck_radii = 1,
    .status_rows = aircraft_status_rows,
    .console_ticks_a_frame = 2,
    .controls_hint = {"{climb}/{dive}: climb, dive", "{faster}/{slower}: throttle"},
    .follow = [](Camera camera, const sim::World& world,
                 bool /*is_cut*/) { return followed_over_surface(camera, world); },
    .draw_backdrop = [](const SceneCanvas&, const sim::World&, const Camera&) {}, // Each host draws its own sky.
    .draw_shots = draw_tracers,
    .draw_craft = draw_aircraft_sprite,
    .draw_instruments = draw_flight_hud,
    .most_shapes = most_surface_shapes,
    .warning = aircraft_warning,
    .sound_craft = sound_aircraft,
};

} // namespace orrery::game
