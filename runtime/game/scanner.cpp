#include "runtime/game/scanner.h"

#include "runtime/game/builtin_sprites.h"
#include "runtime/game/hud_panel.h"
#include "runtime/sim/ground.h"

namespace orrery::game {
namespace {

constexpr Length map_side = Length::whole(170); ///< The longer one.

/// The land, coarsely, as runs of cells.
void draw_land(DrawList& list, const pack::LevelView& level, Point corner, Point size) {
    constexpr std::int32_t cells = map_land_cells;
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

template <typename Visit>
void for_each_scanned(const sim::World& world, Visit visit) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const sim::EnemyState& enemy = world.enemies[index];
        const bool is_shown = enemy.is_alive() ? world.level.enemies[index].motion != pack::Motion::Part
                                               : enemy.status == sim::EnemyState::Status::PowerUp;
        if (is_shown && is_scanned(world, enemy.at)) {
            visit(enemy.at, enemy.is_alive() ? colours::danger : colours::shields);
        }
    }
}

void draw_map_marks(DrawList& list, const sim::World& world, Point corner, Point size, Fixed<22> scale) {
    const auto mark = [&](pack::SpriteKey sprite, Point at, Length diameter, Rgba colour, Angle angle = {}) {
        const Point on_map{
            std::clamp(at.x * scale, {}, abs(size.x)), std::clamp(at.y * scale, {}, abs(size.y)), {}};
        list.add({.sprite = sprite,
                  .centre = corner + on_map,
                  .size = std::clamp(diameter, Length::whole(4), map_side / 4),
                  .angle = angle,
                  .colour = colour});
    };
    const Rgba goal_colour = world.is_goal_open() ? colours::goal : colours::text;
    for (std::size_t index = 0; index < world.level.planets.size(); ++index) {
        const pack::Planet& planet = world.level.planets[index];
        mark(builtin::disc.key, world.centre_of(index), planet.radius * scale * 2,
             (planet.flags & pack::Planet::goal_flag) != 0 ? goal_colour : colours::label.with_alpha(150));
    }
    for (const pack::Sphere& gate : world.level.gates) {
        mark(builtin::disc.key, gate.centre, Length::whole(8), goal_colour);
    }
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        mark(builtin::disc.key, world.level.beacons[index].centre, {},
             colours::beacon.with_alpha(world.is_lit(index) ? 60 : 255));
    }
    for_each_scanned(world, [&](Point at, Rgba colour) { mark(builtin::disc.key, at, {}, colour); });
    mark(builtin::arrow.key, world.craft().at, Length::whole(11), colours::text, world.craft().heading);
}

} // namespace

void draw_minimap(DrawList& list, const sim::World& world) {
    const pack::Rules& rules = world.rules();
    const Fixed<22> scale = Fixed<22>::from(map_side) / std::max(rules.width, rules.height);
    const Point size = Point{rules.width, rules.height, {}} * scale;
    const Point corner =
        Point{list.screen_width(), screen_height, {}} - size - screen_point(hud_margin, hud_margin);
    list.in_layer(Layer::Land, [&] {
        list.add_box(corner, size.x, size.y, colours::panel);
        draw_land(list, world.level, corner, size);
    });

    list.in_layer(Layer::Map, [&] { draw_map_marks(list, world, corner, size, scale); });
}

void draw_pointers(DrawList& list, const sim::World& world, const Camera& camera, std::optional<Point> goal) {
    const Point ship = world.craft().at;
    std::int32_t count = 0;
    const auto point_at = [&](Point target, Rgba colour, std::int32_t size, std::int32_t distance) {
        const Point offset = target - camera.at;
        if (count < most_pointers &&
            (abs(offset.x) > list.screen_width() / 2 || abs(offset.y) > screen_height / 2)) {
            const Direction way = direction_of(target - ship);
            list.add({.sprite = builtin::arrow.key,
                      .centre = list.screen_centre() + ship - camera.at + scaled(way, Length::whole(distance)),
                      .size = Length::whole(size),
                      .angle = heading_of(way),
                      .colour = colour});
            ++count;
        }
    };
    if (goal && world.is_goal_open()) {
        point_at(*goal, colours::goal, 18, 128);
    }
    for (std::size_t index = 0; index < world.level.beacons.size(); ++index) {
        if (const Point beacon = world.level.beacons[index].centre;
            !world.is_lit(index) && is_scanned(world, beacon)) {
            point_at(beacon, colours::beacon.with_alpha(200), 12, 112);
        }
    }
    for_each_scanned(world, [&](Point at, Rgba colour) { point_at(at, colour.with_alpha(170), 10, 100); });
}

bool is_scanned(const sim::World& world, Point at) {
    constexpr std::int32_t metres_per_px = 6; // An aircraft needs more warning.
    return within(at - world.craft().at, Length::from(world.value_of(pack::System::Scanner)) *
                                             (world.level.is_orbit() ? 1 : metres_per_px));
}

} // namespace orrery::game
