#pragma once

#include "formats/io/grid.h"
#include "pipeline/playtest/solve/aim.h"
#include "runtime/things/thing.h"

#include <glm/gtc/type_precision.hpp>

#include <map>
#include <mutex>

namespace orrery::solve {

/// Finds paths round an orbit level's fixed planets and solid props, and through its passages. Any thread may ask.
class PathFinder {
public:
    struct Path {
        glm::dvec3 via{}; ///< A place a little further along the path.
        double length = 0;
        bool has_passage = false;
    };

    explicit PathFinder(const pack::LevelView& level);

    Path path_to(const Aim& aim, glm::dvec3 from) const;
    bool has_passages() const { return !passages_.empty(); }

private:
    static constexpr std::int32_t no_passage = -1;

    struct Step {
        float length = std::numeric_limits<float>::max(); ///< To the target, with tight places counted as longer.
        glm::i16vec2 next{};
        std::int32_t passage = no_passage; ///< The passage that leads to `next`.
        bool has_passage = false;          ///< Anywhere on the way to the target.
    };
    struct Passage {
        glm::dvec3 entrance{};
        glm::ivec2 exit{};
        std::vector<glm::ivec2> rim; ///< The cells just outside the entrance.
    };
    struct Target {
        int x = 0; ///< In cells.
        int y = 0;
        int radius_px = 0;

        auto operator<=>(const Target&) const = default;
    };

    glm::ivec2 cell_of(glm::dvec3 at) const;
    glm::dvec3 middle_of(glm::ivec2 cell) const;
    void add_obstacle(glm::dvec3 centre, double radius);
    void add_passage(const things::Passage& passage);
    Grid<Step> make_flow_field(Target target) const;
    const Grid<Step>& cached_flow_field(Target target) const;

    double cell_px_;
    double ship_radius_px_;
    Grid<float> costs_;            ///< What a pixel of each cell counts as.
    Grid<std::int32_t> entrances_; ///< The passage whose entrance covers each cell.
    std::vector<Passage> passages_;
    mutable std::mutex mutex_;
    mutable std::map<Target, Grid<Step>> flow_fields_;
};

} // namespace orrery::solve
