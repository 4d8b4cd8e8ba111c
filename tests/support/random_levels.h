#pragma once

#include "pipeline/level/gravity/gravity_bake.h"

#include <glm/geometric.hpp>

#include <algorithm>
#include <random>

/// The levels that the gravity table's accuracy and speed are stated for. Tests and benchmarks share them.
namespace orrery::test {

/// Radii of 16 to 64 px and gravity of 10 to 100 px/s^2. One in ten pushes. They may overlap.
inline std::vector<Body> random_bodies(int count, double side_px, unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<Body> bodies(count);
    for (Body& body : bodies) {
        body = {{between(0, side_px), between(0, side_px)},
                between(16, 64),
                between(10, 100) * (between(0, 1) < 0.1 ? -1 : 1)};
    }
    return bodies;
}

/// 100 planets of radius 4 to 8 px, 4 px apart, on a slanting line across a level of 2,048 px.
inline std::vector<Body> belt_bodies(unsigned seed) {
    std::mt19937 random(seed);
    const glm::dvec2 along = glm::normalize(glm::dvec2(1, 0.2 * (seed % 4)));
    glm::dvec2 edge(150, 500);
    std::vector<Body> bodies(100);
    for (Body& body : bodies) {
        const double radius = std::uniform_real_distribution(4.0, 8.0)(random);
        body = {edge + along * radius, radius, std::uniform_real_distribution(10.0, 100.0)(random)};
        edge += along * (2 * radius + 4);
    }
    return bodies;
}

inline std::vector<glm::dvec2> random_points(int count, double side_px) {
    std::mt19937 random(99);
    std::uniform_real_distribution<double> coordinate(0, side_px);
    std::vector<glm::dvec2> points(count);
    for (glm::dvec2& point : points) {
        point = {coordinate(random), coordinate(random)};
    }
    return points;
}

/// Random points, each within `reach_px` of some planet's surface.
inline std::vector<glm::dvec2> points_near(std::span<const Body> bodies, int count, double reach_px) {
    std::mt19937 random(99);
    std::uniform_real_distribution<double> unit(0, 1);
    std::vector<glm::dvec2> points(count);
    for (glm::dvec2& point : points) {
        const Body& body = bodies[random() % bodies.size()];
        const double angle = 6.2832 * unit(random);
        point =
            body.at_px + glm::dvec2(std::cos(angle), std::sin(angle)) * (body.radius_px + reach_px * unit(random));
    }
    return points;
}

/// The 99th percentile of the error of `pull_at`, over those points that are outside planets.
template <typename PullAt>
double error_p99(std::span<const Body> bodies, const std::vector<glm::dvec2>& points, PullAt pull_at) {
    std::vector<double> errors;
    for (const glm::dvec2 point : points) {
        if (const std::optional<glm::dvec2> exact = exact_gravity(bodies, point)) {
            errors.push_back(relative_error(pull_at(point), *exact));
        }
    }
    std::ranges::sort(errors);
    return errors.at(errors.size() * 99 / 100);
}

} // namespace orrery::test
