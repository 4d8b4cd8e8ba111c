#pragma once

#include "editor/tools/level_shapes.h"
#include "editor/tools/scene_camera.h"

namespace orrery::editor {

/// A hand seldom holds still during a click.
inline constexpr double drag_threshold_px = 4;

/// What a click on an object makes of a selection.
inline Selection toggled(Selection selection, ObjectKey key) {
    if (selection.erase(key) == 0) {
        selection.insert(key);
    }
    return selection;
}

/// The mouse over a level, in the level's units.
struct Pointer {
    Document& document;
    const LevelShapes& shapes;
    QPointF at;
    double units_per_px = 1;
    bool extends_selection = false; ///< Shift or Ctrl is held.

    // In the 3D view, `at` is the ground or the sea under the pointer.
    std::optional<Perspective> perspective;
    QPointF px;
    bool is_on_sky = false; ///< So `at` means nothing.
};

/// Turns the left button's presses and moves into edits. It has no widget, and says what to show for it.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Called about 30 times a second between the press and the release.
    virtual void hold() {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// Takes back the drag in progress. Returns whether there was one.
    virtual bool cancel(Document& /*document*/) { return false; }

    /// In the level's units on the map, and in pixels in the 3D view.
    virtual std::optional<QRectF> rubber_band() const { return std::nullopt; }

    /// What a press at `pointer` would place.
    virtual std::optional<Record> preview(const Pointer& /*pointer*/) const { return std::nullopt; }

    /// The edges of the ground that it would change.
    virtual std::vector<QPolygonF> outlines(const Pointer& /*pointer*/) const { return {}; }
    virtual Qt::CursorShape cursor() const = 0;
};

} // namespace orrery::editor
