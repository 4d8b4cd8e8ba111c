#pragma once

#include "formats/pack/gravity_data.h"
#include "formats/source/level.h"

#include <glm/vec2.hpp>

namespace orrery {

/// A planet as a level states it.
struct Body {
    glm::dvec2 at_px{};
    double radius_px = 0;
    double gravity_px_s2 = 0;

    bool operator==(const Body&) const = default;
};

Body body_of(const Record& planet);

/// The bodies that the baked table holds, in the order of `Level::all`.
std::vector<Body> fixed_bodies_of(const Level& level);

pack::Planet to_planet(const Body& body);

/// The sum over every body, in px/s^2: the truth that the table is measured against. Nothing inside a body.
std::optional<glm::dvec2> exact_gravity(std::span<const Body> bodies, glm::dvec2 at_px);

/// Error is relative to the exact pull, or to this where the pull is weaker.
inline constexpr double error_floor_px_s2 = 0.01;

double relative_error(glm::dvec2 approximate, glm::dvec2 exact);

/// The game's own integer look-up, in px/s^2.
glm::dvec2 look_up_gravity(const pack::GravityTable& table, glm::dvec2 at_px);

} // namespace orrery
