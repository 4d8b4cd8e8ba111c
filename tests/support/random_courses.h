#pragma once

#include <fmt/format.h>
#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <random>
#include <string>
#include <vector>

namespace orrery::test {

/// An orbit level of 2,048 px a side: 6 to 40 planets of radius 16 to 80 px and gravity 10 to 120 px/s^2, of which
/// one in ten pushes, and up to 5 beacons and 5 enemies. The goal is the planet furthest from the start.
inline std::string random_course(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&random](int least, int most) {
        return least + static_cast<int>(random() % (most - least + 1));
    };
    std::vector<glm::dvec3> taken; // z is the radius.
    const auto free_place = [&](int radius) {
        while (true) {
            const glm::dvec2 at{between(100, 1'948), between(100, 1'948)};
            if (std::ranges::all_of(taken, [&](glm::dvec3 other) {
                    return glm::distance(at, glm::dvec2(other)) > other.z + radius + 10;
                })) {
                return taken.emplace_back(at, radius);
            }
        }
    };
    const glm::dvec3 start = free_place(40);
    for (int count = between(6, 40); count > 0; --count) {
        free_place(between(16, 80));
    }
    std::ranges::sort(taken, {},
                      [&](glm::dvec3 planet) { return glm::distance(glm::dvec2(planet), glm::dvec2(start)); });

    std::string text = fmt::format(
        "format: 1\nkind: orbit\nsize: [2048, 2048]\nobjects:\n  - {{id: start, type: start, at: [{}, {}]}}\n",
        start.x, start.y);
    for (std::size_t index = 1; index < taken.size(); ++index) {
        const bool is_goal = index + 1 == taken.size();
        const int strength = between(10, is_goal ? 80 : 120);
        text += fmt::format("  - {{id: p{}, type: planet, at: [{}, {}], radius: {}, gravity: {}, goal: {}}}\n",
                            index, taken[index].x, taken[index].y, taken[index].z,
                            !is_goal && between(0, 9) == 0 ? -strength : strength, is_goal);
    }
    for (const bool is_beacon : {true, false}) {
        for (int count = between(0, 5); count > 0; --count) {
            const glm::dvec3 at = free_place(30);
            const char* const kind =
                is_beacon ? "beacon" : std::array{"enemy", "enemy, kind: chaser", "enemy, kind: mine"}[count % 3];
            text += fmt::format("  - {{id: o{}, type: {}, at: [{}, {}]}}\n", taken.size(), kind, at.x, at.y);
        }
    }
    return text;
}

} // namespace orrery::test
