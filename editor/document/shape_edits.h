#pragma once

#include "editor/document/commands.h"
#include "formats/source/area.h"

/// Edits of areas. An object's own frame is that of its `points`: relative to its `at`, and not turned.
namespace orrery::editor {

geometry::Outline to_own_frame(geometry::Outline in_level, const Record& object);
geometry::Region to_own_frame(geometry::Region in_level, const Record& object);

/// A polygon's point as it is stored: in range, and to a hundredth of a px.
Value point_value(glm::dvec2 point, const Record& object);

/// Sets one of `area_keys`, and unsets the others.
void set_area(Record& object, FieldKey area, Value value);

/// Makes the object a polygon, from an outline in its own frame.
void set_outline(Record& object, const geometry::Outline& outline);

/// As `set_outline`. Returns false, and does nothing, if the region is empty or has too many points.
bool set_region(Record& object, geometry::Region region);

/// Makes the object a polygon from an outline in the level, with its `at` in the middle.
void place_outline(Record& object, const geometry::Outline& in_level);

/// Gives the object an area of that kind, which covers about the same place.
void set_area_kind(Record& object, AreaKind kind);

/// Scales a rectangle or a polygon about the object's `at`.
void scale_area(Record& object, double scale);

/// Tells the user why a polygon cannot grow.
QString too_many_points_message();

// Each of these is one undo step on the selected objects that have an area. The result is for the status bar.

/// Cuts the corners off, which makes twice the points.
QString smooth_selection(Document& document);

/// Removes the points that matter least. Each call removes more.
QString simplify_selection(Document& document);

/// Makes one object of them all. The caves of hollow walls join, and other shapes become rock in them.
QString join_selection(Document& document);

/// Cuts the smallest shape out of the others, and deletes it.
QString cut_out_of_selection(Document& document);

} // namespace orrery::editor
