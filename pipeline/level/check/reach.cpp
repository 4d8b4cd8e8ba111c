#include "pipeline/level/check/reach.h"

#include "formats/source/types/planet.h"
#include "pipeline/level/check/level_checks.h"
#include "pipeline/level/check/trigger_checks.h"

#include <cmath>

namespace orrery {

Reach::Reach(const Level& level) : size_(level.settings.pair(key::size)) {
    if (level.info().has_ground) {
        return;
    }
    const std::vector<const Record*> starts = level.all(Trait::Craft);
    is_fenced_ = starts.empty() || !is_outside(*starts.front(), 0);
    for (const Record* planet : level.all(Trait::Gravity)) {
        if (!types::planet::is_moving(*planet)) {
            rocks_.push_back({planet, planet->pair(key::at), planet->number(key::radius)});
        }
    }
}

bool Reach::is_outside(const Record& object, double distance_px) const {
    const Pair at = object.pair(key::at);
    return std::hypot(at.x - std::clamp(at.x, 0.0, size_.x), at.y - std::clamp(at.y, 0.0, size_.y)) > distance_px;
}

std::string Reach::barrier_to(const Record& object, double distance_px) const {
    return is_fenced_ && is_outside(object, distance_px) ? "outside the level; move it in"
                                                         : planet_over(object, distance_px);
}

std::string Reach::planet_over(const Record& object, double distance_px) const {
    const Pair at = object.pair(key::at);
    for (const Rock& rock : rocks_) {
        const double room_px = rock.radius_px - distance_px;
        if (std::abs(at.x - rock.at.x) < room_px && std::hypot(at.x - rock.at.x, at.y - rock.at.y) < room_px) {
            return fmt::format("inside the planet '{}'; move it out", rock.planet->text(key::id));
        }
    }
    return "";
}

void check_goal_in_reach(const Level& level, const Record& project, const Reporter& report) {
    std::vector<const Record*> goals = level.all(Trait::Gravity);
    std::erase_if(goals, [](const Record* planet) { return !is_goal(*planet); });
    if (std::ranges::any_of(level.all(Trait::Landing), [](const Record* pad) { return is_goal(*pad); }) ||
        has_winning_rule(level)) {
        return;
    }
    const Reach reach(level);
    const auto barrier_to = [&](const Record* goal) {
        const double touch_px = goal->number(key::radius) + project.record(key::ship).number(key::radius);
        return types::planet::is_moving(*goal) ? "" : reach.barrier_to(*goal, touch_px);
    };
    if (!goals.empty() && std::ranges::none_of(goals, &std::string::empty, barrier_to)) {
        about_field(report, *goals.front(), key::at)
            .because(Cause::NoGoal)
            .warning("the level cannot be won, as its goal is {}", barrier_to(goals.front()));
    }
}

} // namespace orrery
