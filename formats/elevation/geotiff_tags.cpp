#include "formats/elevation/geotiff_tags.h"

#include "formats/elevation/xml.h"
#include "formats/io/text.h"

#include <map>

namespace orrery::elevation {
namespace {

constexpr ttag_t pixel_scale_tag = 33'550;
constexpr ttag_t tie_point_tag = 33'922;
constexpr ttag_t transformation_tag = 34'264;
constexpr ttag_t key_directory_tag = 34'735;
constexpr ttag_t key_numbers_tag = 34'736;
constexpr ttag_t key_texts_tag = 34'737;
constexpr ttag_t gdal_metadata_tag = 42'112;
constexpr ttag_t gdal_no_data_tag = 42'113;

enum class GeoKey {
    ModelType = 1'024,
    RasterType = 1'025,
    GeographicSystem = 2'048,
    SemiMajorAxis = 2'057,
    ProjectedSystem = 3'072,
    ProjectionMethod = 3'075,
    LinearUnit = 3'076,
    LinearUnitSize = 3'077,
    FirstParallel = 3'078,
    SecondParallel = 3'079,
    OriginLongitude = 3'080,
    OriginLatitude = 3'081,
    FalseEasting = 3'082,
    FalseNorthing = 3'083,
    FalseOriginLongitude = 3'084,
    FalseOriginLatitude = 3'085,
    FalseOriginEasting = 3'086,
    FalseOriginNorthing = 3'087,
    CentreLongitude = 3'088,
    CentreLatitude = 3'089,
    CentreEasting = 3'090,
    CentreNorthing = 3'091,
    ScaleAtOrigin = 3'092,
    ScaleAtCentre = 3'093,
    PoleLongitude = 3'095,
    VerticalSystem = 4'096,
    VerticalUnit = 4'099,
};

constexpr int projected_model = 1;
constexpr int geographic_model = 2;
constexpr int pixel_is_point = 2;

std::string text_of_tag(const TiffFile& tiff, ttag_t tag) {
    const std::span<const char> text = tiff.extra<char>(tag, TIFF_ASCII);
    return {text.begin(), std::ranges::find(text, '\0')};
}

/// The keys whose values are numbers.
class GeoKeys {
public:
    /// After a header of four numbers, each key is four: its id, the tag that holds its value or 0, a count, and
    /// the value or its index in that tag.
    explicit GeoKeys(const TiffFile& tiff) {
        const std::span<const std::uint16_t> directory = tiff.extra<std::uint16_t>(key_directory_tag, TIFF_SHORT);
        const std::span<const double> numbers = tiff.extra<double>(key_numbers_tag, TIFF_DOUBLE);
        for (std::size_t key = 4; key + 4 <= directory.size(); key += 4) {
            const std::uint16_t value = directory[key + 3];
            if (directory[key + 1] == 0) {
                codes_.emplace(directory[key], value);
            } else if (directory[key + 1] == key_numbers_tag && value < numbers.size()) {
                numbers_.emplace(directory[key], numbers[value]);
            }
        }
    }

    /// 0 if the key is absent.
    int code(GeoKey key) const {
        const auto found = codes_.find(static_cast<int>(key));
        return found != codes_.end() ? found->second : 0;
    }

