#include "pipeline/level/check/level_checks.h"

#include "formats/io/real.h"
#include "formats/io/text.h"
#include "pipeline/assets/terrain/ground.h"
#include "pipeline/level/planet_list.h"
#include "runtime/sim/ground.h"
#include "runtime/sim/sweep.h"

namespace orrery {
namespace {

void check_start(const Level& level, const Reporter& report) {
    const Record* first = nullptr;
    for (const auto& [key, object] : level.objects) {
        if (object.is("start") && first != nullptr) {
            about_field(report, object, "type")
                .error("the level already has a start, on line {}; keep one", first->position().line);
        } else if (object.is("start")) {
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
    if (std::ranges::none_of(level.objects, [](const auto& keyed) { return is_goal(keyed.second); })) {
        report.at(level.settings.position())
            .because(Cause::NoGoal)
            .warning("the level has no goal, so it cannot be won; {}",
                     level.kind == LevelKind::Orbit ? "set 'goal: true' on a planet" : "add a gate");
    }
}

/// Planets, props and terrain may lie outside on purpose: they still pull, or are still seen.
void check_bounds(const Level& level, const Reporter& report) {
    const Pair size = level.settings.pair("size");
    for (const auto& [key, object] : level.objects) {
        const Pair at = object.pair("at");
        const bool is_scenery = object.is("terrain") || object.is("prop") || object.is("trigger") ||
                                object.is("prefab") || (object.is("planet") && !is_goal(object));
        if (!is_scenery && level.settings.is_set("size") &&
            (at.x < 0 || at.y < 0 || at.x > size.x || at.y > size.y)) {
            about_field(report, object, "at")
                .because(Cause::OutsideLevel)
                .warning("the {} '{}' is outside the level, which is {} x {}; move it in", object.table().key,
                         object.text("id"), format_number(size.x), format_number(size.y));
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

Reporter about_field(const Reporter& report, const Record& object, std::string_view field) {
    return report.at(object.position_of(field)).about(object.text("id"));
}

void check_level_design(const Level& level, bool is_played, const Reporter& report) {
    if (is_played) {
        check_start(level, report);
        check_goal(level, report);
    }
    check_bounds(level, report);
}

void check_level_placement(const Level& level, const pack::LevelView& baked, const Reporter& report) {
    for (const auto& [key, object] : level.objects) {
        const bool is_seated = object.is("enemy") && object.is_set("planet");
        if (object.is("planet") || object.is("terrain") || object.is("prop") || object.is("trigger") ||
            object.is("prefab") || is_seated) {
            continue;
        }
        const Point at = point_of(object);
        if (level.kind == LevelKind::Orbit) {
            if (is_inside_planet(at, baked)) {
                about_field(report, object, "at")
                    .because(Cause::InsidePlanet)
                    .warning("the {} '{}' is inside a planet; move it out", object.table().key, object.text("id"));
            }
            continue;
        }
        const Length surface = sim::surface_altitude(baked, at.x, at.y);
        if (!stands_on_ground(object) && at.z < surface) {
            about_field(report, object, "altitude")
                .because(Cause::UnderSurface)
                .warning("the {} '{}' is under the {}, which is at {} m there; raise its 'altitude'",
                         object.table().key, object.text("id"), surface > baked.rules->sea_level ? "ground" : "sea",
                         surface.rounded());
        }
    }
}

void check_terrain(const Record& terrain, const Heightmap& heightmap, const Reporter& report) {
    for (const char* crop : {"crop_x", "crop_y"}) {
        if (terrain.pair(crop).x >= terrain.pair(crop).y) {
            about_field(report, terrain, crop)
                .error("'{}' leaves nothing; give the lesser percentage first, as in [25, 75]", crop);
        }
    }
    const Reporter at_heightmap = about_field(report, terrain, "heightmap");
    const Range allowed = terrain.table().field("heights").range;
    if (const Interval heights = terrain_heights_m(terrain, heightmap);
        std::min(heights.low, heights.high) < allowed.least || std::max(heights.low, heights.high) > allowed.most) {
        at_heightmap.error("the file's heights run from {:g} to {:g}, past the limits of {} to {} m; if they are "
                           "not metres, set 'heights'",
                           heights.low, heights.high, allowed.least, allowed.most);
    }
    if (const glm::dvec2 size = terrain_size_m(terrain, heightmap), own = cropped_size_m(terrain, heightmap);
        !terrain.is_set("size") && size != own) {
        at_heightmap.warning("the file spans {:.0f} x {:.0f} m, which a terrain cannot, so it is scaled to {:.0f} "
                             "x {:.0f} m; crop it, or set 'size'",
                             own.x, own.y, size.x, size.y);
    }
    if (std::abs(heightmap.heading_deg) >= 1 && !terrain.is_set("heading")) {
        at_heightmap.warning(
            "the file's grid is turned from north; set 'heading' to {:g} to lay it north up, or to 0",
            heightmap.heading_deg);
    }
}

void check_gravity_error(const Level& level, const GravityTrouble& trouble, const Reporter& report) {
    if (trouble.area_px2 == 0) {
        return;
    }
    const Record* nearest = std::ranges::min(level.all("planet"), {}, [&](const Record* planet) {
        const Pair at = planet->pair("at");
        return std::hypot(at.x - trouble.worst_at_px.x, at.y - trouble.worst_at_px.y);
    });
    about_field(report, *nearest, "at")
        .warning("the gravity table's error passes 1% over {} square px, and reaches {:.1f}% near [{}, {}]; space "
                 "the planets there further apart, or weaken them",
                 trouble.area_px2, trouble.worst_error * 100, trouble.worst_at_px.x, trouble.worst_at_px.y);
}

} // namespace orrery
