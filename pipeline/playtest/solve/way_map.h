#pragma once

#include "formats/io/grid.h"
#include "pipeline/playtest/solve/aim.h"

#include <glm/gtc/type_precision.hpp>

#include <map>
#include <mutex>

namespace orrery::solve {

/// The ways round an orbit level's fixed planets and solid props. Any thread may ask.
class WayMap {
public:
    struct Way {
        glm::dvec3 via{}; ///< A place a little further along it.
        double length = 0;
    };

    explicit WayMap(const pack::LevelView& level);

    Way way_to(const Aim& aim, glm::dvec3 from) const;

private:
    struct Step {
        float length = std::numeric_limits<float>::max(); ///< To the target, with tight places counted as longer.
        glm::i16vec2 next{};
    };
    struct Target {
        int x = 0; ///< Of a cell.
        int y = 0;
        int radius_px = 0;

        auto operator<=>(const Target&) const = default;
    };

    glm::ivec2 cell_of(glm::dvec3 at) const;
    glm::dvec3 middle_of(glm::ivec2 cell) const;
    void add_obstacle(glm::dvec3 centre, double radius);
    Grid<Step> flood(Target target) const;
    const Grid<Step>& kept_flood(Target target) const;

    double cell_px_;
    double ship_radius_px_;
    Grid<float> tolls_; ///< What a pixel of each cell counts as.
    mutable std::mutex mutex_;
    mutable std::map<Target, Grid<Step>> floods_;
};

} // namespace orrery::solve
