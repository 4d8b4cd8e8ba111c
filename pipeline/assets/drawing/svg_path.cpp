#include "pipeline/assets/drawing/svg_path.h"

#include "pipeline/assets/drawing/svg_values.h"

#include <numbers>

namespace orrery::drawing {
namespace {

class PathReader {
public:
    PathReader(std::string_view data, const Transform& transform, Reading& reading)
        : scanner_(data), transform_(transform), reading_(reading) {}

    std::vector<Subpath> read() && {
        char command = 0;
        while (!scanner_.rest().empty()) {
            if (const std::optional<char> letter = scanner_.one_of("MmZzLlHhVvCcSsQqTtAa")) {
                is_relative_ = *letter >= 'a';
                command = is_relative_ ? *letter : static_cast<char>(*letter - 'A' + 'a');
            } else if (command == 0 || command == 'z') {
                refuse_rest();
            } else if (command == 'm') {
                command = 'l';
            }
            follow(command);
            last_command_ = command;
        }
        for (Subpath& subpath : subpaths_) {
            subpath.is_closed |= subpath.points.size() > 3 &&
                                 glm::distance(subpath.points.front(), subpath.points.back()) < curve_tolerance_px;
        }
        return std::move(subpaths_);
    }

private:
    [[noreturn]] void refuse_rest() {
        refuse("a path's data is damaged {}",
               scanner_.rest().empty() ? "at its end" : fmt::format("at '{}'", scanner_.rest().substr(0, 20)));
    }

    double number() {
        const std::optional<double> value = scanner_.number();
        if (!value) {
            refuse_rest();
        }
        return *value;
    }

    bool flag() {
        const std::optional<char> digit = scanner_.one_of("01");
        if (!digit) {
            refuse_rest();
        }
        return digit == '1';
    }

    double coordinate(int axis) { return number() + (is_relative_ ? at_[axis] : 0); }

    glm::dvec2 place() {
        const double x = coordinate(0);
        return {x, coordinate(1)};
    }

    /// The first control point of a smooth curve. Only a curve of the same degree leaves one to mirror.
    glm::dvec2 mirrored_control(char full, char smooth) const {
        return last_command_ == full || last_command_ == smooth ? 2.0 * at_ - control_ : at_;
    }

    void follow(char command) {
        if (command == 'm') {
            start_ = at_ = place();
            is_drawing_ = false;
        } else if (command == 'z') {
            if (std::exchange(is_drawing_, false)) {
                subpaths_.back().is_closed = true;
            }
            at_ = start_;
        } else if (command == 'l') {
            line_to(place());
        } else if (command == 'h') {
            line_to({coordinate(0), at_.y});
        } else if (command == 'v') {
            line_to({at_.x, coordinate(1)});
        } else if (command == 'c' || command == 's') {
            const glm::dvec2 first = command == 'c' ? place() : mirrored_control('c', 's');
            control_ = place();
            curve_to(first, control_, place());
        } else if (command == 'q' || command == 't') {
            control_ = command == 'q' ? place() : mirrored_control('q', 't');
            const glm::dvec2 end = place();
            curve_to(glm::mix(at_, control_, 2.0 / 3), glm::mix(end, control_, 2.0 / 3), end);
        } else {
            read_arc();
        }
    }

    void add(glm::dvec2 point_px) {
        if (!std::exchange(is_drawing_, true)) {
            subpaths_.push_back({{moved(transform_, at_)}});
        }
        reading_.points.spend(1);
        subpaths_.back().points.push_back(point_px);
    }

    void line_to(glm::dvec2 end) {
        add(moved(transform_, end));
        at_ = end;
    }

    /// Wang's formula gives the number of lines for a cubic Bézier curve.
    void curve_to(glm::dvec2 first, glm::dvec2 second, glm::dvec2 end) {
        const geometry::Outline hull = moved(transform_, geometry::Outline{at_, first, second, end});
        const double bend = std::max(glm::length(hull[0] - 2.0 * hull[1] + hull[2]),
                                     glm::length(hull[1] - 2.0 * hull[2] + hull[3]));
        const int count = static_cast<int>(std::ceil(std::sqrt(0.75 * bend / curve_tolerance_px)));
        for (int index = 1; index < count; ++index) {
            const double done = static_cast<double>(index) / count;
            const double left = 1 - done;
            add(left * left * (left * hull[0] + 3 * done * hull[1]) +
                done * done * (3 * left * hull[2] + done * hull[3]));
        }
        line_to(end);
    }

    /// Works in the space where the arc's ellipse is a unit circle, and the middle of its chord is the origin.
    void read_arc() {
        glm::dvec2 radii(std::abs(number()), 0);
        radii.y = std::abs(number());
        const double degrees = number();
        const bool is_large = flag();
        const bool is_clockwise = flag();
        const glm::dvec2 end = place();
        glm::dvec2 from = glm::dvec2(rotation(-degrees) * glm::dvec3((at_ - end) / 2.0, 0)) / radii;
        const double reach = glm::length(from);
        if (std::isfinite(reach) && reach > 1e-12) {
            radii *= std::max(1.0, reach);
            from /= std::max(1.0, reach);
            const double half_chord = std::min(1.0, reach);
            const double rise = std::sqrt(1 - half_chord * half_chord) * (is_large == is_clockwise ? -1 : 1);
            const glm::dvec2 centre = glm::dvec2(from.y, -from.x) * rise / half_chord;
            const double small_sweep = 2 * std::asin(half_chord);
            const double sweep = is_large ? 2 * std::numbers::pi - small_sweep : small_sweep;
            const Transform ellipse = transform_ * translation((at_ + end) / 2.0) * rotation(degrees) *
                                      scaling(radii) * translation(centre);
            geometry::Outline points =
                arc(ellipse, std::atan2(from.y - centre.y, from.x - centre.x), is_clockwise ? sweep : -sweep);
            points.pop_back();
            std::ranges::for_each(points, [this](glm::dvec2 point) { add(point); });
        }
        line_to(end);
    }

    NumberScanner scanner_;
    const Transform& transform_;
    Reading& reading_;
    std::vector<Subpath> subpaths_;
    glm::dvec2 at_{};
    glm::dvec2 start_{};
    glm::dvec2 control_{};
    char last_command_ = 0;
    bool is_relative_ = false;
    bool is_drawing_ = false;
};

} // namespace

std::vector<Subpath> read_path(std::string_view data, const Transform& transform, Reading& reading) {
    return PathReader(data, transform, reading).read();
}

geometry::Outline rounded_rectangle(const geometry::Box& box, glm::dvec2 radii, const Transform& transform) {
    constexpr double quarter = std::numbers::pi / 2;
    geometry::Outline outline;
    double angle = 2 * quarter;
    for (const glm::dvec2 centre : geometry::rectangle(box.grown(-radii))) {
        const Transform corner = transform * translation(centre) * scaling(radii);
        outline.push_back(moved(corner, glm::dvec2(std::cos(angle), std::sin(angle))));
        std::ranges::copy(arc(corner, angle, quarter), std::back_inserter(outline));
        angle += quarter;
    }
    return outline;
}

} // namespace orrery::drawing
