#include "pipeline/assets/drawing/svg_values.h"

#include "formats/io/text.h"

#include <charconv>
#include <map>
#include <numbers>

namespace orrery::drawing {
namespace {

/// The arguments of one transform. Angles are in degrees.
std::vector<double> transform_arguments(std::string_view text) {
    std::vector<double> numbers;
    NumberScanner scanner(text);
    while (const std::optional<double> number = scanner.number()) {
        std::string unit;
        while (const std::optional<char> letter = scanner.one_of("abcdefghijklmnopqrstuvwxyz")) {
            unit += *letter;
        }
        const double degrees = unit == "rad" ? 180 / std::numbers::pi : 1;
        numbers.push_back(*number * (unit == "turn" ? 360 : degrees));
    }
    return numbers;
}

Transform one_transform(const std::string& name, std::vector<double> values) {
    const std::size_t count = values.size();
    values.resize(6);
    if (name == "matrix" && count == 6) {
        return {values[0], values[1], 0, values[2], values[3], 0, values[4], values[5], 1};
    }
    if (name == "translate" || name == "translatex") {
        return translation({values[0], values[1]});
    }
    if (name == "translatey") {
        return translation({0, values[0]});
    }
    if (name == "scale") {
        return scaling({values[0], values[count > 1 ? 1 : 0]});
    }
    if (name == "scalex" || name == "scaley") {
        return scaling(name == "scalex" ? glm::dvec2(values[0], 1) : glm::dvec2(1, values[0]));
    }
    if (name == "rotate") {
        const glm::dvec2 centre(values[1], values[2]);
        return translation(centre) * rotation(values[0]) * translation(-centre);
    }
    if (name == "skewx" || name == "skewy") {
        const double slope = std::tan(glm::radians(values[0]));
        return {1, name == "skewy" ? slope : 0, 0, name == "skewx" ? slope : 0, 1, 0, 0, 0, 1};
    }
    refuse("the transform '{:.40}' with {} is unknown", name, counted(count, "number"));
}

} // namespace

std::string_view NumberScanner::rest() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n\f,"), rest_.size()));
    return rest_;
}

std::optional<double> NumberScanner::number() {
    const std::string_view text = rest().substr(rest_.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || !std::isfinite(value)) {
        return std::nullopt;
    }
    rest_ = text.substr(static_cast<std::size_t>(stop - text.data()));
    return value;
}

std::optional<char> NumberScanner::one_of(std::string_view wanted) {
    if (rest().empty() || wanted.find(rest_.front()) == std::string_view::npos) {
        return std::nullopt;
    }
    return std::exchange(rest_, rest_.substr(1)).front();
}

std::vector<double> numbers_in(std::string_view text) {
    std::vector<double> numbers;
    NumberScanner scanner(text);
    while (const std::optional<double> number = scanner.number()) {
        numbers.push_back(*number);
    }
    return numbers;
}

geometry::Outline points_in(std::string_view text) {
    const std::vector<double> numbers = numbers_in(text);
    if (numbers.size() > 2 * limits::level_points) {
        refuse("a polygon is past the limit of {} points in a level; simplify it", limits::level_points);
    }
    geometry::Outline points;
    for (std::size_t index = 1; index < numbers.size(); index += 2) {
        points.emplace_back(numbers[index - 1], numbers[index]);
    }
    return points;
}

std::optional<double> length_of(std::string_view text, double whole) {
    static const std::map<std::string, double> units{
        {"", 1},    {"px", 1},         {"in", 96}, {"pt", 96 / 72.0}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4},
        {"pc", 16}, {"q", 96 / 101.6}, {"em", 16}, {"rem", 16},       {"ex", 8}};
    NumberScanner scanner(trimmed(text));
    const std::optional<double> number = scanner.number();
    if (!number) {
        return std::nullopt;
    }
    const std::string unit = lower_case(scanner.rest());
    if (unit == "%" || unit == "vw" || unit == "vh") {
        return *number * whole / 100;
    }
    if (!units.contains(unit)) {
        refuse("the length '{:.40}' has an unknown unit; use px, mm, cm, in or pt", text);
    }
    return *number * units.at(unit);
}

Transform transform_of(std::string_view text) {
    Transform transform = unmoved;
    for (std::size_t open = text.find('('); open != std::string_view::npos; open = text.find('(')) {
        const std::size_t close = std::min(text.find(')', open), text.size() - 1);
        const std::string name = lower_case(trimmed(NumberScanner(text.substr(0, open)).rest()));
        transform *= one_transform(name, transform_arguments(text.substr(open + 1, close - open)));
        text.remove_prefix(close + 1);
    }
    return transform;
}

std::optional<geometry::Box> view_box_of(std::string_view text) {
    const geometry::Outline pairs = points_in(text);
    if (pairs.size() != 2 || pairs[1].x <= 0 || pairs[1].y <= 0) {
        return std::nullopt;
    }
    return geometry::Box{pairs[0], pairs[0] + pairs[1]};
}

Transform fitted(const geometry::Box& view, glm::dvec2 viewport, std::string_view aspect) {
    const auto has = [aspect](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    glm::dvec2 scale = viewport / view.size();
    if (!has("none")) {
        scale = glm::dvec2(has("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y));
    }
    glm::dvec2 share(0.5);
    share.x += (has("xMax") ? 0.5 : 0) - (has("xMin") ? 0.5 : 0);
    share.y += (has("YMax") ? 0.5 : 0) - (has("YMin") ? 0.5 : 0);
    return translation(share * (viewport - view.size() * scale)) * scaling(scale) * translation(-view.low);
}

} // namespace orrery::drawing
