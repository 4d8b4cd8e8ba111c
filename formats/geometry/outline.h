#pragma once

#include <glm/glm.hpp>

#include <vector>

/// Flat shapes, in px. Nothing here uses the maths library's sines, so every processor gives the same bits.
namespace orrery::geometry {

/// The corners of a closed line. The last corner leads back to the first.
using Outline = std::vector<glm::dvec2>;

struct Box {
    glm::dvec2 low{};
    glm::dvec2 high{};

    glm::dvec2 size() const { return high - low; }
    glm::dvec2 middle() const { return (low + high) / 2.0; }
    Box grown(glm::dvec2 margin) const { return {low - margin, high + margin}; }
    Box united(const Box& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
};

/// Positive if `second` points clockwise of `first` on the screen.
inline double cross(glm::dvec2 first, glm::dvec2 second) {
    return first.x * second.y - first.y * second.x;
}

Outline rectangle(const Box& box);

/// A polygon about the origin that strays from the circle by a twentieth of a px at most.
Outline circle(double radius);

/// Turns an outline clockwise about the origin.
Outline turned(Outline outline, double degrees);
Outline shifted(Outline outline, glm::dvec2 shift);

/// An empty outline gives an empty box at the origin.
Box box_around(const Outline& outline);

/// Positive for an outline that runs clockwise on the screen.
double signed_area(const Outline& outline);

/// The point of a straight line that is nearest to `place`.
glm::dvec2 nearest_on_line(glm::dvec2 from, glm::dvec2 to, glm::dvec2 place);

/// Leaves out the corners whose loss moves the outline by no more than `tolerance`, by Douglas and Peucker's
/// method.
Outline simplified(const Outline& outline, double tolerance);

/// Stops counting once it is past `most`, so a scribble is quick to refuse.
bool crosses_itself_more_than(const Outline& outline, std::size_t most);

} // namespace orrery::geometry
