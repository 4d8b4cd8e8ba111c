#include "pipeline/level/check/level_checks.h"

#include "formats/io/real.h"
#include "formats/io/text.h"
#include "formats/source/area.h"
#include "formats/source/types/terrain.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/level/check/trigger_checks.h"
#include "pipeline/level/planet_list.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/sweep.h"

namespace orrery {
namespace {

void check_start(const Level& level, const Reporter& report) {
    const Record* first = nullptr;
    for (const auto& [key, object] : level.objects) {
        if (object.has(Trait::Craft) && first != nullptr) {
            about_field(report, object, key::type)
                .error("the level already has a start, on line {}; keep one", first->position().line);
        } else if (object.has(Trait::Craft)) {
            first = &object;
        }
    }
    if (first == nullptr) {
        report.at(level.settings.position())
            .because(Cause::NoStart)
            .warning("the level has no start, so play begins at its centre; add one");
    }
}

void check_goal(const Level& level, const Reporter& report) {
    if (std::ranges::none_of(level.objects, [](const auto& keyed) { return is_goal(keyed.second); }) &&
        !has_winning_rule(level)) {
        report.at(level.settings.position())
            .because(Cause::NoGoal)
            .warning("the level has no goal, so it cannot be won; {}", level.info().how_to_add_a_goal);
    }
}

bool is_polygon_outside(const Record& object, Pair size) {
    if (area_kind_of(object) != AreaKind::Polygon || object.list(key::points).empty() || body_moves(object)) {
        return false;
    }
    const Pair at = object.pair(key::at);
    const geometry::Box box = geometry::box_around(geometry::shifted(outline_of(object), {at.x, at.y}));
    return box.high.x < 0 || box.high.y < 0 || box.low.x > size.x || box.low.y > size.y;
}

void check_bounds(const Level& level, const Reporter& report) {
    const Pair size = level.settings.pair(key::size);
    for (const auto& [key, object] : level.objects) {
        if (level.settings.is_set(key::size) && is_polygon_outside(object, size)) {
            about_field(report, object, key::points)
                .warning("the polygon of '{}' is wholly outside the level; its points are relative to its 'at'",
                         object.text(key::id));
        }
        const Pair at = object.pair(key::at);
        const bool must_be_inside =
            (!object.has(Trait::Anywhere) || is_goal(object)) && area_kind_of(object) != AreaKind::Polygon;
        if (must_be_inside && level.settings.is_set(key::size) &&
            (at.x < 0 || at.y < 0 || at.x > size.x || at.y > size.y)) {
            about_field(report, object, key::at)
                .because(Cause::OutsideLevel)
                .warning("the {} '{}' is outside the level, which is {} x {}; move it in", object.table().key,
                         object.text(key::id), format_number(size.x), format_number(size.y));
        }
    }
}

bool is_inside_planet(Point at, const pack::LevelView& baked) {
    bool inside = false;
    sim::Sweep(at, {}).for_each_near(baked.planet_tree, {}, [&](std::size_t index) {
        inside =
            inside || within(at - baked.planets[index].centre(), baked.planets[index].radius - Length::ratio(1, 2));
    });
    return inside;
}

} // namespace

void check_level_design(const Level& level, bool is_played, const Reporter& report) {
    if (is_played) {
        check_start(level, report);
        check_goal(level, report);
    }
    check_bounds(level, report);
}

void check_level_placement(const Level& level, const pack::LevelView& baked, const Reporter& report) {
    for (const auto& [key, object] : level.objects) {
        if (object.has(Trait::Anywhere) || object.has(Trait::Runway) || hub_id_of(object) != nullptr ||
            area_kind_of(object) == AreaKind::Polygon) {
            continue;
        }
        const Point at = point_of(object);
        if (!level.info().has_ground) {
            if (is_inside_planet(at, baked)) {
                about_field(report, object, key::at)
                    .because(Cause::InsidePlanet)
                    .warning("the {} '{}' is inside a planet; move it out", object.table().key,
                             object.text(key::id));
            }
            continue;
        }
        const Length surface = sim::surface_altitude(baked, at.x, at.y);
        if (!stands_on_ground(object) && at.z < surface) {
            about_field(report, object, key::altitude)
                .because(Cause::UnderSurface)
                .warning("the {} '{}' is under the {}, which is at {} m there; raise its 'altitude'",
                         object.table().key, object.text(key::id),
                         surface > baked.rules->sea_level ? "ground" : "sea", surface.rounded());
        }
    }
}

void check_terrain(const Record& terrain, const Heightmap& heightmap, const Reporter& report) {
    for (const Key<Pair> crop : {key::crop_x, key::crop_y}) {
        if (terrain.pair(crop).x >= terrain.pair(crop).y) {
            about_field(report, terrain, crop)
                .error("'{}' leaves nothing; give the lesser percentage first, as in [25, 75]", crop.name);
        }
    }
    const Reporter at_heightmap = about_field(report, terrain, key::heightmap);
    const Range allowed = terrain.table().field(key::heights).range;
    if (const Interval heights = terrain_heights_m(terrain, heightmap);
        std::min(heights.low, heights.high) < allowed.least || std::max(heights.low, heights.high) > allowed.most) {
        at_heightmap.error("the file's heights run from {:g} to {:g}, past the limits of {} to {} m; if they are "
                           "not metres, set 'heights'",
                           heights.low, heights.high, allowed.least, allowed.most);
    }
    if (const glm::dvec2 size = terrain_size_m(terrain, heightmap), file_size = cropped_size_m(terrain, heightmap);
        !terrain.is_set(key::size) && size != file_size) {
        at_heightmap.warning("the file spans {:.0f} x {:.0f} m, which a terrain cannot, so it is scaled to {:.0f} "
                             "x {:.0f} m; crop it, or set 'size'",
                             file_size.x, file_size.y, size.x, size.y);
    }
    if (std::abs(heightmap.heading_deg) >= 1 && !terrain.is_set(key::heading)) {
        at_heightmap.warning(
            "the file's grid is turned from north; set 'heading' to {:g} to lay it north up, or to 0",
            heightmap.heading_deg);
    }
}

void check_gravity_error(const Level& level, const GravityTrouble& trouble, const Reporter& report) {
    if (trouble.area_px2 == 0) {
        return;
    }
    const Record* nearest = std::ranges::min(level.all(Trait::Gravity), {}, [&](const Record* planet) {
        const Pair at = planet->pair(key::at);
        return std::hypot(at.x - trouble.worst_at_px.x, at.y - trouble.worst_at_px.y);
    });
    about_field(report, *nearest, key::at)
        .warning("the gravity table's error passes 1% over {} square px, and reaches {:.1f}% near [{}, {}]; space "
                 "the planets there further apart, or weaken them",
                 trouble.area_px2, trouble.worst_error * 100, trouble.worst_at_px.x, trouble.worst_at_px.y);
}

} // namespace orrery
