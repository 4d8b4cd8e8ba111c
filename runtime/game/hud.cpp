#include "runtime/game/hud.h"

#include "runtime/game/builtin_sprites.h"
#include "runtime/game/flight_hud.h"
#include "runtime/game/hud_panel.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/surface_flight.h"

namespace orrery::game {
namespace {

Line tally(std::uint32_t done, std::size_t total) {
    return Line().add(static_cast<std::int32_t>(done)).add("/").add(static_cast<std::int32_t>(total));
}

void draw_progress(DrawList& list, const sim::World& world) {
    const auto ticks = static_cast<std::int32_t>(world.state->tick);
    const std::int32_t par = world.rules().par_ticks;
    const std::int32_t rows =
        1 + (par > 0 ? 1 : 0) + (world.level.beacons.empty() ? 0 : 1) + (world.enemies.empty() ? 0 : 1);
    Panel panel(list,
                {list.screen_width() - Length::whole(Panel::width + hud_margin), Length::whole(hud_margin), {}},
                rows);
    panel.add_value("Time", Line().add_time(ticks), par > 0 && ticks > par ? colours::fire : colours::text);
    if (par > 0) {
        panel.add_value("Par", Line().add_time(par), colours::label);
    }
    if (!world.level.beacons.empty()) {
        panel.add_value("Beacons", tally(world.state->beacons_lit, world.level.beacons.size()), colours::beacon);
    }
    if (!world.enemies.empty()) {
        panel.add_value("Enemies", tally(world.state->enemies_destroyed, world.enemies.size()));
    }
}

void draw_ship_status(DrawList& list, const sim::World& world) {
    const sim::Craft& ship = world.craft();
    const pack::Ship& figures = world.rules().ship;
    Panel panel(list, screen_point(hud_margin, hud_margin), 3);
    panel.add_gauge("Shields", ship.shields, figures.shields, colours::shields);
    panel.add_gauge("Fuel", ship.fuel_s, figures.fuel_s, colours::fire);
    panel.add_value("Speed", Line().add(length(ship.velocity).rounded()),
                    within(ship.velocity, figures.landing_speed) ? colours::goal : colours::text);
}

std::optional<Point> nearest_goal(const sim::World& world) {
    std::optional<Point> nearest;
    const auto consider = [&](Point goal) {
        if (!nearest ||
            raw_length_squared(goal - world.craft().at) < raw_length_squared(*nearest - world.craft().at)) {
            nearest = goal;
        }
    };
    for (const pack::Planet& planet : world.level.planets) {
        if ((planet.flags & pack::Planet::goal_flag) != 0) {
            consider(planet.centre());
        }
    }
    for (const pack::Sphere& gate : world.level.gates) {
        consider(gate.centre);
    }
    return nearest;
}

void draw_goal_pointer(DrawList& list, Point goal, Point ship, const Camera& camera) {
    const Point offset = goal - camera.at;
    if (abs(offset.x) > list.screen_width() / 2 || abs(offset.y) > screen_height / 2) {
        const Direction way = direction_of(goal - ship);
        list.add({.sprite = builtin::arrow.key,
                  .centre = list.screen_centre() + ship - camera.at + scaled(way, Length::whole(110)),
                  .size = Length::whole(16),
                  .angle = heading_of(way),
                  .colour = colours::goal});
    }
}

/// The land, coarsely, as runs of cells.
void draw_land(DrawList& list, const pack::LevelView& level, Point corner, Point size) {
    constexpr std::int32_t cells = 34;
    const auto is_land = [&](std::int32_t column, std::int32_t row) {
        const Length x = level.rules->width * Scalar::ratio(2 * column + 1, 2 * cells);
        const Length y = level.rules->height * Scalar::ratio(2 * row + 1, 2 * cells);
        return sim::surface_altitude(level, x, y) > level.rules->sea_level;
    };
    const Point cell = size / cells;
    for (std::int32_t row = 0; row < cells && !level.terrains.empty(); ++row) {
        for (std::int32_t column = 0; column < cells; ++column) {
            const std::int32_t first = column;
            while (column < cells && is_land(column, row)) {
                ++column;
            }
            if (column > first) {
                list.add_box(corner + Point{cell.x * first, cell.y * row, {}}, cell.x * (column - first), cell.y,
                             colours::label.with_alpha(70));
            }
        }
    }
}

void draw_minimap(DrawList& list, const sim::World& world) {
    constexpr Length longer_side = Length::whole(170);
    const pack::Rules& rules = world.rules();
    const Fixed<22> scale = Fixed<22>::from(longer_side) / std::max(rules.width, rules.height);
    const Point size = Point{rules.width, rules.height, {}} * scale;
    const Point corner =
        Point{list.screen_width(), screen_height, {}} - size - screen_point(hud_margin, hud_margin);
    list.add_box(corner, size.x, size.y, colours::panel);
    draw_land(list, world.level, corner, size);

    const auto mark = [&](pack::SpriteKey sprite, Point at, Length diameter, Rgba colour, Angle angle = {}) {
        const Point on_map{
            std::clamp(at.x * scale, {}, abs(size.x)), std::clamp(at.y * scale, {}, abs(size.y)), {}};
        list.add({.sprite = sprite,
                  .centre = corner + on_map,
                  .size = std::clamp(diameter, Length::whole(4), longer_side / 4),
                  .angle = angle,
                  .colour = colour});
    };
    for (const pack::Planet& planet : world.level.planets) {
        mark(builtin::disc.key, planet.centre(), planet.radius * scale * 2,
             (planet.flags & pack::Planet::goal_flag) != 0 ? colours::goal : colours::label);
    }
    for (const pack::Sphere& gate : world.level.gates) {
        mark(builtin::disc.key, gate.centre, Length::whole(8), colours::goal);
    }
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        mark(builtin::disc.key, world.level.beacons[index].centre, {},
             colours::beacon.with_alpha(world.is_lit(index) ? 60 : 255));
    }
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (world.enemies[index].is_alive()) {
            mark(builtin::disc.key, world.level.enemies[index].place.at, {}, colours::danger);
        }
    }
    mark(builtin::arrow.key, world.craft().at, Length::whole(11), colours::text, world.craft().heading);
}

