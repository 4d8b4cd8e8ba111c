#include "formats/elevation/placing.h"

#include "formats/io/real.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace orrery::elevation {
namespace {

glm::dvec2 cell_of(const Placement& placement) {
    return {glm::length(placement.per_column), glm::length(placement.per_row)};
}

/// Whether the cells are tiny, and the grid would lie on the globe. Longitudes may run to 180 or to 360.
bool looks_like_degrees(const Placement& placement, Size size) {
    constexpr double coarsest_cell_deg = 0.1;
    const glm::dvec2 cell = cell_of(placement);
    const glm::dvec2 reach = cell * glm::dvec2(size.width - 2, size.height - 2) / 2.0;
    return std::max(cell.x, cell.y) < coarsest_cell_deg && std::abs(placement.centre.y) + reach.y <= 90 &&
           placement.centre.x - reach.x >= -180 && placement.centre.x + reach.x <= 360;
}

/// The metres in a degree of longitude and of latitude, on the WGS 84 ellipsoid.
glm::dvec2 metres_per_degree(double latitude_deg) {
    const auto harmonic = [latitude_deg](int multiple) {
        return to_double(cosine(to_angle(multiple * latitude_deg)));
    };
    return glm::abs(glm::dvec2(111'412.84 * harmonic(1) - 93.5 * harmonic(3),
                               111'132.92 - 559.82 * harmonic(2) + 1.175 * harmonic(4)));
}

/// How much longer a cell is on the ground than `cell_m` on the map. Within 1%, as in a national grid, the map's
/// own metres stand. PROJ uses the maths library, whose last digits vary with the processor, so these are rounded.
glm::dvec2 ground_scale(const CoordinateSystem& system, const Placement& placement, glm::dvec2 cell_m) {
    constexpr double tolerance = 0.01;
    constexpr double steps = 100'000;
    const glm::dvec2 scale = ground_cell_m(system, placement).value_or(cell_m) / cell_m;
    const bool is_true_to_scale = std::max(std::abs(scale.x - 1), std::abs(scale.y - 1)) <= tolerance;
    return is_true_to_scale ? glm::dvec2(1) : glm::round(scale * steps) / steps;
}

Grid<float> transposed(const Grid<float>& samples) {
    Grid<float> turned({samples.height, samples.width});
    for (int y = 0; y < samples.height; ++y) {
        for (int x = 0; x < samples.width; ++x) {
            turned.at(y, x) = samples.at(x, y);
        }
    }
    return turned;
}

/// `steps` gives the way from one column to the next, and from one row to the next, in metres.
bool turn_north_up(Heightmap& heightmap, Placement steps, const Reporter& report) {
    Grid<float>& samples = heightmap.samples;
    Placement& placement = heightmap.georeference.value().placement;
    const auto runs_north = [](glm::dvec2 step) { return std::abs(step.y) > std::abs(step.x); };
    if (runs_north(steps.per_column)) {
        if (runs_north(steps.per_row)) {
            report.error("the heightmap's rows and columns both run north; reproject it, as gdalwarp does");
            return false;
        }
        if (!is_usable(samples.width, samples.height, samples.cells.size() * sizeof(float), report)) {
            return false;
        }
        samples = transposed(samples);
        std::swap(steps.per_column, steps.per_row);
        std::swap(placement.per_column, placement.per_row);
        std::swap(heightmap.size_m.x, heightmap.size_m.y);
    }
    const auto row = [&](int y) { return std::span(&samples.at(0, y), static_cast<std::size_t>(samples.width)); };
    for (int y = 0; steps.per_column.x < 0 && y < samples.height; ++y) {
        std::ranges::reverse(row(y));
    }
    for (int y = 0; steps.per_row.y > 0 && y < samples.height / 2; ++y) {
        std::ranges::swap_ranges(row(y), row(samples.height - 1 - y));
    }
    placement.per_column *= steps.per_column.x < 0 ? -1 : 1;
    placement.per_row *= steps.per_row.y > 0 ? -1 : 1;
    const double heading_deg = glm::degrees(std::atan(-steps.per_column.y / steps.per_column.x));
    heightmap.heading_deg = std::round(heading_deg * 10) / 10 + 0.0;
    return true;
}

} // namespace

double metres_per(HeightmapSettings::Units units) {
    if (units == HeightmapSettings::Units::Feet) {
        return foot_m;
    }
    return units == HeightmapSettings::Units::UsFeet ? us_survey_foot_m : 1;
}

CoordinateSystem system_in(HeightmapSettings::Units units, const std::optional<CoordinateSystem>& embedded) {
    using enum CoordinateSystem::Kind;
    if (units == HeightmapSettings::Units::Metres && embedded && embedded->kind == Projected) {
        return {.unit = embedded->unit};
    }
    return {.kind = units == HeightmapSettings::Units::Degrees ? Geographic : Projected, .unit = metres_per(units)};
}

bool place(Heightmap& heightmap, const Description& description, const Reporter& report) {
    using enum CoordinateSystem::Kind;
    const glm::dvec2 cells(heightmap.samples.width - 1, heightmap.samples.height - 1);
    if (!description.placement) {
        heightmap.size_m = default_sample_spacing_m * cells;
        return true;
    }
    const Placement& placement = *description.placement;
    const CoordinateSystem system = description.system.value_or(
        CoordinateSystem{.kind = looks_like_degrees(placement, heightmap.samples.size()) ? Geographic : Projected});
    const double latitude_deg = placement.centre.y * system.unit;
    constexpr double far_past_any_latitude_deg = 1e9;
    if (system.kind == Geographic && !(std::abs(latitude_deg) < far_past_any_latitude_deg)) {
        report.error("the heightmap's latitude is no number; export it again");
        return false;
    }
    const glm::dvec2 unit_m =
        system.unit * (system.kind == Geographic ? metres_per_degree(latitude_deg) : glm::dvec2(1));
    const Placement steps_m{.per_column = placement.per_column * unit_m, .per_row = placement.per_row * unit_m};
    const glm::dvec2 cell_m = cell_of(steps_m);
    heightmap.size_m = cell_m * ground_scale(system, placement, cell_m) * cells;
    heightmap.has_stated_size = true;
    heightmap.georeference = {placement, system};
    if (!std::isfinite(heightmap.size_m.x + heightmap.size_m.y) ||
        std::min(heightmap.size_m.x, heightmap.size_m.y) <= 0) {
        report.error("the heightmap's cell size is not a positive number; export it again");
        return false;
    }
    return turn_north_up(heightmap, steps_m, report);
}

} // namespace orrery::elevation
