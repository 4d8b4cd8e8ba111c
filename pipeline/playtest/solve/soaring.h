#pragma once

#include "pipeline/playtest/plan/aim.h"

#include <span>
#include <vector>

/// How a glider finds the height for its next leg.
namespace orrery::solve {

/// A place where the air rises faster than a circling glider sinks.
struct Lift {
    glm::dvec3 foot{}; ///< The lowest that the glider should arrive.
    double top_m = 0;  ///< Where the climb gives out.
    double climb_m_s = 0;
};

/// The best in each part of the level. Empty unless the aircraft is a glider.
std::vector<Lift> find_lifts(const sim::World& world);

struct GlidePlan {
    double shortfall_m = 0;     ///< The height that the glider lacks to reach its aim. Negative is to spare.
    const Lift* lift = nullptr; ///< Where to climb first, or null to fly on.
};

/// What to fly at, for the next moment, so as to reach a lift and circle its core.
glm::dvec3 place_to_circle(const sim::World& world, const Lift& lift);

/// `to` has the least altitude at which the glider may arrive.
GlidePlan plan_glide(const sim::World& world, glm::dvec3 to, std::span<const Lift> lifts);

} // namespace orrery::solve
