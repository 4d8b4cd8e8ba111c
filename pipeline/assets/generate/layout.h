#pragma once

#include "formats/base/random.h"

#include <glm/glm.hpp>

#include <algorithm>
#include <vector>

namespace orrery::generate {

/// A strip with round ends that tapers from its root to its tip.
struct Strip {
    glm::vec2 root_m{};
    glm::vec2 tip_m{};
    float root_radius_m = 0;
    float tip_radius_m = 0;
    float height_m = 0; ///< The mountains' height at the root.

    /// The nearest point of the middle line, from 0 at the root to 1 at the tip.
    float along(glm::vec2 place_m) const {
        const glm::vec2 line_m = tip_m - root_m;
        return std::clamp(glm::dot(place_m - root_m, line_m) / glm::dot(line_m, line_m), 0.0F, 1.0F);
    }

    float radius_m(glm::vec2 place_m) const { return glm::mix(root_radius_m, tip_radius_m, along(place_m)); }

    float inside_m(glm::vec2 place_m) const {
        return radius_m(place_m) - glm::distance(place_m, glm::mix(root_m, tip_m, along(place_m)));
    }
};

/// Land with sea all round it, on axes that follow the grain of its rock.
struct Layout {
    glm::vec2 grain{1, 0}; ///< The direction of the x axis.
    float stretch = 1;     ///< How much longer hills are along the grain than across it.
    std::vector<Strip> land;
    std::vector<Strip> rias; ///< Drowned valleys, which cut through the land.
    std::vector<Strip> islets;
};

/// Three peninsulas that fan out to the south-west from a low mainland. The middle one is the highest.
Layout lay_out_coast(Random& random);

/// A long massif with spurs, on a low plain.
Layout lay_out_island(Random& random);

} // namespace orrery::generate
