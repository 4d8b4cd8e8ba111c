#pragma once

#include "editor/tools/level_shapes.h"

namespace orrery::editor {

/// The mouse over a level, in the level's units.
struct Pointer {
    Document& document;
    const LevelShapes& shapes;
    QPointF at;
    double units_per_px = 1;
    bool extends_selection = false; ///< Shift or Ctrl is held.
};

/// Turns the left button's presses and moves into edits. It has no widget, and says what to show for it.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}

    /// Takes back the drag in progress. Returns whether there was one.
    virtual bool cancel(Document& /*document*/) { return false; }

    virtual std::optional<QRectF> rubber_band() const { return std::nullopt; }

    /// What a press at `pointer` would place.
    virtual std::optional<Record> preview(const Pointer& /*pointer*/) const { return std::nullopt; }

    virtual Qt::CursorShape cursor() const = 0;
};

} // namespace orrery::editor
