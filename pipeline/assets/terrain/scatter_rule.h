#pragma once

#include "pipeline/assets/terrain/planter.h"
#include "runtime/land/noise.h"

namespace orrery {

struct GroundUnder {
    const land::Relief* relief = nullptr; ///< The highest. Null where there is none.
    double altitude_m = -INFINITY;
};

GroundUnder ground_under(glm::dvec2 place_m, const PlantingSite& site);

/// Where a scatter's fields let it grow.
class ScatterRule {
public:
    /// `scatter` has its kind's defaults written out.
    ScatterRule(const Record& scatter, const PlantingSite& site, std::uint32_t seed);

    bool takes(const things::scatter::Plant& plant) const;

    /// Whether a painted plant can stand there: on dry ground, unless `heights` reach below the sea.
    bool has_footing(const things::scatter::Plant& plant) const;

private:
    bool is_in_clump(glm::dvec2 place_m, float luck) const;
    bool suits(glm::dvec2 place_m, const GroundUnder& ground) const;
    float clumpiness_at(glm::dvec2 place_m) const;

    const PlantingSite& site_;
    glm::dvec2 middle_m_;
    double radius_m_;
    double clump_m_;
    Range altitudes_m_;
    Range slope_sines_;
    glm::vec4 surfaces_{}; ///< 1 for each that it takes.
    land::TilingNoise noise_;
    float least_clumpiness_ = 0; ///< The noise is above this over the scatter's `cover`.
};

} // namespace orrery
