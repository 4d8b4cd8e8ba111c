#pragma once

#include "pipeline/assets/drawing/shapes.h"

namespace orrery::drawing {

/// Tiled 1.9 writes `class` where the versions before and after it write `type`.
std::string class_of(const Json& object);

/// Adds the custom properties of a map, a layer, a tile or an object, in place of any of the same name.
void add_properties(const Json& owner, std::vector<Property>& properties);

/// The rectangle, ellipse, polygon, line or point of an object that is not a tile. `projection` maps the object's
/// numbers to the screen, where it is then turned about its origin.
Shape object_shape(const Json& object, const Transform& projection, Reading& reading);

/// Maps to the screen from a space whose origin is the object's, and which turns with the object.
Transform object_frame(const Json& object, const Transform& projection);

} // namespace orrery::drawing
