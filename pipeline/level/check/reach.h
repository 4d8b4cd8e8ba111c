#pragma once

#include "formats/source/level.h"

namespace orrery {

/// Where in an orbit level the ship's centre can never be: past the level's edges, or inside a planet that stands
/// still. A surface level has no such places.
class Reach {
public:
    explicit Reach(const Level& level);

    /// Why the ship cannot come within `distance_px` of an object, as in "outside the level; move it in". Empty if
    /// it can.
    std::string barrier_to(const Record& object, double distance_px) const;

    /// As `barrier_to`, but only planets count, since a shot can still hit an object outside the level.
    std::string planet_over(const Record& object, double distance_px) const;

private:
    struct Rock {
        const Record* planet = nullptr;
        Pair at;
        double radius_px = 0;
    };

    bool is_outside(const Record& object, double distance_px) const;

    Pair size_;
    bool is_fenced_ = false; ///< The ship starts inside the level's edges, and cannot pass them.
    std::vector<Rock> rocks_;
};

/// Warns if no goal can be touched. `project` is the project's settings.
void check_goal_in_reach(const Level& level, const Record& project, const Reporter& report);

} // namespace orrery
