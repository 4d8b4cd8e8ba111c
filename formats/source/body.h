#pragma once

#include "formats/source/area.h"
#include "formats/source/object_type.h"

/// A body is an object of an orbit level that has an area of any shape, and can move, be shot and be switched off.
namespace orrery {

/// Adds the rows that every body has after a type's own: `active`, `tags`, `path`, `speed`, `spin` and `hull`. A
/// level with ground gets only the first two.
TypeFields with_body_fields(const LevelKindInfo& level, TypeFields type);

/// The rows of a type whose objects are always bodies: the area, `heading`, `rows`, the look and the body's rows.
TypeFields body_type_fields(const LevelKindInfo& level, std::string help, std::vector<Field> area,
                            std::vector<Field> rows);

/// The `radius` of such a type.
Field body_radius_field(const LevelKindInfo& level, double fallback);

/// Whether the object has `path`, `speed`, `spin` and `hull`.
bool has_body_fields(const Record& object);

bool has_hull(const Record& object);

/// Whether the object follows a path or spins.
bool body_moves(const Record& object);

/// Whether the object is there for the whole run and never moves, unless a rule changes that.
bool is_permanent(const Record& object);

/// Whether the object is baked as a body once a rule changes it.
bool can_be_body(const Record& object);

/// Whether the object is one of a course, which are flown in order.
bool has_order(const Record& object);

/// Whether the object is baked as a body. A prop, a beacon, a trigger or an object of the project's own type is
/// one only if it uses a body's fields, or is no circle.
bool is_body(const Record& object);

/// Whether the game draws the object as its area, and not as a sprite.
bool is_drawn_filled(const Record& object);

// These suit an `ObjectType` whose objects can be bodies.
Movement body_movement(const Record& object, const ObjectContext& context);
bool body_uses(FieldKey field, const Record& object, const ObjectContext& context);

/// The object's sprite or model if it names one, or else its `texture`.
Appearance textured_look(const Record& object, const ObjectContext& context);

} // namespace orrery
