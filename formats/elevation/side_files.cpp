#include "formats/elevation/side_files.h"

#include "formats/elevation/description.h"
#include "formats/elevation/xml.h"
#include "formats/io/files.h"
#include "formats/io/text.h"

#include <map>

namespace orrery {
namespace elevation {
namespace {

/// Older tools write every name in capitals.
std::vector<std::string> paths_ending(const std::string& path, std::initializer_list<std::string> endings) {
    const std::string stem = to_text(fs::path(path).replace_extension());
    std::vector<std::string> paths;
    for (const std::string& ending : endings) {
        paths.push_back(stem + ending);
        paths.push_back(stem + upper_case(ending));
    }
    return paths;
}

std::vector<std::string> raw_header_paths(const std::string& path) {
    std::vector<std::string> paths = paths_ending(path, {".hdr"});
    paths.push_back(path + ".hdr");
    return paths;
}

/// The world files of `a.png` are `a.pgw`, `a.pngw` and `a.wld`.
std::vector<std::string> world_file_paths(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension.size() < 2) {
        return {};
    }
    return paths_ending(path, {extension.substr(0, 2) + extension.back() + 'w', extension + 'w', ".wld"});
}

std::optional<std::array<double, 6>> six_numbers_in(std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    std::array<double, 6> numbers{};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::optional<double> number = index < words.size() ? parse_number(words[index]) : std::nullopt;
        if (!number) {
            return std::nullopt;
        }
        numbers[index] = *number;
    }
    return numbers;
}

/// A world file's last two lines give the middle of the first cell. Some locales write a decimal comma.
std::optional<Placement> read_world_file(std::string text, Size grid) {
    std::ranges::replace(text, ',', '.');
    const std::optional<std::array<double, 6>> lines = six_numbers_in(text);
    if (!lines) {
        return std::nullopt;
    }
    const auto [column_x, column_y, row_x, row_y, x, y] = *lines;
    const glm::dvec2 per_column(column_x, column_y);
    const glm::dvec2 per_row(row_x, row_y);
    return placed_from_corner(glm::dvec2(x, y) - (per_column + per_row) / 2.0, per_column, per_row, grid);
}

/// The `.prj` of ArcInfo, which is not WKT but a keyword and a value on each line.
std::optional<CoordinateSystem> read_arcinfo_projection(std::string_view text) {
    const std::vector<std::string> words = words_of(lower_case(text));
    const auto value_of = [&words](std::string_view key) {
        const auto found = std::ranges::find(words, key);
        return words.end() - found >= 2 ? found[1] : "";
    };
    if (value_of("projection").empty()) {
        return std::nullopt;
    }
    const std::string units = value_of("units");
    CoordinateSystem system;
    if (value_of("projection") == "geographic") {
        system = {.kind = CoordinateSystem::Kind::Geographic, .unit = units == "ds" ? 1.0 / 3'600 : 1};
    } else {
        // A number here is the count of units in a metre.
        system.unit = units == "feet" ? us_survey_foot_m : 1 / parse_number(units).value_or(1);
    }
    if (value_of("zunits") == "feet") {
        system.height_unit_m = us_survey_foot_m;
    }
    return system;
}

/// GDAL's own side file, which holds what a format cannot.
bool read_aux_xml(std::string_view text, Size grid, Description& description) {
    const std::optional<std::vector<XmlElement>> elements = read_xml(text);
    if (!elements) {
        return false;
    }
    const std::map<std::string_view, std::optional<double>*> numbers{
        {"NoDataValue", &description.no_data}, {"Scale", &description.scale}, {"Offset", &description.offset}};
    bool is_in_first_band = false;
    for (const XmlElement& element : *elements) {
        if (element.depth == 1) {
            is_in_first_band = element.name == "PAMRasterBand" && element.attribute("band") == "1";
        }
        if (element.depth == 1 && element.name == "SRS" && !element.text.empty()) {
            const std::optional<CoordinateSystem> system = system_from_wkt(element.text);
            description.system = system ? system : description.system;
        } else if (element.depth == 1 && element.name == "GeoTransform") {
            constexpr std::array<double, 6> no_place{0, 1, 0, 0, 0, 1};
            const std::array<double, 6> terms = six_numbers_in(element.text).value_or(no_place);
            const auto [x, column_x, row_x, y, column_y, row_y] = terms;
            if (terms != no_place) {
                description.placement = placed_from_corner({x, y}, {column_x, column_y}, {row_x, row_y}, grid);
            }
        } else if (element.depth == 2 && is_in_first_band && element.name == "UnitType") {
            description.height_unit = element.text;
        } else if (element.depth == 2 && is_in_first_band && numbers.contains(element.name)) {
            *numbers.at(element.name) = parse_number(element.text);
        }
    }
    return true;
}

} // namespace

std::vector<std::string> words_of(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,";
    std::vector<std::string> words;
    for (std::size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, begin);
        words.emplace_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return words;
}

std::optional<SideFiles::Text> SideFiles::first_of(const std::vector<std::string>& paths) const {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    for (const std::string& path : paths) {
        if (const std::optional<Bytes> file = read_ ? read_(path) : std::nullopt) {
            const std::string_view text = as_text(*file);
            return Text{to_text(fs::path(path).filename()),
                        std::string(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0))};
        }
    }
    return std::nullopt;
}

std::optional<std::string> SideFiles::raw_header() const {
    const std::optional<Text> header = first_of(raw_header_paths(path_));
    return header ? std::optional(header->text) : std::nullopt;
}

void SideFiles::add_to(Description& description, Size grid, const Reporter& report) const {
    if (const std::optional<Text> aux = first_of({path_ + ".aux.xml"});
        aux && !read_aux_xml(aux->text, grid, description)) {
        report.warning("{} is not whole XML, so it is left out; export the heightmap again", aux->name);
    }
    if (const std::optional<Text> world =
            description.placement ? std::nullopt : first_of(world_file_paths(path_))) {
        description.placement = read_world_file(world->text, grid);
        if (!description.placement) {
            report.warning(
                "{} is not the six numbers of a world file, so it is left out; export the heightmap again",
                world->name);
        }
    }
    if (const std::optional<Text> prj =
            description.system ? std::nullopt : first_of(paths_ending(path_, {".prj"}))) {
        description.system = system_from_wkt(prj->text);
        description.system = description.system ? description.system : read_arcinfo_projection(prj->text);
        if (!description.system) {
            report.warning("{} is no coordinate system that can be read, so the cell size may be in other units; "
                           "export it again as WKT, or remove it and set 'units'",
                           prj->name);
        }
    }
}

} // namespace elevation

std::vector<std::string> side_file_paths(const std::string& heightmap_path) {
    std::vector<std::string> paths = elevation::paths_ending(heightmap_path, {".prj"});
    paths.push_back(heightmap_path + ".aux.xml");
    std::ranges::move(elevation::world_file_paths(heightmap_path), std::back_inserter(paths));
    std::ranges::move(elevation::raw_header_paths(heightmap_path), std::back_inserter(paths));
    return paths;
}

SideFileReader side_files_on_disk(const Reporter& report) {
    return [report](const std::string& path) {
        std::error_code ignored;
        return fs::is_regular_file(path, ignored) ? read_file(path, report) : std::nullopt;
    };
}

} // namespace orrery
