#include "formats/elevation/coordinate_system.h"

#include "formats/platform/libraries.h"

#include <geodesic.h>
#include <glm/trigonometric.hpp>
#include <proj.h>

#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

namespace orrery::elevation {
namespace {

/// PROJ brings forty libraries with it, and would double the time that every command takes to start. So it is
/// loaded when a heightmap first needs it.
void* proj_symbol(const char* name) {
    static const OptionalLibrary library(ORRERY_PROJ_LIBRARY);
    void* const symbol = library.symbol(name);
    if (symbol == nullptr) {
        throw std::runtime_error("reading a coordinate system needs PROJ; install " ORRERY_PROJ_LIBRARY);
    }
    return symbol;
}

#define FROM_PROJ(function) reinterpret_cast<decltype(&(function))>(proj_symbol(#function))

struct ProjDeleter {
    void operator()(PJ* object) const { FROM_PROJ(proj_destroy)(object); }
    void operator()(PJ_CONTEXT* context) const { FROM_PROJ(proj_context_destroy)(context); }
};

using ProjObject = std::unique_ptr<PJ, ProjDeleter>;

/// A context serves one thread, and keeps PROJ's database open.
PJ_CONTEXT* proj_context() {
    thread_local const std::unique_ptr<PJ_CONTEXT, ProjDeleter> context = [] {
        PJ_CONTEXT* const made = FROM_PROJ(proj_context_create)();
        FROM_PROJ(proj_log_func)(made, nullptr, [](void* /*data*/, int /*level*/, const char* /*message*/) {});
        FROM_PROJ(proj_context_set_enable_network)(made, 0);
        return std::unique_ptr<PJ_CONTEXT, ProjDeleter>(made);
    }();
    return context.get();
}

ProjObject object_from_wkt(const std::string& wkt) {
    constexpr std::array<const char*, 2> options{"STRICT=NO", nullptr};
    return ProjObject(
        FROM_PROJ(proj_create_from_wkt)(proj_context(), wkt.c_str(), options.data(), nullptr, nullptr));
}

ProjObject object_from_epsg(int code) {
    return ProjObject(FROM_PROJ(proj_create_from_database)(proj_context(), "EPSG", std::to_string(code).c_str(),
                                                           PJ_CATEGORY_CRS, 0, nullptr));
}

/// Removes the shift to WGS 84 that older WKT ties to a system.
ProjObject unbound(ProjObject crs) {
    const bool is_bound = crs && FROM_PROJ(proj_get_type)(crs.get()) == PJ_TYPE_BOUND_CRS;
    return is_bound ? ProjObject(FROM_PROJ(proj_get_source_crs)(proj_context(), crs.get())) : std::move(crs);
}

/// An axis's unit, in metres or radians. Nothing if the system has no such axis.
std::optional<double> unit_of_axis(const ProjObject& crs, int axis) {
    const ProjObject axes(crs ? FROM_PROJ(proj_crs_get_coordinate_system)(proj_context(), crs.get()) : nullptr);
    double unit = 0;
    const bool is_known =
        axes && FROM_PROJ(proj_cs_get_axis_info)(proj_context(), axes.get(), axis, nullptr, nullptr, nullptr, &unit,
                                                 nullptr, nullptr, nullptr) != 0;
    return is_known && unit > 0 ? std::optional(unit) : std::nullopt;
}

std::optional<CoordinateSystem> system_of(ProjObject crs) {
    crs = unbound(std::move(crs));
    CoordinateSystem system;
    if (crs && FROM_PROJ(proj_get_type)(crs.get()) == PJ_TYPE_COMPOUND_CRS) {
        const auto part = [&crs](int index) {
            return unbound(ProjObject(FROM_PROJ(proj_crs_get_sub_crs)(proj_context(), crs.get(), index)));
        };
        system.height_unit_m = unit_of_axis(part(1), 0);
        crs = part(0);
    } else {
        system.height_unit_m = unit_of_axis(crs, 2);
    }
    const std::optional<double> unit = unit_of_axis(crs, 0);
    if (!unit) {
        return std::nullopt;
    }
    const PJ_TYPE type = FROM_PROJ(proj_get_type)(crs.get());
    const bool is_geographic = type == PJ_TYPE_GEOGRAPHIC_2D_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
    system.kind = is_geographic ? CoordinateSystem::Kind::Geographic : CoordinateSystem::Kind::Projected;
    system.unit = is_geographic ? *unit / glm::radians(1.0) : *unit;
    if (const char* const wkt = FROM_PROJ(proj_as_wkt)(proj_context(), crs.get(), PJ_WKT2_2019, nullptr)) {
        system.wkt = wkt;
    }
    return system;
}

std::optional<geod_geodesic> ellipsoid_of(const ProjObject& crs) {
    const ProjObject ellipsoid(FROM_PROJ(proj_get_ellipsoid)(proj_context(), crs.get()));
    double major_m = 0;
    double minor_m = 0;
    if (!ellipsoid || FROM_PROJ(proj_ellipsoid_get_parameters)(proj_context(), ellipsoid.get(), &major_m, &minor_m,
                                                               nullptr, nullptr) == 0) {
        return std::nullopt;
    }
    geod_geodesic geodesic{};
    FROM_PROJ(geod_init)(&geodesic, major_m, 1 - minor_m / major_m);
    return geodesic;
}

/// It takes and gives east before north, whatever order the two systems give their axes.
ProjObject operation_between(const ProjObject& from, const ProjObject& to) {
    const ProjObject operation(
        FROM_PROJ(proj_create_crs_to_crs_from_pj)(proj_context(), from.get(), to.get(), nullptr, nullptr));
    return ProjObject(operation ? FROM_PROJ(proj_normalize_for_visualization)(proj_context(), operation.get())
                                : nullptr);
}

} // namespace

std::optional<CoordinateSystem> system_from_wkt(const std::string& wkt) {
    return system_of(object_from_wkt(wkt));
}

std::optional<CoordinateSystem> system_from_epsg(int code) {
    return system_of(object_from_epsg(code));
}

std::optional<CoordinateSystem> system_from_proj_string(const std::string& definition) {
    return system_of(ProjObject(FROM_PROJ(proj_create)(proj_context(), definition.c_str())));
}

bool convert_places(const CoordinateSystem& from, const CoordinateSystem& to, std::span<glm::dvec2> places) {
    const auto is_geographic = [](const CoordinateSystem& system) {
        return system.kind == CoordinateSystem::Kind::Geographic;
    };
    const auto is_unnamed = [&](const CoordinateSystem& system) {
        return system.wkt.empty() && !is_geographic(system);
    };
    if (is_unnamed(from) || is_unnamed(to)) { // It is taken to be the other.
        return true;
    }
    constexpr int wgs_84 = 4'326;
    const auto object_of = [](const CoordinateSystem& system) {
        return system.wkt.empty() ? object_from_epsg(wgs_84) : object_from_wkt(system.wkt);
    };
    // A GeoTIFF may give other units than its system's own.
    const auto own_units = [&](const CoordinateSystem& system, const ProjObject& crs) {
        return system.unit * (is_geographic(system) ? glm::radians(1.0) : 1) / unit_of_axis(crs, 0).value_or(NAN);
    };
    const ProjObject source = object_of(from);
    const ProjObject target = object_of(to);
    const ProjObject operation = source && target ? operation_between(source, target) : nullptr;
    if (!operation) {
        return false;
    }
    const double into = own_units(from, source);
    const double out_of = own_units(to, target);
    for (glm::dvec2& place : places) {
        const PJ_XY moved =
            FROM_PROJ(proj_trans)(operation.get(), PJ_FWD, PJ_COORD{{place.x * into, place.y * into, 0, HUGE_VAL}})
                .xy;
        place = glm::dvec2(moved.x, moved.y) / out_of;
    }
    return true;
}

std::optional<double> epsg_unit_m(int code) {
    double unit = 0;
    const char* category = "";
    FROM_PROJ(proj_uom_get_info_from_database)(proj_context(), "EPSG", std::to_string(code).c_str(), nullptr, &unit,
                                               &category);
    return std::string_view(category) == "linear" ? std::optional(unit) : std::nullopt;
}

std::optional<double> epsg_height_unit_m(int code) {
    const ProjObject crs = object_from_epsg(code);
    return crs && FROM_PROJ(proj_get_type)(crs.get()) == PJ_TYPE_VERTICAL_CRS ? unit_of_axis(crs, 0) : std::nullopt;
}

std::optional<glm::dvec2> ground_cell_m(const CoordinateSystem& system, const Placement& placement) {
    if (system.wkt.empty()) {
        return std::nullopt;
    }
    const bool is_projected = system.kind == CoordinateSystem::Kind::Projected;
    const ProjObject crs = object_from_wkt(system.wkt);
    const ProjObject geographic(crs ? FROM_PROJ(proj_crs_get_geodetic_crs)(proj_context(), crs.get()) : nullptr);
    const std::optional<geod_geodesic> ellipsoid = geographic ? ellipsoid_of(geographic) : std::nullopt;
    const ProjObject inverse = ellipsoid && is_projected ? operation_between(crs, geographic) : nullptr;
    if (!ellipsoid || (is_projected && !inverse)) {
        return std::nullopt;
    }
    const auto longitude_and_latitude_deg = [&](glm::dvec2 place) {
        place *= system.unit;
        if (!is_projected) {
            return place;
        }
        place /= unit_of_axis(crs, 0).value_or(1); // A GeoTIFF may give other units than its system's own.
        const PJ_XY angles = FROM_PROJ(proj_trans)(inverse.get(), PJ_FWD, PJ_COORD{{place.x, place.y, 0, 0}}).xy;
        return glm::dvec2(angles.x, angles.y) * glm::degrees(unit_of_axis(geographic, 0).value_or(NAN));
    };
    const auto length_m = [&](glm::dvec2 step) {
        const glm::dvec2 from = longitude_and_latitude_deg(placement.centre - step / 2.0);
        const glm::dvec2 to = longitude_and_latitude_deg(placement.centre + step / 2.0);
        double metres = 0;
        FROM_PROJ(geod_inverse)(&*ellipsoid, from.y, from.x, to.y, to.x, &metres, nullptr, nullptr);
        return metres;
    };
    const glm::dvec2 cell_m(length_m(placement.per_column), length_m(placement.per_row));
    return cell_m.x > 0 && cell_m.y > 0 ? std::optional(cell_m) : std::nullopt;
}

} // namespace orrery::elevation
