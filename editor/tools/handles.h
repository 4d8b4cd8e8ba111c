#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Something to drag that reshapes the selection.
struct Handle {
    QPointF at;
    ToolOverlay::Grip grip = ToolOverlay::Grip::Size;
    QString tip;

    /// Edits a copy of the object from the time of the press, for the handle at `to`. Returns a caption.
    std::function<QString(Record& object, QPointF to, const Pointer& pointer)> drag;

    /// Called on a double click. May be unset.
    std::function<void(Record& object)> remove;
};

struct Handles {
    std::vector<Handle> all; ///< The last is on top.
    std::vector<QPolygonF> guides;

    const Handle* at(const Pointer& pointer) const;
};

/// A single object has handles for its fields. Several, or a polygon, have a box that turns and scales them. With
/// nothing selected, a prefab has a handle for its origin, which changes its settings.
Handles handles_of(const Document& document, const LevelShapes& shapes);

} // namespace orrery::editor