    /// Writers differ over which key holds a parameter, so this takes the first of several that is present.
    std::optional<double> number(std::initializer_list<GeoKey> keys) const {
        for (const GeoKey key : keys) {
            if (const auto found = numbers_.find(static_cast<int>(key)); found != numbers_.end()) {
                return found->second;
            }
        }
        return std::nullopt;
    }

private:
    std::map<int, int> codes_;
    std::map<int, double> numbers_;
};

/// Only a world that is not the Earth's size changes a grid's size by enough to matter.
std::string ellipsoid_in(const GeoKeys& keys) {
    constexpr double earth_m = 6'378'137;
    const double radius_m = keys.number({GeoKey::SemiMajorAxis}).value_or(earth_m);
    return std::abs(radius_m / earth_m - 1) < 0.005 ? "+ellps=WGS84" : fmt::format("+R={}", radius_m);
}

/// Reads a projection that has no EPSG code, and is spelled out in keys.
std::optional<CoordinateSystem> spelled_out_projection(const GeoKeys& keys, double unit_m) {
    using enum GeoKey;
    constexpr int one_parallel_conic = 9;
    constexpr int polar_stereographic = 15;
    const std::map<int, std::string_view> methods{
        {1, "tmerc"}, {7, "merc"},   {8, "lcc"},    {9, "lcc"},     {10, "laea"}, {11, "aea"},   {12, "aeqd"},
        {13, "eqdc"}, {14, "stere"}, {15, "stere"}, {16, "sterea"}, {17, "eqc"},  {18, "cass"},  {19, "gnom"},
        {20, "mill"}, {21, "ortho"}, {22, "poly"},  {23, "robin"},  {24, "sinu"}, {25, "vandg"}, {28, "cea"}};
    const int method = keys.code(ProjectionMethod);
    if (!methods.contains(method)) {
        return std::nullopt;
    }
    double origin_deg = keys.number({OriginLatitude, FalseOriginLatitude, CentreLatitude}).value_or(0);
    std::optional<double> parallel_deg = keys.number({FirstParallel});
    if (method == one_parallel_conic || (method == polar_stereographic && std::abs(origin_deg) != 90)) {
        parallel_deg = origin_deg;
    }
    if (method == polar_stereographic) {
        origin_deg = std::copysign(90, origin_deg);
    }
    std::string definition =
        fmt::format("+type=crs +proj={} {} +lat_0={} +k_0={} +x_0={} +y_0={}", methods.at(method),
                    ellipsoid_in(keys), origin_deg, keys.number({ScaleAtOrigin, ScaleAtCentre}).value_or(1),
                    keys.number({FalseEasting, FalseOriginEasting, CentreEasting}).value_or(0) * unit_m,
                    keys.number({FalseNorthing, FalseOriginNorthing, CentreNorthing}).value_or(0) * unit_m);
    definition += fmt::format(
        " +lon_0={}",
        keys.number({OriginLongitude, FalseOriginLongitude, CentreLongitude, PoleLongitude}).value_or(0));
    if (parallel_deg) {
        definition += fmt::format(" +lat_ts={0} +lat_1={0} +lat_2={1}", *parallel_deg,
                                  keys.number({SecondParallel}).value_or(*parallel_deg));
    }
    return system_from_proj_string(definition);
}

/// ArcGIS and GDAL put the WKT of a system that keys cannot describe in a citation.
std::optional<CoordinateSystem> cited_system(const TiffFile& tiff) {
    constexpr std::string_view label = "ESRI PE String = ";
    const std::string citations = text_of_tag(tiff, key_texts_tag);
    const std::size_t start = citations.find(label);
    if (start == std::string::npos) {
        return std::nullopt;
    }
    const std::string rest = citations.substr(start + label.size());
    return system_from_wkt(rest.substr(0, rest.find('|')));
}

std::optional<CoordinateSystem> horizontal_system(const TiffFile& tiff, const GeoKeys& keys) {
    using enum GeoKey;
    if (keys.code(ModelType) == geographic_model) {
        std::optional<CoordinateSystem> system = system_from_epsg(keys.code(GeographicSystem));
        return system && system->kind == CoordinateSystem::Kind::Geographic
                   ? system
                   : system_from_proj_string("+type=crs +proj=longlat " + ellipsoid_in(keys));
    }
    std::optional<double> unit_m = epsg_unit_m(keys.code(LinearUnit));
    unit_m = unit_m ? unit_m : keys.number({LinearUnitSize});
    std::optional<CoordinateSystem> system = system_from_epsg(keys.code(ProjectedSystem));
    system = system ? system : cited_system(tiff);
    system = system ? system : spelled_out_projection(keys, unit_m.value_or(1));
    if (!system && (unit_m || keys.code(ModelType) == projected_model)) {
        system.emplace();
    }
    if (system && unit_m && system->kind == CoordinateSystem::Kind::Projected) {
        system->unit = *unit_m;
    }
    return system;
}

void read_placement(const TiffFile& tiff, Size size, bool has_vertical_system, Description& description) {
    const std::span<const double> scale = tiff.extra<double>(pixel_scale_tag, TIFF_DOUBLE);
    const std::span<const double> tie = tiff.extra<double>(tie_point_tag, TIFF_DOUBLE);
    const std::span<const double> matrix = tiff.extra<double>(transformation_tag, TIFF_DOUBLE);
    if (scale.size() >= 2 && tie.size() >= 6) {
        const glm::dvec2 per_column(scale[0], 0);
        const glm::dvec2 per_row(0, -scale[1]);
        const glm::dvec2 corner = glm::dvec2(tie[3], tie[4]) - tie[0] * per_column - tie[1] * per_row;
        description.placement = placed_from_corner(corner, per_column, per_row, size);
        // Without a vertical system, writers put anything in the third scale.
        if (has_vertical_system && scale.size() >= 3 && scale[2] != 0) {
            description.scale = scale[2];
            description.offset = tie[5] - tie[2] * scale[2];
        }
    } else if (matrix.size() == 16) {
        description.placement =
            placed_from_corner({matrix[3], matrix[7]}, {matrix[0], matrix[4]}, {matrix[1], matrix[5]}, size);
    }
}

void read_gdal_tags(const TiffFile& tiff, Description& description) {
    description.no_data = parse_number(trimmed(text_of_tag(tiff, gdal_no_data_tag)));
    for (const XmlElement& item :
         read_xml(text_of_tag(tiff, gdal_metadata_tag)).value_or(std::vector<XmlElement>())) {
        const std::string role = item.attribute("sample") == "0" ? item.attribute("role") : "";
        if (role == "scale") {
            description.scale = parse_number(item.text);
        } else if (role == "offset") {
            description.offset = parse_number(item.text);
        } else if (role == "unittype") {
            description.height_unit = item.text;
        }
    }
}

} // namespace

Description describe_geotiff(const TiffFile& tiff, Size size) {
    const GeoKeys keys(tiff);
    Description description;
    read_placement(tiff, size, keys.code(GeoKey::VerticalSystem) != 0, description);
    if (description.placement && keys.code(GeoKey::RasterType) == pixel_is_point) {
        description.placement->correction =
            -(description.placement->per_column + description.placement->per_row) / 2.0;
    }
    read_gdal_tags(tiff, description);
    if (tiff.extra<std::uint16_t>(key_directory_tag, TIFF_SHORT).empty()) {
        return description;
    }
    description.system = horizontal_system(tiff, keys);
    description.height_unit_m = epsg_unit_m(keys.code(GeoKey::VerticalUnit));
    if (!description.height_unit_m) {
        description.height_unit_m = epsg_height_unit_m(keys.code(GeoKey::VerticalSystem));
    }
    return description;
}

} // namespace orrery::elevation
