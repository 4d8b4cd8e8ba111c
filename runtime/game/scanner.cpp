#include "runtime/game/scanner.h"

#include "formats/pack/builtin_sprites.h"
#include "runtime/game/mean_colour.h"
#include "runtime/game/presentation.h"
#include "runtime/sim/ground.h"
#include "runtime/things/beacon.h"
#include "runtime/things/body.h"
#include "runtime/things/enemy.h"
#include "runtime/things/things.h"

namespace orrery::game {
namespace {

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
                             list.theme().label.with_alpha(70));
            }
        }
    }
}

/// They are opaque, as faces that are rounded to the console's pixels may overlap.
void draw_still_walls(const pack::LevelView& level, const MapCanvas& map) {
    if (const pack::MeshTotals* const totals = level.file.single(things::body::mesh_totals)) {
        const pack::Theme& theme = map.list.theme();
        map.mark_patch({}, totals->map_patch, mean_of(theme.panel, theme.label));
    }
}

} // namespace

void draw_minimap(DrawList& list, const sim::World& world, const HudSlot* slot) {
    if (slot == nullptr) {
        list.in_layer(Layer::Land, [] {}); // The console draws no other layer until it has this one.
        return;
    }
    const pack::Rules& rules = world.rules();
    const Fixed<22> scale = map_scale(world.level, hud_metrics(list));
    const Point size = Point{rules.width, rules.height, {}} * scale;
    const Point corner = slot->corner(list, size.x);
    list.in_layer(Layer::Land, [&] {
        list.add_box(corner, size.x, size.y, list.theme().panel);
        draw_land(list, world.level, corner, size);
        draw_still_walls(world.level, {list, corner, size, scale, {}});
    });

    list.in_layer(Layer::Map, [&] {
        const MapCanvas map{list, corner, size, scale, scan_of(world)};
        things::mark(world, map);
        map.mark(world.craft().at, colours::text, Length::whole(11), builtin::arrow.key, world.craft().heading);
    });
}

void draw_pointers(DrawList& list, const sim::World& world, const Camera& camera, std::optional<Point> goal) {
    const Point ship = world.craft().at;
    const Scan scan = scan_of(world);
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
        if (const Point beacon = things::beacon::centre_of(world, index);
            !world.is_lit(index) && things::beacon::is_there(world, index) && scan.finds(beacon)) {
            point_at(beacon, colours::beacon.with_alpha(200), 12, 112);
        }
    }
    things::enemy::for_each_scanned(world, scan,
                                    [&](Point at, Rgba colour) { point_at(at, colour.with_alpha(170), 10, 100); });
}

Scan scan_of(const sim::World& world) {
    return {world.craft().at, Length::from(world.value_of(pack::System::Scanner)) *
                                  presentation_of(world.level).scanner_units_per_px};
}

} // namespace orrery::game
