#pragma once

#include "formats/media/image.h"
#include "pipeline/level/gravity/gravity_bake.h"

namespace orrery {

/// The table beside the exact sum, at the centres of an even grid over the level.
struct GravitySurvey {
    struct Sample {
        float pull_px_s2 = 0;
        float error = 0;
        bool is_inside_planet = false;
    };

    Grid<Sample> samples;

    /// The error that this share of the samples outside planets is within.
    double error_percentile(double share) const;
};

/// The grid is coarser for very many bodies, to bound the time that the exact sums take.
GravitySurvey survey_gravity(std::span<const Body> bodies, const pack::GravityTable& table,
                             glm::dvec2 level_size_px);

/// The field's strength and the table's error side by side, each with its scale.
Image draw_gravity_maps(const GravitySurvey& survey);

/// The heat map's colour, on a logarithmic scale from 0.01 to 100 px/s^2. The editor's overlay uses it too.
Rgba pull_colour(double pull_px_s2);

/// The heat map's colour for the table's error, from 0.001% to 10%.
Rgba error_colour(double relative_error);

} // namespace orrery