std::string_view current_warning(const sim::World& world) {
    if (world.level.is_orbit()) {
        return world.craft().fuel_s.raw == 0 ? "Out of fuel" : "";
    }
    if (sim::distance_outside(world).raw > 0) {
        return "Turn back";
    }
    return sim::is_stalling(world) ? "Stall" : "";
}

void draw_caption(DrawList& list, std::string_view text, Length y, const TextStyle& style) {
    const Point at{list.screen_width() / 2, y, {}};
    draw_text(list, text, at + screen_point(1, 1), {style.size, colours::panel, Align::Centre});
    draw_text(list, text, at, {style.size, style.colour, Align::Centre});
}

} // namespace

void draw_hud(DrawList& list, const sim::World& world, const Camera& camera) {
    const std::optional<Point> goal = nearest_goal(world);
    if (world.level.is_orbit()) {
        draw_ship_status(list, world);
        if (goal) {
            draw_goal_pointer(list, *goal, world.craft().at, camera);
        }
    } else {
        draw_flight_hud(list, world, camera, goal);
    }
    draw_progress(list, world);
    draw_minimap(list, world);
    draw_caption(list, world.level.name, Length::whole(hud_margin + 16), {28, colours::text});
    if (world.state->outcome == sim::Outcome::Playing) {
        draw_caption(list, current_warning(world), Length::whole(200), {44, colours::danger});
    }
}

void draw_opening_hint(DrawList& list, const sim::State& state, std::string_view hint) {
    if (state.outcome == sim::Outcome::Playing && state.tick < 6 * sim::ticks_per_second) {
        constexpr std::int32_t size = 20;
        const Length width = letter_width(size) * static_cast<std::int32_t>(hint.size() + 2);
        list.add_box({(list.screen_width() - width) / 2, Length::whole(60), {}}, width, Length::whole(32),
                     colours::panel);
        draw_caption(list, hint, Length::whole(76), {size, colours::text});
    }
}

void draw_banner(DrawList& list, std::string_view headline, Rgba colour, std::string_view help) {
    list.add_box(screen_point(0, 190), list.screen_width(), Length::whole(120), colours::panel);
    draw_caption(list, headline, Length::whole(234), {56, colour});
    draw_caption(list, help, Length::whole(282), {22, colours::label});
}

} // namespace orrery::game
