#pragma once

#include "formats/geometry/region.h"
#include "formats/source/level_kind.h"

/// An object's area is a circle, a rectangle or a polygon, which its `heading` turns.
namespace orrery {

class ObjectChecker;

enum class AreaKind { Circle, Rectangle, Polygon };

/// The key that gives each kind of area.
inline constexpr std::array<FieldKey, 3> area_keys{key::radius, key::size, key::points};

/// The rows for `radius`, `size` and `points`. An object that sets none is a rectangle of `usual_size`, or with no
/// such size a circle.
std::vector<Field> shape_fields(const LevelKindInfo& level, Field radius, std::optional<Pair> usual_size = {});

/// As `shape_fields`, for what is a sphere in a level with ground, and so has only `radius` there.
std::vector<Field> area_fields(const LevelKindInfo& level, Field radius, std::optional<Pair> usual_size = {});

/// Makes one of a table's three rows the one that counts for an object that sets none.
void set_usual_area(Table& table, FieldKey usual);

/// Whether the object can be any of the three kinds.
bool has_area(const Record& object);

/// A runway is a rectangle, and any other object with no choice of area counts as a circle.
AreaKind area_kind_of(const Record& object);

/// The object's outline as it is written: relative to its `at`, and not turned. A circle gives a polygon.
geometry::Outline unturned_outline_of(const Record& object);

/// The outline relative to the object's `at`, turned by its heading.
geometry::Outline outline_of(const Record& object);

/// Twice the furthest that the unturned area reaches from `at` on either axis, which is how large a sprite is
/// drawn.
double extent_of(const Record& object);

/// Reports an object that sets two kinds of area, or a polygon that has too few points or too many.
void check_area(const Record& object, const ObjectChecker& checker);

/// The points of the object's polygon and path, which count towards the level's limit.
std::size_t point_count_of(const Record& object);

} // namespace orrery
