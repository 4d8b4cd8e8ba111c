#pragma once

#include "editor/document/commands.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Edits the points of the one selected shape. A drag moves the chosen points, adds one, or chooses them with a
/// box. A rectangle or a circle becomes a polygon with the first change.
class PointTool final : public Tool {
public:
    /// Whether a press would take hold of a point, or add one.
    static bool is_on_grip(const Pointer& pointer);

    /// Whether a double click would remove a point, or add one.
    static bool is_on_outline(const Pointer& pointer);

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

    /// Removes the point under the pointer, or adds one to the side there.
    void double_click(const Pointer& pointer) override;

    /// With no drag to take back, this lets go of the chosen points.
    bool cancel(Document& document) override;
    bool takes_key(const Document& document, QKeyCombination key) const override;
    void press_key(const Pointer& pointer, QKeyCombination key) override;
    bool nudge(const Pointer& pointer, Pair by, Gesture gesture) override;
    std::optional<QRectF> rubber_band() const override { return band_; }
    ToolOverlay overlay(const Document& document, const LevelShapes& shapes) const override;
    QString tip(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

    bool is_pressed() const { return press_.has_value(); }
    bool has_chosen(const Document& document) const { return !chosen(document).empty(); }

private:
    using Indices = std::set<std::size_t>;

    /// The chosen points of one outline. Points in the same place are chosen together, so that the lines which
    /// join a polygon's parts stay closed.
    struct Choice {
        ObjectKey object = 0;
        std::size_t point_count = 0;
        Indices indices;
    };

    struct Press {
        QPointF at;
        std::optional<QPointF> held;         ///< Where the point under the pointer was. Nothing for a box.
        std::optional<std::size_t> new_side; ///< The side that the drag adds a point to.
        Indices kept;                        ///< What a box adds to.
        std::map<std::size_t, glm::dvec2> originals;
        bool has_dragged = false;
        QPointF moved_to;
        Gesture gesture = begin_gesture();
    };

    /// Empty once the selection or its number of points has changed.
    const Indices& chosen(const Document& document) const;
    void choose(const Document& document, Indices indices);

    /// Where the chosen points are in the level.
    std::map<std::size_t, glm::dvec2> chosen_places(const Document& document) const;
    bool insert(const Pointer& pointer, std::size_t side, QPointF at, Gesture gesture);
    void move(const Pointer& pointer);
    void remove_chosen(const Pointer& pointer);

    Choice choice_;
    std::optional<Press> press_;
    std::optional<QRectF> band_;
};

/// Snaps a point of a shape: to a corner nearby if the magnet is on and `is_free` allows that corner, or else to
/// the grid.
QPointF snapped_point(const Pointer& pointer, QPointF at,
                      const std::function<bool(const Drawable&, std::size_t corner)>& is_free = {});

} // namespace orrery::editor
