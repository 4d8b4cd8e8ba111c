#pragma once

#include "formats/geometry/region.h"
#include "formats/source/object_context.h"

#include <QColor>
#include <QRectF>

#include <memory>

namespace orrery::editor {

/// An object's area where it lies in the level, and how the editor shows it. A footprint never changes, so other
/// threads can read it.
struct Footprint {
    enum class Fill { None, Tint, Texture };

    struct Style {
        Fill fill = Fill::None;
        std::string texture; ///< A sprite's id.
        QColor colour;
        Pair at;
        Pair force;
        bool has_sprite = false; ///< The object's sprite is drawn as well.
        bool is_hollow = false;
        bool is_solid = false;
        bool is_active = true;
        bool merges = false; ///< A textured wall that never changes, which is one rock with others like it.
        bool is_goal = false;

        bool operator==(const Style&) const = default;
    };

    geometry::Outline outline;
    QRectF box; ///< Round the outline, also of a hollow wall.
    Style style;

    /// A hollow wall covers all that is outside its outline.
    bool covers(glm::dvec2 place) const;

    double distance_to_outline(glm::dvec2 place) const;
};

/// Null for an object with no area, and for a circle that its sprite or its reach shows well enough.
/// `is_changed` says that a rule activates, deactivates or moves the object.
std::shared_ptr<const Footprint> footprint_of(const Record& object, const ObjectContext& context,
                                              bool is_changed = false);

/// Whether the object has an area of any shape, and a use for it.
bool uses_area(const Record& object, const ObjectContext& context);

/// The indices of the corners that start a side at least `least_length` long. The lines that go out and back to
/// join a polygon's parts are not sides.
std::vector<std::size_t> sides_of(const geometry::Outline& outline, double least_length);

} // namespace orrery::editor
