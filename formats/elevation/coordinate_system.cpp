#include "formats/elevation/coordinate_system.h"

#include <geodesic.h>
#include <proj.h>

#include <array>
#include <cmath>
#include <memory>

namespace orrery::elevation {
namespace {

struct ProjDeleter {
    void operator()(PJ* object) const { proj_destroy(object); }
    void operator()(PJ_CONTEXT* context) const { proj_context_destroy(context); }
};

using ProjObject = std::unique_ptr<PJ, ProjDeleter>;

/// A context serves one thread, and keeps PROJ's database open.
PJ_CONTEXT* proj_context() {
    thread_local const std::unique_ptr<PJ_CONTEXT, ProjDeleter> context = [] {
        PJ_CONTEXT* const made = proj_context_create();
        proj_log_func(made, nullptr, [](void* /*data*/, int /*level*/, const char* /*message*/) {});
        proj_context_set_enable_network(made, 0);
        return std::unique_ptr<PJ_CONTEXT, ProjDeleter>(made);
    }();
    return context.get();
}

ProjObject object_from_wkt(const std::string& wkt) {
    constexpr std::array<const char*, 2> options{"STRICT=NO", nullptr};
    return ProjObject(proj_create_from_wkt(proj_context(), wkt.c_str(), options.data(), nullptr, nullptr));
}

ProjObject object_from_epsg(int code) {
    return ProjObject(proj_create_from_database(proj_context(), "EPSG", std::to_string(code).c_str(),
                                                PJ_CATEGORY_CRS, 0, nullptr));
}

/// Without the shift to WGS 84 that older WKT ties to a system.
ProjObject unbound(ProjObject crs) {
    const bool is_bound = crs && proj_get_type(crs.get()) == PJ_TYPE_BOUND_CRS;
    return is_bound ? ProjObject(proj_get_source_crs(proj_context(), crs.get())) : std::move(crs);
}

/// In metres or radians. Nothing if it has no such axis.
std::optional<double> unit_of_axis(const ProjObject& crs, int axis) {
    const ProjObject axes(crs ? proj_crs_get_coordinate_system(proj_context(), crs.get()) : nullptr);
    double unit = 0;
    const bool is_known = axes && proj_cs_get_axis_info(proj_context(), axes.get(), axis, nullptr, nullptr, nullptr,
                                                        &unit, nullptr, nullptr, nullptr) != 0;
    return is_known && unit > 0 ? std::optional(unit) : std::nullopt;
}

std::optional<CoordinateSystem> system_of(ProjObject crs) {
    crs = unbound(std::move(crs));
    CoordinateSystem system;
    if (crs && proj_get_type(crs.get()) == PJ_TYPE_COMPOUND_CRS) {
        const auto part = [&crs](int index) {
            return unbound(ProjObject(proj_crs_get_sub_crs(proj_context(), crs.get(), index)));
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
    const PJ_TYPE type = proj_get_type(crs.get());
    const bool is_geographic = type == PJ_TYPE_GEOGRAPHIC_2D_CRS || type == PJ_TYPE_GEOGRAPHIC_3D_CRS;
    system.kind = is_geographic ? CoordinateSystem::Kind::Geographic : CoordinateSystem::Kind::Projected;
    system.unit = is_geographic ? *unit / proj_torad(1) : *unit;
    if (const char* const wkt = proj_as_wkt(proj_context(), crs.get(), PJ_WKT2_2019, nullptr)) {
        system.wkt = wkt;
    }
    return system;
}

std::optional<geod_geodesic> ellipsoid_of(const ProjObject& crs) {
    const ProjObject ellipsoid(proj_get_ellipsoid(proj_context(), crs.get()));
    double major_m = 0;
    double minor_m = 0;
    if (!ellipsoid ||
        proj_ellipsoid_get_parameters(proj_context(), ellipsoid.get(), &major_m, &minor_m, nullptr, nullptr) == 0) {
        return std::nullopt;
    }
    geod_geodesic geodesic{};
    geod_init(&geodesic, major_m, 1 - minor_m / major_m);
    return geodesic;
}

/// From east and north to longitude and latitude, whatever order the two systems give their axes.
ProjObject inverse_projection(const ProjObject& projected, const ProjObject& geographic) {
    const ProjObject operation(
        proj_create_crs_to_crs_from_pj(proj_context(), projected.get(), geographic.get(), nullptr, nullptr));
    return ProjObject(operation ? proj_normalize_for_visualization(proj_context(), operation.get()) : nullptr);
}

} // namespace

std::optional<CoordinateSystem> system_from_wkt(const std::string& wkt) {
    return system_of(object_from_wkt(wkt));
}

std::optional<CoordinateSystem> system_from_epsg(int code) {
    return system_of(object_from_epsg(code));
}

std::optional<CoordinateSystem> system_from_proj_string(const std::string& definition) {
    return system_of(ProjObject(proj_create(proj_context(), definition.c_str())));
}

std::optional<double> epsg_unit_m(int code) {
    double unit = 0;
    const char* category = "";
    proj_uom_get_info_from_database(proj_context(), "EPSG", std::to_string(code).c_str(), nullptr, &unit,
                                    &category);
    return std::string_view(category) == "linear" ? std::optional(unit) : std::nullopt;
}

std::optional<double> epsg_height_unit_m(int code) {
    const ProjObject crs = object_from_epsg(code);
    return crs && proj_get_type(crs.get()) == PJ_TYPE_VERTICAL_CRS ? unit_of_axis(crs, 0) : std::nullopt;
}

std::optional<glm::dvec2> ground_cell_m(const CoordinateSystem& system, const Placement& placement) {
    const bool is_projected = system.kind == CoordinateSystem::Kind::Projected;
    const ProjObject crs = object_from_wkt(system.wkt);
    const ProjObject geographic(crs ? proj_crs_get_geodetic_crs(proj_context(), crs.get()) : nullptr);
    const std::optional<geod_geodesic> ellipsoid = geographic ? ellipsoid_of(geographic) : std::nullopt;
    const ProjObject inverse = ellipsoid && is_projected ? inverse_projection(crs, geographic) : nullptr;
    if (!ellipsoid || (is_projected && !inverse)) {
        return std::nullopt;
    }
    const auto longitude_and_latitude_deg = [&](glm::dvec2 place) {
        place *= system.unit;
        if (!is_projected) {
            return place;
        }
        place /= unit_of_axis(crs, 0).value_or(1); // A GeoTIFF may give other units than its system's own.
        const PJ_XY angles = proj_trans(inverse.get(), PJ_FWD, proj_coord(place.x, place.y, 0, 0)).xy;
        return glm::dvec2(angles.x, angles.y) * proj_todeg(unit_of_axis(geographic, 0).value_or(NAN));
    };
    const auto length_m = [&](glm::dvec2 step) {
        const glm::dvec2 from = longitude_and_latitude_deg(placement.centre - step / 2.0);
        const glm::dvec2 to = longitude_and_latitude_deg(placement.centre + step / 2.0);
        double metres = 0;
        geod_inverse(&*ellipsoid, from.y, from.x, to.y, to.x, &metres, nullptr, nullptr);
        return metres;
    };
    const glm::dvec2 cell_m(length_m(placement.per_column), length_m(placement.per_row));
    return cell_m.x > 0 && cell_m.y > 0 ? std::optional(cell_m) : std::nullopt;
}

} // namespace orrery::elevation
