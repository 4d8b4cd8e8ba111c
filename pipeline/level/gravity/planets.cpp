#include "pipeline/level/gravity/planets.h"

#include "formats/io/real.h"
#include "formats/source/types/planet.h"
#include "runtime/sim/gravity.h"

#include <glm/geometric.hpp>

namespace orrery {

Body body_of(const Record& planet) {
    const Pair at = planet.pair(key::at);
    return {{at.x, at.y}, planet.number(key::radius), planet.number(key::gravity)};
}

std::vector<Body> fixed_bodies_of(const Level& level) {
    std::vector<Body> bodies;
    for (const Record* planet : level.all(Trait::Gravity)) {
        if (!types::planet::is_moving(*planet)) {
            bodies.push_back(body_of(*planet));
        }
    }
    return bodies;
}

pack::Planet to_planet(const Body& body) {
    constexpr int mantissa_bits = 30;
    int exponent = 0;
    const double fraction = std::frexp(body.gravity_px_s2 * body.radius_px * body.radius_px, &exponent);
    return {.x = to_fixed<Length>(body.at_px.x),
            .y = to_fixed<Length>(body.at_px.y),
            .radius = to_fixed<Length>(body.radius_px),
            .mass = static_cast<std::int32_t>(std::ldexp(fraction, mantissa_bits)),
            .mass_exponent = static_cast<std::int16_t>(exponent - mantissa_bits)};
}

std::optional<glm::dvec2> exact_gravity(std::span<const Body> bodies, glm::dvec2 at_px) {
    glm::dvec2 sum(0);
    for (const Body& body : bodies) {
        const glm::dvec2 offset = body.at_px - at_px;
        const double squared = glm::dot(offset, offset);
        const double radius_squared = body.radius_px * body.radius_px;
        if (squared < radius_squared) {
            return std::nullopt;
        }
        sum += offset * (body.gravity_px_s2 * radius_squared / (squared * std::sqrt(squared)));
    }
    return sum;
}

double relative_error(glm::dvec2 approximate, glm::dvec2 exact) {
    return glm::distance(approximate, exact) / std::max(glm::length(exact), error_floor_px_s2);
}

glm::dvec2 look_up_gravity(const pack::GravityTable& table, glm::dvec2 at_px) {
    const Vec<Acceleration> pull = sim::gravity_at(table, to_point(at_px.x, at_px.y));
    return {to_double(pull.x), to_double(pull.y)};
}

} // namespace orrery
