#include "pipeline/level/check/body_checks.h"

#include "formats/source/types/planet.h"
#include "formats/source/types/spawner.h"
#include "formats/source/types/wall.h"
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

enum class Walls { All, Lasting }; ///< A lasting wall neither moves nor has a hull.

/// The id of an active solid body that a circle reaches into at the start, other than the one called `own_id`.
std::optional<std::string_view> wall_over(const pack::LevelView& baked, Point at, Length radius,
                                          std::string_view own_id, Walls walls = Walls::All) {
    constexpr Length touching = Length::ratio(1, 2); // A place this near to an edge is on it, and not inside.
    std::optional<std::string_view> found;
    sim::Sweep(at, {}).for_each_near(baked.wall_tree, radius, [&](std::size_t index) {
        const pack::Body& body = baked.bodies[index];
        const std::string_view id = baked.text_of(baked[pack::level_section::body_names][index].id);
        const bool lasts = body.motion == pack::none && body.hull == pack::none;
        if (body.has(pack::Body::inactive_flag) || id == own_id || (walls == Walls::Lasting && !lasts)) {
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

/// A pad or a goal planet may be partly sunk. This gives a wall only if walls cover all of its outline.
std::optional<std::string_view> wall_round(const Record& object, const pack::LevelView& baked) {
    constexpr int samples_a_side = 8;
    const bool is_landed_on = object.has(Trait::Landing) || (object.has(Trait::Gravity) && is_goal(object));
    if (!is_landed_on || hub_id_of(object) != nullptr ||
        (object.has(Trait::Gravity) ? types::planet::is_moving(object) : body_moves(object))) {
        return std::nullopt;
    }
    const geometry::Outline outline =
        object.has(Trait::Gravity) ? geometry::circle(object.number(key::radius)) : outline_of(object);
    std::optional<std::string_view> wall;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        for (int sample = 0; sample < samples_a_side; ++sample) {
            const glm::dvec2 place = glm::mix(outline[index], outline[(index + 1) % outline.size()],
                                              static_cast<double>(sample) / samples_a_side);
            wall = wall_over(baked, point_of(object) + to_point(place.x, place.y), {}, object.text(key::id),
                             Walls::Lasting);
            if (!wall) {
                return std::nullopt;
            }
        }
    }
    return wall;
}

/// A second hollow wall is often meant as a second room, but it fills the first with rock.
std::string_view advice_for_buried(const Level& level, std::string_view wall) {
    std::vector<std::string_view> hollow;
    for (const auto& [key, object] : level.objects) {
        if (types::wall::is_hollow(object)) {
            hollow.push_back(object.text(key::id));
        }
    }
    return hollow.size() > 1 && std::ranges::count(hollow, wall) > 0
               ? "a hollow wall is rock everywhere outside its outline, so join the hollow walls into one"
               : "move it out";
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
        if (const std::optional<std::string_view> wall = can_be_buried(object)
                                                             ? wall_over(baked, point_of(object), radius, id)
                                                             : wall_round(object, baked)) {
            about_field(report, object, key::at)
                .because(Cause::InsideWall)
                .warning("the {} '{}' is inside the wall '{}'; {}", object.table().key, id, *wall,
                         advice_for_buried(level, *wall));
        }
        if (area_kind_of(object) == AreaKind::Polygon && geometry::signed_area(unturned_outline_of(object)) == 0 &&
            geometry::filled(unturned_outline_of(object)).empty()) {
            about_field(report, object, key::points)
                .warning("the polygon of '{}' encloses nothing, as its points lie on a line; move one", id);
        }
    }
}

} // namespace orrery
