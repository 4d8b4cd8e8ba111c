#pragma once

#include "formats/source/record.h"
#include "pipeline/assets/drawing/drawing.h"

namespace orrery {

/// To a hundredth of a px.
Pair rounded_pair(glm::dvec2 place);

/// Gives an object the place, the heading and the area of a shape, as far as its type has them. An area that the
/// object has already is kept. Ground with more points than a polygon may have gives several objects.
std::vector<Record> with_shape(Record object, const drawing::Shape& shape);

/// Sets the `path` of an object that has its `at`. The way back to the start is left out, as the game adds it.
void set_path(Record& object, const geometry::Outline& line);

} // namespace orrery
