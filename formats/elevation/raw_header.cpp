#include "formats/elevation/raw_header.h"

#include "formats/io/text.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <map>

namespace orrery::elevation {
namespace {

/// A header's values, by their keys in lower case.
struct HeaderFields {
    std::map<std::string, std::string> values;

    std::string text(const std::string& key) const { return values.contains(key) ? values.at(key) : ""; }
    std::optional<double> number(const std::string& key) const { return parse_number(text(key)); }

    int count(const std::string& key, int otherwise) const {
        return static_cast<int>(std::clamp<double>(number(key).value_or(otherwise), 0, INT32_MAX));
    }
};

/// Each field is `key = value` on one line, or `key = {value}` over several.
HeaderFields envi_fields(std::string_view text) {
    HeaderFields fields;
    for (std::size_t equals = text.find('='); equals != std::string_view::npos; equals = text.find('=')) {
        const std::string_view before = text.substr(0, equals);
        const std::string key = lower_case(trimmed(before.substr(before.rfind('\n') + 1)));
        text.remove_prefix(std::min(text.find_first_not_of(" \t", equals + 1), text.size()));
        const bool is_braced = text.starts_with('{');
        text.remove_prefix(is_braced ? 1 : 0);
        const std::string_view value = text.substr(0, text.find(is_braced ? '}' : '\n'));
        fields.values[key] = trimmed(value);
        text.remove_prefix(value.size());
    }
    return fields;
}

/// `map info` lists a projection's name; a place in the grid, counted from 1 at its corner; that place's east and
/// north; and the cell's size. Among what follows may be `units=` and `rotation=`.
void read_envi_map_info(std::string_view text, RawHeader& header) {
    const std::string info = lower_case(text);
    std::vector<double> numbers;
    double rotation_rad = 0;
    for (const std::string& word : words_of(info.substr(std::min(info.find(','), info.size())))) {
        if (const std::optional<double> number = parse_number(word)) {
            numbers.push_back(*number);
        } else if (word.starts_with("rotation=")) {
            rotation_rad = glm::radians(parse_number(word.substr(word.find('=') + 1)).value_or(0));
        }
    }
    if (numbers.size() < 6 || info.starts_with("arbitrary, 1, 1, 0, 0, 1, 1,")) {
        return;
    }
    // Rounded, as the maths library's last digits vary with the processor.
    const glm::dvec2 east = glm::round(glm::dvec2(std::cos(rotation_rad), std::sin(rotation_rad)) * 1e9) / 1e9;
    const glm::dvec2 per_column = numbers[4] * east;
    const glm::dvec2 per_row = numbers[5] * glm::dvec2(east.y, -east.x);
    const glm::dvec2 corner =
        glm::dvec2(numbers[2], numbers[3]) - (numbers[0] - 1) * per_column - (numbers[1] - 1) * per_row;
    header.description.placement = placed_from_corner(corner, per_column, per_row, header.size);
    if (info.starts_with("geographic")) {
        header.description.system = CoordinateSystem{.kind = CoordinateSystem::Kind::Geographic};
    } else if (info.find("feet") != std::string::npos) {
        header.description.system = CoordinateSystem{.unit = foot_m};
    }
}

RawHeader read_envi_header(std::string_view text) {
    using enum SampleType::Kind;
    const std::map<int, SampleType> types{{1, {Unsigned, 8}},  {2, {Signed, 16}}, {3, {Signed, 32}},
                                          {4, {Float, 32}},    {5, {Float, 64}},  {12, {Unsigned, 16}},
                                          {13, {Unsigned, 32}}};
    const HeaderFields fields = envi_fields(text);
    const auto type = types.find(fields.count("data type", 0));
    RawHeader header{.size = {fields.count("samples", 0), fields.count("lines", 0)},
                     .type = type != types.end() ? type->second : SampleType{.bits = 0},
                     .bands = fields.count("bands", 1),
                     .skipped_bytes = static_cast<std::size_t>(fields.count("header offset", 0)),
                     .is_big_endian = fields.count("byte order", 0) == 1,
                     .description = {.no_data = fields.number("data ignore value"),
                                     .scale = fields.number("data gain values"),
                                     .offset = fields.number("data offset values")}};
    read_envi_map_info(fields.text("map info"), header);
    if (const std::string wkt = fields.text("coordinate system string"); !wkt.empty()) {
        const std::optional<CoordinateSystem> system = system_from_wkt(wkt);
        header.description.system = system ? system : header.description.system;
    }
    return header;
}

/// Each field is a key and a value on one line.
HeaderFields esri_fields(std::string_view text) {
    HeaderFields fields;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (const std::vector<std::string> words = words_of(lower_case(line)); words.size() >= 2) {
            fields.values[words[0]] = words[1];
        }
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return fields;
}

/// A BIL's header gives the middle of the upper left cell, and a GridFloat's the lower left corner.
std::optional<Placement> esri_placement(const HeaderFields& fields, Size size) {
    const std::optional<double> cell = fields.number("cellsize");
    if (!cell && !fields.number("xdim")) {
        return std::nullopt;
    }
    const glm::dvec2 per_column(fields.number("xdim").value_or(cell.value_or(1)), 0);
    const glm::dvec2 per_row(0, -fields.number("ydim").value_or(cell.value_or(1)));
    const auto point = [&](const std::string& x, const std::string& y) {
        return glm::dvec2(fields.number(x).value_or(0), fields.number(y).value_or(0));
    };
    glm::dvec2 corner = point("ulxmap", "ulymap") - (per_column + per_row) / 2.0;
    if (fields.number("yllcorner")) {
        corner = point("xllcorner", "yllcorner") - per_row * static_cast<double>(size.height);
    } else if (fields.number("yllcenter")) {
        corner = point("xllcenter", "yllcenter") - per_column / 2.0 - per_row * (size.height - 0.5);
    }
    return placed_from_corner(corner, per_column, per_row, size);
}

RawHeader read_esri_header(std::string_view text, SampleType usual_type) {
    using enum SampleType::Kind;
    const HeaderFields fields = esri_fields(text);
    RawHeader header{.size = {fields.count("ncols", 0), fields.count("nrows", 0)},
                     .type = {usual_type.kind, fields.count("nbits", usual_type.bits)},
                     .bands = fields.count("nbands", 1),
                     .skipped_bytes = static_cast<std::size_t>(fields.count("skipbytes", 0))};
    header.description.placement = esri_placement(fields, header.size);
    header.description.no_data = fields.number(fields.number("nodata") ? "nodata" : "nodata_value");
    if (const std::string order = fields.text("byteorder"); !order.empty()) {
        header.is_big_endian = order.starts_with('m'); // Motorola's, or the most significant byte first.
    }
    const std::map<std::string, SampleType::Kind> kinds{
        {"signedint", Signed}, {"unsignedint", Unsigned}, {"float", Float}};
    if (const auto kind = kinds.find(fields.text("pixeltype")); kind != kinds.end()) {
        header.type.kind = kind->second;
    } else if (header.type.kind == Unsigned && header.description.no_data.value_or(0) < 0) {
        header.type.kind = Signed;
    }
    return header;
}

} // namespace

std::optional<RawHeader> read_raw_header(std::string_view text, SampleType usual_type) {
    const RawHeader header = text.starts_with("ENVI") ? read_envi_header(text) : read_esri_header(text, usual_type);
    return header.size.area() > 0 ? std::optional(header) : std::nullopt;
}

} // namespace orrery::elevation
