#pragma once

#include "editor/tools/tool.h"

namespace orrery::editor {

/// Something to drag that reshapes the selection.
struct Handle {
    QPointF at;
    Sketch::Grip grip = Sketch::Grip::Size;
    QString tip;

    /// Changes one object, as it was at the press, for the handle being at `to`. Returns what to show beside it.
    std::function<QString(Record& object, QPointF to, const Pointer& pointer)> drag;

    /// For a double click. It may be unset.
    std::function<void(Record& object)> remove;
};

struct Handles {
    std::vector<Handle> all; ///< The last is on top.
    std::vector<QPolygonF> guides;

    const Handle* at(const Pointer& pointer) const;
};

/// One object has handles for its own fields. Several have a box that turns and scales them together. With none
/// selected a prefab has one for its origin, which changes its settings.
Handles handles_of(const Document& document, const LevelShapes& shapes);

} // namespace orrery::editor
