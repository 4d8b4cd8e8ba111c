#include "pipeline/level/check/body_checks.h"

#include "formats/source/types/spawner.h"
#include "pipeline/level/planet_list.h"
#include "pipeline/level/shapes/body_area.h"
#include "runtime/sim/outline.h"

namespace orrery {
namespace {

/// A sum over a level's objects, which reports the object that takes it past its limit.
class Tally {
public:
    Tally(double limit, std::string complaint) : limit_(limit), complaint_(std::move(complaint)) {}

    void add(double amount, const Record& object, const Reporter& report) {
        if (sum_ <= limit_ && sum_ + amount > limit_) {
            about_field(report, object, key::type).error("{}", complaint_);
        }
        sum_ += amount;
    }

private:
    double limit_;
    std::string complaint_;
    double sum_ = 0;
};

double perimeter_of(const geometry::Outline& outline) {
    double length = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        length += glm::distance(outline[index], outline[(index + 1) % outline.size()]);
    }
    return length;
}

/// The id of an active solid body that a circle reaches into at the start, other than the one called `own_id`.
std::optional<std::string_view> wall_over(const pack::LevelView& baked, Point at, Length radius,
                                          std::string_view own_id) {
    constexpr Length touching = Length::ratio(1, 2); // A place this near to an edge is on it, and not inside.
    std::optional<std::string_view> found;
    sim::Sweep(at, {}).for_each_near(baked.wall_tree, radius, [&](std::size_t index) {
        const pack::Body& body = baked.bodies[index];
        const std::string_view id = baked.text_of(baked[pack::level_section::body_names][index].id);
        if (body.has(pack::Body::inactive_flag) || id == own_id) {
            return;
        }
        if (body.has(pack::Body::round_flag)) {
            found = within(at - body.at, body.radius + radius - touching) ? id : found;
            return;
        }
        const sim::OutlineView outline(baked, body.outline);
        const bool is_in = radius.raw > 0
                               ? outline.contains(at - body.at) || outline.nearest_within(at - body.at, radius)
                               : outline.contains(at - body.at) && !outline.nearest_within(at - body.at, touching);
        found = is_in ? id : found;
    });
    return found;
}

/// Only what is at its `at` can be buried there. A polygon may lie anywhere, and a pad is often sunk in a floor.
bool can_be_buried(const Record& object) {
    return !object.has(Trait::Anywhere) && !object.has(Trait::Landing) && !object.has(Trait::Marker) &&
           hub_id_of(object) == nullptr && area_kind_of(object) != AreaKind::Polygon && !body_moves(object);
}

} // namespace

void check_body_limits(const Level& level, const ObjectContext& context, const Reporter& report) {
    Tally area(limits::filled_area_px2, "the level's walls, pads and zones cover more than the limit, which is "
                                        "eight levels of the largest size; make some smaller");
    Tally length(limits::outline_length_px,
                 fmt::format("the level's outlines are longer than the limit of {:.0f} px in all; simplify some",
                             limits::outline_length_px));
    Tally cargo(
        limits::cargoes,
        fmt::format("the level is past the limit of {} pieces of cargo, with those that spawners make; use fewer",
                    limits::cargoes));
    Tally enemies(limits::spawned_enemies,
                  fmt::format("the level's spawners are past the limit of {} enemies; lower their 'most'",
                              limits::spawned_enemies));
    for (const auto& [key, object] : level.objects) {
        if (object.has(Trait::Filled) || area_kind_of(object) != AreaKind::Circle) {
            length.add(perimeter_of(unturned_outline_of(object)), object, report);
        }
        if (object.has(Trait::Filled)) {
            const glm::dvec2 size = box_of(object, level.settings.pair(key::size)).size();
            area.add(size.x * size.y, object, report);
        } else if (object.has(Trait::Load)) {
            cargo.add(1, object, report);
        } else if (object.has(Trait::Spawner)) {
            (types::spawner::spawned_by(object, level, context).has(Trait::Load) ? cargo : enemies)
                .add(object.integer(key::most), object, report);
        }
    }
}

void check_body_placement(const Level& level, const pack::LevelView& baked, const Reporter& report) {
    if (baked.bodies.empty()) {
        return;
    }
    for (const auto& [key, object] : level.objects) {
        const std::string& id = object.text(key::id);
        // The game eases a ship out of a wall that it only reaches a little way into.
        const Length radius = object.has(Trait::Craft) ? baked.rules->ship.radius / 2 : Length{};
        if (const std::optional<std::string_view> wall =
                can_be_buried(object) ? wall_over(baked, point_of(object), radius, id) : std::nullopt) {
            about_field(report, object, key::at)
                .because(Cause::InsideWall)
                .warning("the {} '{}' is inside the wall '{}'; move it out", object.table().key, id, *wall);
        }
        if (area_kind_of(object) == AreaKind::Polygon && geometry::signed_area(unturned_outline_of(object)) == 0 &&
            geometry::filled(unturned_outline_of(object)).empty()) {
            about_field(report, object, key::points)
                .warning("the polygon of '{}' encloses nothing, as its points lie on a line; move one", id);
        }
    }
}

} // namespace orrery
