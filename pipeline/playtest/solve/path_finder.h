#pragma once

#include "formats/io/grid.h"
#include "pipeline/level/shapes/clearance.h"
#include "pipeline/playtest/plan/aim.h"
#include "pipeline/playtest/solve/soaring.h"

#include <glm/gtc/type_precision.hpp>

#include <map>
#include <mutex>

namespace orrery::solve {

/// Finds paths round an orbit level's fixed planets, solid props and walls, and through its passages and zones.
/// Any thread may ask.
class PathFinder {
public:
    struct Path {
        glm::dvec3 via{}; ///< A place a little further along the path.
        double length = 0;
        bool has_passage = false;
        double free_px = std::numeric_limits<double>::max(); ///< How far the way to `via` runs on before a wall.
    };

    /// A path that walls cut off is at least this long.
    static constexpr double no_way_px = 1e6;

    /// Takes the walls, the zones and the passages as `world` has them. Paths keep out of the `avoided` triggers'
    /// areas.
    explicit PathFinder(const sim::World& world, std::span<const std::uint32_t> avoided = {});

    Path path_to(const Aim& aim, glm::dvec3 from) const;
    bool has_passages() const { return !passages_.empty(); }

    /// Whether the level has walls or zones, so that a straight line says little of the way between two places.
    bool is_maze() const { return clearance_.has_value(); }

    /// The length of the way to an aim. Outside a maze, that is the straight line.
    double distance_to(const Aim& aim, glm::dvec3 from) const;

    /// Where a glider can climb. Empty for any other craft.
    const std::vector<Lift>& lifts() const { return lifts_; }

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
    void add_passage(const Aim& entrance, const Aim& exit);
    void add_maze(const sim::World& world);
    void avoid_area(const sim::World& world, std::uint32_t trigger);

    /// What a step costs against the zones' force, as a factor. 0 if a wall is in the way.
    float effort_of(glm::ivec2 from, glm::ivec2 to) const;

    /// The cell that a path from or to a place uses. In a maze, that is an open one on the place's side of the
    /// walls.
    glm::ivec2 open_cell_at(glm::dvec3 at) const;
    Path path_in_maze(const Grid<Step>& steps, glm::dvec3 end, glm::dvec3 from) const;
    Grid<Step> make_flow_field(Target target) const;
    const Grid<Step>& cached_flow_field(Target target) const;

    double cell_px_;
    double ship_radius_px_;
    Grid<float> costs_;            ///< What a pixel of each cell counts as.
    Grid<std::int32_t> entrances_; ///< The passage whose entrance covers each cell.
    std::vector<Passage> passages_;
    std::optional<ClearanceMap> clearance_;
    std::vector<Lift> lifts_;
    Grid<glm::vec2> forces_; ///< In a maze: all that pulls, as a share of the thrust.
    mutable std::mutex mutex_;
    mutable std::map<Target, Grid<Step>> flow_fields_;
};

} // namespace orrery::solve
