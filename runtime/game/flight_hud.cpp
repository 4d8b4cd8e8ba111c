#include "runtime/game/flight_hud.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/nearest.h"
#include "runtime/game/scanner.h"
#include "runtime/game/weather_words.h"
#include "runtime/sim/ground.h"
#include "runtime/things/beacon.h"

#include <algorithm>

namespace orrery::game {
namespace {

constexpr std::int32_t low_clearance_m = 60;

void draw_readings(DrawList& list, const sim::World& world, const HudLayout& layout) {
    const sim::Craft& craft = world.craft();
    const std::int32_t clearance_m =
        std::max(0, (craft.at.z - sim::surface_altitude(world.level, craft.at.x, craft.at.y)).rounded());
    if (const auto row = layout.row(list, HudElement::Shields)) {
        row->show_gauge("Shields", craft.shields, world.full_shields(), colours::shields);
    }
    if (const auto row = layout.row(list, HudElement::Throttle)) {
        row->show_bar("Throttle", craft.throttle, colours::fire);
    }
    if (const auto row = layout.row(list, HudElement::Speed)) {
        row->show_value("Speed", phrase(list.words(), "{speed} m/s", craft.flight.airspeed.rounded()));
    }
    if (const auto row = layout.row(list, HudElement::Altitude)) {
        row->show_value("Altitude", phrase(list.words(), "{metres} m", craft.at.z.rounded()));
    }
    if (const auto row = layout.row(list, HudElement::Climb)) {
        const std::int32_t tenths = (craft.velocity.z * 10).rounded();
        const Line rate = (tenths < 0 ? Line().add("-") : Line().add("+")).add_tenths(std::max(tenths, -tenths));
        row->show_value("Rise", phrase(list.words(), "{speed} m/s", rate),
                        tenths > 0 ? colours::goal : colours::text);
    }
    if (const auto row = layout.row(list, HudElement::Clearance)) {
        const bool is_low = clearance_m < low_clearance_m && craft.landed_on == sim::in_flight;
        row->show_value("Clearance", phrase(list.words(), "{metres} m", clearance_m),
                        is_low ? colours::danger : colours::text);
    }
    if (const auto row = layout.row(list, HudElement::Heading)) {
        row->show_value("Heading", Line().add((craft.heading.in_degrees().rounded() + 360) % 360, 3));
    }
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
    const Length radius = Length::whole(hud_metrics(list).horizon_side / 2 - 8);

    list.add({.sprite = builtin::disc.key,
              .centre = centre,
              .size = radius * 2 + Length::whole(16),
              .colour = list.theme().panel});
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
            add_stroke(list, centre + scaled(down, offset), degrees == 0 ? radius.floor() * 10 / 7 : rung, roll,
                       colours::text);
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

void draw_weather(DrawList& list, const pack::Weather& weather, const HudSlot& slot) {
    constexpr std::int32_t size = 18;
    constexpr std::int32_t line_height = weather_line_height;
    constexpr std::int32_t padding = 10;
    const std::array<Line, 3> all = weather_words(weather, list.words());
    const auto lines = std::span(all).first(static_cast<std::size_t>(hud_metrics(list).weather_lines));
    Length widest;
    for (const Line& line : lines) {
        widest = std::max(widest, text_width(list, line.view(), size));
    }
    const Length width = widest + Length::whole(2 * padding);
    Point at = slot.corner(list, width);
    list.add_box(at, width, Length::whole(slot.height), list.theme().panel);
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

/// `row` counts from the edge of the screen.
void draw_bearing(DrawList& list, const Text& name, Point target, const sim::Craft& craft, Rgba colour,
                  const HudSlot& slot, std::int32_t row) {
    constexpr std::int32_t width = 360;
    const std::int32_t bearing_height = hud_metrics(list).bearing_height;
    const Point offset = target - craft.at;
    const Point at =
        slot.corner(list, Length::whole(width), bearing_height) +
        screen_point(width / 2, bearing_height / 2 + (slot.is_at_bottom() ? -row : row) * bearing_height);
    list.add({.centre = at,
              .size = Length::whole(width),
              .height = Length::whole(bearing_height),
              .colour = list.theme().panel});
    list.add({.sprite = builtin::arrow.key,
              .centre = at - screen_point(156, 0),
              .size = Length::whole(26),
              .angle = heading_of(offset) - craft.heading,
              .colour = colour});
    const Text way = offset.z.rounded() < 0 ? Text("{target} {distance} km  {metres} m down")
                                            : Text("{target} {distance} km  {metres} m up");
    const Line line = phrase(list.words(), way, name.in(list.words()),
                             Line().add_tenths(length(offset).rounded() / 100), abs(offset.z).rounded());
    draw_text(list, line, at - screen_point(132, 0), {20, colours::text});
}

void draw_bearings(DrawList& list, const sim::World& world, std::optional<Point> gate, const HudSlot& slot) {
    const sim::Craft& craft = world.craft();
    std::int32_t row = 0;
    if (const std::uint32_t next = world.next_gate(); next != pack::none) {
        draw_bearing(list, "Gate", world.level.gates[next].centre, craft, colours::goal, slot, row++);
    } else if (gate && world.is_goal_open()) {
        const bool is_runway = std::ranges::count(world.level.runways, *gate, &pack::Runway::at) > 0;
        draw_bearing(list, is_runway ? Text("Runway") : Text("Gate"), *gate, craft, colours::goal, slot, row++);
    }
    if (const std::optional<Point> beacon = nearest_unlit_beacon(world)) {
        draw_bearing(list, "Beacon", *beacon, craft, colours::beacon, slot, row++);
    }
    if (const std::optional<Point> enemy = nearest_enemy(world);
        enemy && (!world.is_goal_open() || scan_of(world).finds(*enemy))) {
        draw_bearing(list, "Enemy", *enemy, craft, colours::danger, slot, row);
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

Text words_for(sim::Landing::Fault fault) {
    switch (fault) {
    case sim::Landing::Fault::None:
        break;
    case sim::Landing::Fault::Sink:
        return "Sinking fast";
    case sim::Landing::Fault::Speed:
        return "Too fast";
    case sim::Landing::Fault::Alignment:
        return "Not lined up";
    case sim::Landing::Fault::RanOff:
        return "Off the runway";
    }
    return {};
}

void draw_flight_hud(DrawList& list, const sim::World& world, const HudLayout& layout, const Camera& camera,
                     std::optional<Point> gate) {
    const sim::Craft& craft = world.craft();
    if (camera.mode == CameraMode::Cockpit) {
        draw_gunsight(list);
    }
    list.in_layer(Layer::Status, [&] { draw_readings(list, world, layout); });
    if (const HudSlot* const slot = layout.slot_of(HudElement::Weather)) {
        list.in_layer(Layer::Weather, [&] { draw_weather(list, world.weather, *slot); });
    }
    if (const HudSlot* const slot = layout.slot_of(HudElement::Horizon)) {
        list.in_layer(Layer::Dial, [&] {
            const std::int32_t horizon_side = slot->height;
            const Point corner = slot->corner(list, Length::whole(horizon_side));
            draw_horizon(list, craft.flight, corner + screen_point(horizon_side / 2, horizon_side / 2));
        });
    }
    if (const HudSlot* const slot = layout.slot_of(HudElement::Bearings)) {
        list.in_layer(Layer::Bearings, [&] { draw_bearings(list, world, gate, *slot); });
    }
}

} // namespace orrery::game
