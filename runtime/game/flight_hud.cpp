#include "runtime/game/flight_hud.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/hud_panel.h"
#include "runtime/game/nearest.h"
#include "runtime/game/scanner.h"
#include "runtime/game/weather_words.h"
#include "runtime/sim/ground.h"
#include "runtime/things/beacon.h"

#include <algorithm>

namespace orrery::game {
namespace {

constexpr std::int32_t horizon_radius = 62;
constexpr std::int32_t low_clearance_m = 60;

void draw_readings(DrawList& list, const sim::World& world) {
    const sim::Craft& craft = world.craft();
    const std::int32_t clearance_m =
        std::max(0, (craft.at.z - sim::surface_altitude(world.level, craft.at.x, craft.at.y)).rounded());
    Panel panel(list, screen_point(hud_margin, hud_margin), aircraft_status_rows);
    panel.add_gauge("Shields", craft.shields, world.full_shields(), colours::shields);
    panel.add_bar("Throttle", craft.throttle, colours::fire);
    panel.add_value("Speed", Line().add(craft.flight.airspeed.rounded()).add(" m/s"));
    panel.add_value("Altitude", Line().add(craft.at.z.rounded()).add(" m"));
    panel.add_value("Clearance", Line().add(clearance_m).add(" m"),
                    clearance_m < low_clearance_m ? colours::danger : colours::text);
    panel.add_value("Heading", Line().add((craft.heading.in_degrees().rounded() + 360) % 360, 3));
}

void add_stroke(DrawList& list, Point centre, std::int32_t width, Angle angle, Rgba colour) {
    list.add({.centre = centre,
              .size = Length::whole(width),
              .height = Length::whole(2),
              .angle = angle,
              .colour = colour});
}

/// An artificial horizon. Shapes cannot be clipped, so its ground is a stack of chords across the dial.
void draw_horizon(DrawList& list, const sim::Flight& flight, Point centre) {
    const std::int32_t chord_height = list.is_lean() ? 9 : 3;
    const Angle roll = -flight.bank;
    const Direction down = -direction_of(roll);
    const Length horizon = Length::from(flight.climb.in_degrees()) * Scalar::ratio(3, 2);
    const Length radius = Length::whole(horizon_radius);

    list.add({.sprite = builtin::disc.key,
              .centre = centre,
              .size = radius * 2 + Length::whole(16),
              .colour = colours::panel});
    list.add({.sprite = builtin::disc.key, .centre = centre, .size = radius * 2, .colour = Rgba::hex(0x3C82C8)});
    for (Length top = std::max(horizon, -radius); top < radius - Length::whole(chord_height);
         top += Length::whole(chord_height - 1)) {
        const Length middle = top + Length::whole(chord_height) / 2;
        const Length half_chord{static_cast<std::int32_t>(
            square_root(raw_length_squared(Point{radius}) - raw_length_squared(Point{middle})))};
        list.add({.centre = centre + scaled(down, middle),
                  .size = half_chord * 2,
                  .height = Length::whole(chord_height),
                  .angle = roll,
                  .colour = Rgba::hex(0x7A5632)});
    }
    for (std::int32_t degrees = -70; degrees <= 70; degrees += 10) {
        const Length offset = horizon - Length::whole(degrees * 3 / 2);
        if (abs(offset) < radius * Scalar::ratio(2, 3)) {
            const std::int32_t rung = degrees % 20 == 0 ? 36 : 20;
            add_stroke(list, centre + scaled(down, offset), degrees == 0 ? 88 : rung, roll, colours::text);
        }
    }
    list.add({.sprite = builtin::ring.key,
              .centre = centre,
              .size = radius * 2 + Length::whole(8),
              .colour = colours::label});
    for (const std::int32_t side : {-26, 26}) {
        list.add_box(centre + screen_point(side - 16, -2), Length::whole(32), Length::whole(4), colours::beacon);
    }
    list.add({.sprite = builtin::disc.key, .centre = centre, .size = Length::whole(7), .colour = colours::beacon});
}

void draw_weather(DrawList& list, const pack::Weather& weather, Point bottom_left) {
    constexpr std::int32_t size = 18;
    constexpr std::int32_t line_height = 22;
    constexpr std::int32_t padding = 10;
    const std::array<Line, 3> lines = weather_words(weather);
    Length widest;
    for (const Line& line : lines) {
        widest = std::max(widest, text_width(list, line.view(), size));
    }
    const std::int32_t height = 3 * line_height + padding;
    Point at = bottom_left - screen_point(0, height);
    list.add_box(at, widest + Length::whole(2 * padding), Length::whole(height), colours::panel);
    at += screen_point(padding, (padding + line_height) / 2);
    for (const Line& line : lines) {
        draw_text(list, line.view(), at, {size, colours::text});
        at.y += Length::whole(line_height);
    }
}

std::optional<Point> nearest_unlit_beacon(const sim::World& world) {
    std::optional<Point> nearest;
    const Point craft = world.craft().at;
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        if (!world.is_lit(index) && things::beacon::is_there(world, index)) {
            keep_nearer(nearest, world.level.beacons[index].centre, craft);
        }
    }
    return nearest;
}

std::optional<Point> nearest_enemy(const sim::World& world) {
    std::optional<Point> nearest;
    const Point craft = world.craft().at;
    for (const sim::EnemyState& enemy : world.enemies) {
        if (enemy.is_alive()) {
            keep_nearer(nearest, enemy.at, craft);
        }
    }
    return nearest;
}

/// `row` counts from the bottom of the screen.
void draw_bearing(DrawList& list, std::string_view name, Point target, const sim::Craft& craft, Rgba colour,
                  std::int32_t row) {
    constexpr std::int32_t row_height = 38;
    const Point offset = target - craft.at;
    const Point at{
        list.screen_width() / 2, screen_height - Length::whole(hud_margin + row_height / 2 + row * row_height), {}};
    list.add(
        {.centre = at, .size = Length::whole(360), .height = Length::whole(row_height), .colour = colours::panel});
    list.add({.sprite = builtin::arrow.key,
              .centre = at - screen_point(156, 0),
              .size = Length::whole(26),
              .angle = heading_of(offset) - craft.heading,
              .colour = colour});
    Line line;
    line.add(name).add(" ").add_km(length(offset).rounded()).add("  ");
    line.add(abs(offset.z).rounded()).add(offset.z.rounded() < 0 ? " m down" : " m up");
    draw_text(list, line.view(), at - screen_point(132, 0), {20, colours::text});
}

void draw_bearings(DrawList& list, const sim::World& world, std::optional<Point> gate) {
    const sim::Craft& craft = world.craft();
    std::int32_t row = 0;
    if (gate && world.is_goal_open()) {
        draw_bearing(list, "Gate", *gate, craft, colours::goal, row++);
    }
    if (const std::optional<Point> beacon = nearest_unlit_beacon(world)) {
        draw_bearing(list, "Beacon", *beacon, craft, colours::beacon, row++);
    }
    if (const std::optional<Point> enemy = nearest_enemy(world);
        enemy && (!world.is_goal_open() || scan_of(world).finds(*enemy))) {
        draw_bearing(list, "Enemy", *enemy, craft, colours::danger, row);
    }
}

void draw_gunsight(DrawList& list) {
    const Rgba colour = colours::goal.with_alpha(220);
    for (const std::int32_t degrees : {0, 90, 270}) {
        const Angle angle = Angle::degrees(degrees);
        add_stroke(list, list.screen_centre() + scaled(direction_of(angle), Length::whole(22)), 18,
                   angle + Angle::degrees(90), colour);
    }
    list.add(
        {.sprite = builtin::ring.key, .centre = list.screen_centre(), .size = Length::whole(28), .colour = colour});
}

} // namespace

void draw_flight_hud(DrawList& list, const sim::World& world, const Camera& camera, std::optional<Point> gate) {
    const sim::Craft& craft = world.craft();
    if (camera.mode == CameraMode::Cockpit) {
        draw_gunsight(list);
    }
    list.in_layer(Layer::Status, [&] { draw_readings(list, world); });
    Point corner{Length::whole(hud_margin), screen_height - Length::whole(hud_margin), {}};
    if (world.weather.sky.is_reported != 0) {
        list.in_layer(Layer::Weather, [&] { draw_weather(list, world.weather, corner); });
        corner.y -= Length::whole(86);
    }
    list.in_layer(Layer::Dial, [&] {
        draw_horizon(list, craft.flight, corner + screen_point(horizon_radius + 8, -horizon_radius - 8));
    });
    list.in_layer(Layer::Bearings, [&] { draw_bearings(list, world, gate); });
}

} // namespace orrery::game
