#pragma once

#include "formats/io/grid.h"

#include <glm/vec2.hpp>

#include <optional>
#include <span>
#include <string>

/// Coordinate systems, looked up with PROJ.
namespace orrery::elevation {

inline constexpr double foot_m = 0.3048;
inline constexpr double us_survey_foot_m = 1'200.0 / 3'937;

/// Where a grid lies, in the units of its coordinate system. x is east and y is north.
struct Placement {
    glm::dvec2 centre{};
    glm::dvec2 per_column{};
    glm::dvec2 per_row{};
    /// Added to `centre` to line one grid up with another. A grid's size leaves it out, as stored replays need.
    glm::dvec2 correction{};
};

/// `corner` is the outer corner of the first cell.
inline Placement placed_from_corner(glm::dvec2 corner, glm::dvec2 per_column, glm::dvec2 per_row, Size grid) {
    return {corner + per_column * (grid.width / 2.0) + per_row * (grid.height / 2.0), per_column, per_row};
}

struct CoordinateSystem {
    enum class Kind { Projected, Geographic };

    Kind kind = Kind::Projected;
    double unit = 1; ///< In metres, or in degrees for a geographic system.
    std::optional<double> height_unit_m;
    std::string wkt; ///< The horizontal part. Empty if only the units are known.
};

/// Where on the Earth a grid lies.
struct Georeference {
    Placement placement;
    std::optional<CoordinateSystem> system;
};

/// Converts places, in the units of `from`, to those of `to`. A place that has no counterpart becomes infinite.
/// Returns false if PROJ knows no way between the two.
bool convert_places(const CoordinateSystem& from, const CoordinateSystem& to, std::span<glm::dvec2> places);

/// Reads OGC's WKT 1 or 2, or ESRI's.
std::optional<CoordinateSystem> system_from_wkt(const std::string& wkt);
std::optional<CoordinateSystem> system_from_epsg(int code);

/// Reads a definition such as `+proj=merc +lat_ts=60 +type=crs`. Never pass a user's text: a definition
/// can name files.
std::optional<CoordinateSystem> system_from_proj_string(const std::string& definition);

/// The metres in an EPSG unit of length, and in the height unit of an EPSG vertical system.
std::optional<double> epsg_unit_m(int code);
std::optional<double> epsg_height_unit_m(int code);

/// The distances on the ellipsoid from one column to the next, and from one row to the next, at the grid's centre.
/// Nothing if the system does not tell, or the grid lies outside it.
std::optional<glm::dvec2> ground_cell_m(const CoordinateSystem& system, const Placement& placement);

} // namespace orrery::elevation
