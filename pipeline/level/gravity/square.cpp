#include "pipeline/level/gravity/square.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace orrery::gravity {
namespace {

constexpr float split_error = 0.0008F;
constexpr float poor_error = 0.01F;
constexpr float rounding_steps = 5; ///< The most that rounding all nine coefficients can add up to.
constexpr float strongest_pull_px_s2 = 2'048;

/// This many of the worst-fitting planets stay out of the far field however distant they are, so that a cell can
/// still choose its six from them.
constexpr std::size_t worst_fits_kept = 10;

/// How far a source is outside a square, on each axis.
glm::vec2 gap_of(const Source& source, float half_side_px) {
    return {std::max(std::abs(source.x) - half_side_px, 0.0F), std::max(std::abs(source.y) - half_side_px, 0.0F)};
}

/// A quadratic misses a planet's pull by about abs(mass) / d^5, with d from the square's edge.
void view_from(const Square& square, std::span<const Body> bodies, const std::vector<Source>& sources,
               std::vector<Source>& seen) {
    seen = sources;
    const glm::dvec2 centre = square.centre_px();
    for (Source& source : seen) {
        source.x = static_cast<float>(bodies[source.planet].at_px.x - centre.x);
        source.y = static_cast<float>(bodies[source.planet].at_px.y - centre.y);
        const glm::vec2 gap = gap_of(source, square.half_side_px());
        const float squared = std::max(glm::dot(gap, gap), 1.0F);
        source.fit_error = std::abs(source.mass) / (squared * squared * std::sqrt(squared));
    }
}

/// Moves the `count` worst-fitting sources to the front, worst first. Neighbouring squares mostly agree on the
/// order, so this insertion sort seldom has anything to move.
void bring_worst_forward(std::vector<Source>& sources, std::size_t count) {
    for (std::size_t index = 1; index < sources.size(); ++index) {
        std::size_t place = std::min(index, count);
        if (sources[index].fit_error <= sources[place - 1].fit_error) {
            continue;
        }
        const Source source = sources[index];
        sources[index] = sources[place];
        for (; place > 0 && sources[place - 1].fit_error < source.fit_error; --place) {
            sources[place] = sources[place - 1];
        }
        sources[place] = source;
    }
}

bool is_inside_a_planet(glm::vec2 point_px, std::span<const Source> sources, std::span<const Body> bodies) {
    return std::ranges::any_of(sources, [&](const Source& source) {
        return glm::distance(point_px, {source.x, source.y}) < bodies[source.planet].radius_px;
    });
}

/// Where pulls all but cancel, the rounding of a cell alone can pass 1%. Every level has such spots, and they do no
/// harm.
CellQuality assess_cell(const CellField& total, const CellField& missed, float rounding_px_s2, float half_side_px,
                        std::span<const Source> sources, std::span<const Body> bodies) {
    constexpr auto floor = static_cast<float>(error_floor_px_s2);
    CellQuality quality;
    for (std::size_t point = 0; point < CellField::count; ++point) {
        const glm::vec2 pull(total.x[point], total.y[point]);
        const glm::vec2 miss(missed.x[point], missed.y[point]);
        const float squared_scale = std::max(glm::dot(pull, pull), floor * floor);
        const bool is_inexact = glm::dot(miss, miss) > split_error * split_error * squared_scale;
        const bool may_saturate = squared_scale > strongest_pull_px_s2 * strongest_pull_px_s2;
        if ((!is_inexact && !may_saturate) ||
            is_inside_a_planet(glm::vec2(cell_points().x[point], cell_points().y[point]) * half_side_px, sources,
                               bodies)) {
            continue;
        }
        const glm::vec2 looked_up = glm::clamp(pull - miss, -strongest_pull_px_s2, strongest_pull_px_s2);
        const float off_by = glm::distance(looked_up, pull);
        const float error = off_by / std::sqrt(squared_scale);
        quality.wants_split = quality.wants_split || is_inexact;
        quality.poor_samples += error > poor_error && off_by > rounding_px_s2 ? 1 : 0;
        quality.worst_error = std::max(quality.worst_error, error);
    }
    return quality;
}

} // namespace

void narrow(std::span<const Body> bodies, const Square& square, const Surroundings& outer, unsigned quarter,
            Surroundings& inner) {
    const Square part = square.quarter(quarter);
    inner.far_field = far_field_of_quarter(outer.far_field, quarter);
    view_from(part, bodies, outer.near_planets, inner.near_planets);
    bring_worst_forward(inner.near_planets, worst_fits_kept);

    // A planet one side away is interpolated to about 1e-5 of its pull.
    std::size_t kept = std::min(worst_fits_kept, inner.near_planets.size());
    for (const Source& source : std::span(inner.near_planets).subspan(kept)) {
        const glm::vec2 gap = gap_of(source, part.half_side_px());
        if (std::max(gap.x, gap.y) >= static_cast<float>(part.side_px)) {
            add_pull(inner.far_field, far_points(), part.half_side_px(), source);
        } else {
            inner.near_planets[kept++] = source;
        }
    }
    inner.near_planets.resize(kept);
}

CellQuality make_cell(std::span<const Body> bodies, const Square& square, const Surroundings& outer,
                      unsigned quarter, std::vector<Source>& scratch, pack::GravityCell& cell) {
    const Square part = square.quarter(quarter);
    const float half_side_px = part.half_side_px();
    view_from(part, bodies, outer.near_planets, scratch);
    bring_worst_forward(scratch, cell.near_planets.size());
    const std::size_t exact_count = std::min(cell.near_planets.size(), scratch.size());

    CellField field = cell_field_of_quarter(outer.far_field, quarter);
    bool hides_a_planet = false; // A small one could lie between the sample points.
    for (const Source& source : std::span(scratch).subspan(exact_count)) {
        add_pull(field, cell_points(), half_side_px, source);
        hides_a_planet = hides_a_planet || gap_of(source, half_side_px) == glm::vec2(0);
    }
    const CellField missed = fit_far_field(field, cell);

    cell.near_planets.fill(pack::no_planet);
    for (std::size_t index = 0; index < exact_count; ++index) {
        cell.near_planets[index] = scratch[index].planet;
        add_pull(field, cell_points(), half_side_px, scratch[index]);
    }
    const float rounding_px_s2 = std::ldexp(rounding_steps, cell.far_exponent);
    CellQuality quality = assess_cell(field, missed, rounding_px_s2, half_side_px, scratch, bodies);
    quality.wants_split = quality.wants_split || hides_a_planet;
    return quality;
}

} // namespace orrery::gravity
