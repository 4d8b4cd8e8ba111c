#include "formats/geometry/outline.h"

#include "formats/io/real.h"

#include <algorithm>

namespace orrery::geometry {
namespace {

/// A unit vector. The simulation's sine is slightly off, which dividing by the length hides.
glm::dvec2 unit_at(double degrees) {
    return glm::normalize(glm::dvec2(to_double(cosine(to_angle(degrees))), to_double(sine(to_angle(degrees)))));
}

struct Segment {
    glm::dvec2 left;
    glm::dvec2 right;

    bool separates(const Segment& other) const {
        return cross(right - left, other.left - left) * cross(right - left, other.right - left) < 0;
    }
};

} // namespace

Outline rectangle(const Box& box) {
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

Outline circle(double radius) {
    // A chord over the angle A strays by radius * A^2 / 8.
    const int count = 4 * static_cast<int>(std::ceil(std::max(2.0, 2.5 * std::sqrt(radius))));
    Outline outline;
    outline.reserve(static_cast<std::size_t>(count));
    for (int corner = 0; corner < count; ++corner) {
        outline.push_back(radius * unit_at(360.0 * corner / count));
    }
    return outline;
}

Outline turned(Outline outline, double degrees) {
    const glm::dvec2 right = unit_at(degrees);
    for (glm::dvec2& corner : outline) {
        corner = corner.x * right + corner.y * glm::dvec2(-right.y, right.x);
    }
    return outline;
}

Outline shifted(Outline outline, glm::dvec2 shift) {
    for (glm::dvec2& corner : outline) {
        corner += shift;
    }
    return outline;
}

Box box_around(const Outline& outline) {
    Box box = outline.empty() ? Box{} : Box{outline.front(), outline.front()};
    for (const glm::dvec2 corner : outline) {
        box = box.united({corner, corner});
    }
    return box;
}

double signed_area(const Outline& outline) {
    double twice = 0;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        twice += cross(outline[index - 1] - outline[0], outline[index] - outline[0]);
    }
    return twice / 2;
}

glm::dvec2 nearest_on_line(glm::dvec2 from, glm::dvec2 to, glm::dvec2 place) {
    const glm::dvec2 line = to - from;
    return from == to ? from
                      : from + line * std::clamp(glm::dot(place - from, line) / glm::dot(line, line), 0.0, 1.0);
}

Outline simplified(const Outline& outline, double tolerance) {
    // A stretch is cut at least this often, or a zigzag would take quadratic time.
    constexpr std::size_t longest_stretch = 512;
    const std::size_t count = outline.size();
    std::vector<std::pair<std::size_t, std::size_t>> stretches;
    for (std::size_t first = 0; first < count; first += longest_stretch) {
        stretches.emplace_back(first, std::min(first + longest_stretch, count));
    }
    std::ranges::reverse(stretches);

    Outline kept;
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        std::pair<double, std::size_t> furthest(tolerance, 0);
        for (std::size_t index = first + 1; index < last; ++index) {
            const glm::dvec2 nearest = nearest_on_line(outline[first], outline[last % count], outline[index]);
            if (const double distance = glm::distance(nearest, outline[index]); distance > furthest.first) {
                furthest = {distance, index};
            }
        }
        if (furthest.second == 0) {
            kept.push_back(outline[first]);
        } else {
            stretches.emplace_back(furthest.second, last);
            stretches.emplace_back(first, furthest.second);
        }
    }
    return kept;
}

bool crosses_itself_more_than(const Outline& outline, std::size_t most) {
    if (outline.size() * outline.size() / 2 <= most) {
        return false;
    }
    std::vector<Segment> segments;
    segments.reserve(outline.size());
    glm::dvec2 from = outline.back();
    for (const glm::dvec2 to : outline) {
        segments.push_back(from.x < to.x ? Segment{from, to} : Segment{to, from});
        from = to;
    }
    std::ranges::sort(segments, {}, [](const Segment& segment) { return segment.left.x; });

    std::size_t crossings = 0;
    for (auto one = segments.begin(); one != segments.end() && crossings <= most; ++one) {
        for (auto other = one + 1; other != segments.end() && other->left.x <= one->right.x; ++other) {
            crossings += one->separates(*other) && other->separates(*one) ? 1 : 0;
        }
    }
    return crossings > most;
}

} // namespace orrery::geometry
