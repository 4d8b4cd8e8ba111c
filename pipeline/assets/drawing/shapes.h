#pragma once

#include "pipeline/assets/drawing/reading.h"

namespace orrery::drawing {

/// An affine map of the plane. In a product, the one on the right acts first.
using Transform = glm::dmat3;

inline const Transform unmoved(1);

Transform translation(glm::dvec2 shift);
Transform scaling(glm::dvec2 factors);

/// Clockwise on the screen.
Transform rotation(double degrees);

/// Refuses a place that is too far away to work with.
glm::dvec2 moved(const Transform& transform, glm::dvec2 place);
geometry::Outline moved(const Transform& transform, geometry::Outline outline);

/// How far the straight lines that stand for a curve may stray from it.
inline constexpr double curve_tolerance_px = 0.1;

/// Points on the unit circle as `transform` maps it, after the one at `start`. Angles are in radians.
geometry::Outline arc(const Transform& transform, double start, double sweep);

enum class FillRule { EvenOdd, NonZero };

/// What the outlines enclose together. Refuses a scribble that would take long to untangle.
geometry::Region enclosed(const std::vector<geometry::Outline>& outlines, FillRule rule, Reading& reading);

double area_of(const geometry::Region& region);

/// The parts of a region that do not touch, each with its holes.
std::vector<geometry::Region> parts_of(const geometry::Region& region);

// Each of these gives the simplest form that is still true once `transform` has acted.
Shape point_shape(const Transform& transform);
Shape rectangle_shape(const geometry::Box& box, const Transform& transform);
Shape ellipse_shape(const geometry::Box& box, const Transform& transform, Reading& reading);

// The corners that these two take are in px already.
Shape area_shape(geometry::Region region);
Shape line_shape(geometry::Outline line);

} // namespace orrery::drawing
