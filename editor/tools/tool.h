#pragma once

#include "editor/document/commands.h"
#include "editor/tools/level_shapes.h"
#include "editor/tools/scene_camera.h"

#include <QColor>

namespace orrery::editor {

/// A shorter move still counts as a click, as a hand seldom holds still.
inline constexpr double drag_threshold_px = 4;

/// The selection with `key` added, or removed if it was there.
inline Selection toggled(Selection selection, ObjectKey key) {
    if (selection.erase(key) == 0) {
        selection.insert(key);
    }
    return selection;
}

struct Snapping {
    bool is_to_grid = false;
    bool is_to_objects = false;
    double grid_px = 32; ///< In orbit levels.
    double grid_m = 100; ///< In surface levels.

    double step_in(const Level& level) const { return level.info().has_ground ? grid_m : grid_px; }
};

/// The mouse over a level, in the level's units.
struct Pointer {
    Document& document;
    const LevelShapes& shapes;
    QPointF at;
    double units_per_px = 1;
    Qt::KeyboardModifiers modifiers;
    Snapping snapping;

    // In the 3D view, `at` is the ground or the sea under the pointer.
    std::optional<Perspective> perspective;
    QPointF px;
    bool is_on_sky = false; ///< If true, `at` means nothing.

    /// Shows a message in the status bar.
    std::function<void(const QString&)> tell = [](const QString& /*message*/) {};

    bool extends_selection() const { return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier); }

    /// Ctrl reverses the setting.
    bool is_on_grid() const { return snapping.is_to_grid != modifiers.testFlag(Qt::ControlModifier); }

    /// Rounds to the grid, or else to a whole unit.
    QPointF snapped(QPointF place) const {
        const double step = is_on_grid() ? snapping.step_in(shapes.level()) : 1;
        return {std::round(place.x() / step) * step, std::round(place.y() / step) * step};
    }

    /// Rounds to a quarter of the grid step, as a radius is only half of a width.
    double snapped_length(double length) const { return std::round(snapped({4 * length, 0}).x() / 4); }

    double snapped_degrees(double degrees) const {
        const double step = is_on_grid() || modifiers.testFlag(Qt::ShiftModifier) ? 15 : 1;
        return std::round(degrees / step) * step;
    }
};

/// What a tool draws over the map, in the level's units.
struct ToolOverlay {
    enum class Grip { Size, Turn, Point, NewPoint, Corner, ChosenCorner, NewCorner };

    struct Line {
        QPolygonF points;
        QColor colour = Qt::white;
    };

    std::vector<Line> lines;
    std::vector<std::pair<QPointF, Grip>> grips;
    std::vector<Record> ghosts;
    std::optional<std::pair<QPointF, QString>> caption;
};

/// Turns the left button's presses and moves into edits. A tool has no widget: it tells the view what to draw.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& /*pointer*/) {}
    /// Called about 30 times a second between the press and the release. Returns whether there is more to show.
    virtual bool hold() { return false; }
    virtual void release(const Pointer& /*pointer*/) {}

    /// Comes in place of the second press.
    virtual void double_click(const Pointer& pointer) { press(pointer); }

    /// The level as the drag in progress would leave it, for a tool that edits the document only at the release.
    virtual std::optional<Level> draft(const Document& /*document*/, const LevelShapes& /*shapes*/) const {
        return std::nullopt;
    }

    /// Takes back the drag in progress. Returns whether there was one.
    virtual bool cancel(Document& /*document*/) { return false; }

    /// Whether the key goes to `press_key`, and not to a command of the window.
    virtual bool takes_key(const Document& /*document*/, QKeyCombination /*key*/) const { return false; }
    virtual void press_key(const Pointer& /*pointer*/, QKeyCombination /*key*/) {}

    /// Returns false to leave the arrow keys to the selected objects.
    virtual bool nudge(const Pointer& /*pointer*/, Pair /*by*/, Gesture /*gesture*/) { return false; }

    /// The selection box: in the level's units on the map, and in pixels in the 3D view.
    virtual std::optional<QRectF> rubber_band() const { return std::nullopt; }

    /// What a press at `pointer` would place.
    virtual std::optional<Record> preview(const Pointer& /*pointer*/) const { return std::nullopt; }

    /// The edges of the ground that a press would change.
    virtual std::vector<QPolygonF> outlines(const Pointer& /*pointer*/) const { return {}; }
    virtual ToolOverlay overlay(const Document& /*document*/, const LevelShapes& /*shapes*/) const { return {}; }

    /// What a drag from `pointer` would do, if that is not plain to see.
    virtual QString tip(const Pointer& /*pointer*/) const { return {}; }

    virtual Qt::CursorShape cursor() const = 0;
};

} // namespace orrery::editor
