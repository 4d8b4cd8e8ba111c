#include "pipeline/assets/model/importer/conventions.h"

#include "formats/io/text.h"
#include "pipeline/assets/model/importer/model_builder.h"
#include "pipeline/assets/model/importer/words.h"

#include <pugixml.hpp>

namespace orrery::importer {
namespace {

bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Empty if the text does not hold the mark.
std::string_view text_after(std::string_view text, std::string_view mark) {
    return mentions(text, mark) ? text.substr(text.find(mark) + mark.size()) : "";
}

/// STL and PLY have no axes. Blender signs its files, and leaves z up in them.
bool is_signed_by_blender(std::string_view text) {
    constexpr std::size_t header_bytes = 128;
    const std::string_view header = text.substr(0, header_bytes);
    return mentions(header, "Exported from Blender-") || mentions(header, "Created by Blender ") ||
           mentions(header, "Created in Blender ");
}

/// Reads the unit from the code of $INSUNITS in the header.
double dxf_unit_m(std::string_view text) {
    const std::map<std::string_view, double> units{{"1", 0.0254},  {"2", 0.3048}, {"3", 1'609.344},
                                                   {"4", 0.001},   {"5", 0.01},   {"7", 1'000},
                                                   {"10", 0.9144}, {"13", 1e-6},  {"14", 0.1}};
    std::string_view rest = text_after(text, "$INSUNITS");
    take_word(rest); // The group's code.
    const auto unit = units.find(take_word(rest));
    return unit != units.end() ? unit->second : 1;
}

/// A metric's value, such as the 1 of `Metric (key = "distance") {float {1}}`.
std::string_view opengex_metric(std::string_view text, std::string_view key) {
    const std::string_view value = text_after(text_after(text_after(text_after(text, "Metric"), key), "{"), "{");
    return trimmed(value.substr(0, value.find('}')));
}

Conventions x3d_conventions(const pugi::xml_node& head) {
    const std::string_view generator =
        head.find_child_by_attribute("meta", "name", "generator").attribute("content").value();
    const double unit_m =
        head.find_child_by_attribute("unit", "category", "length").attribute("conversionFactor").as_double(1);
    const bool is_from_blender = generator.starts_with("Blender");
    // This one of Blender's exporters turns the scene to face the other way.
    const glm::dmat3 turn = is_from_blender ? glm::dmat3(-1, 0, 0, 0, 1, 0, 0, 0, -1) : glm::dmat3(1);
    return {turn * unit_m, is_from_blender};
}

} // namespace

Conventions conventions_of(ByteView file, std::string_view format, std::string_view generator) {
    const std::string_view text = as_text(file);
    if (mentions(format, "Collada")) {
        return {.is_from_blender = generator.starts_with("Blender"), .is_collada = true};
    }
    if (mentions(format, "Blender")) {
        return {z_up_to_y_up, true};
    }
    if ((mentions(format, "STL") || mentions(format, "PLY")) && is_signed_by_blender(text)) {
        return {z_up_to_y_up};
    }
    if (mentions(format, "DXF")) {
        return {glm::dmat3(dxf_unit_m(text))};
    }
    if (mentions(format, "Open Game Engine")) {
        const glm::dmat3 axes = opengex_metric(text, "\"up\"") == "\"y\"" ? glm::dmat3(1) : z_up_to_y_up;
        return {axes * parse_number(opengex_metric(text, "\"distance\"")).value_or(1)};
    }
    pugi::xml_document xml;
    if (mentions(format, "AMF") && xml.load_buffer(file.data(), file.size())) {
        return {z_up_to_y_up * printing_unit_m(xml.child("amf").attribute("unit").value())};
    }
    if (mentions(format, "X3D") && xml.load_buffer(file.data(), file.size())) {
        return x3d_conventions(xml.child("X3D").child("head"));
    }
    return {};
}

double printing_unit_m(std::string_view name) {
    const std::map<std::string, double> units{{"", 0.001},          {"micron", 1e-6}, {"millimeter", 0.001},
                                              {"centimeter", 0.01}, {"inch", 0.0254}, {"foot", 0.3048},
                                              {"feet", 0.3048},     {"meter", 1}};
    const auto unit = units.find(lower_case(name));
    if (unit == units.end()) {
        throw Refusal(fmt::format("the model's unit, '{}', is not known; export it in millimetres",
                                  brief_message(std::string(name))));
    }
    return unit->second;
}

} // namespace orrery::importer
