#pragma once

#include "formats/source/field.h"

namespace orrery {

/// Scales about `pivot`, turns about it, and then shifts.
struct Transform {
    Pair pivot;
    double scale = 1;
    double turn_deg = 0; ///< Clockwise.
    Pair shift;

    Pair operator()(Pair place) const;
};

/// Sets a number, within the field's range and with no stray digits.
void set_number(Record& record, FieldKey field, double number);
void set_pair(Record& record, Key<Pair> field, Pair pair);

/// From 0 up to 360.
double wrapped_degrees(double degrees);

/// Moves an object's places, and turns its heading and velocity. The size does not change.
void transform_object(Record& object, const Transform& transform);

/// Changes the places that a trigger's actions move things to. They follow only when all of a level moves.
void transform_destinations(Record& object, const Transform& transform);

} // namespace orrery
