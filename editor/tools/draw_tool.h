#pragma once

#include "editor/tools/place_tool.h"
#include "formats/source/area.h"

namespace orrery::editor {

/// Draws objects of a type that has an area. A drag makes a rectangle or a circle, and a click places one of the
/// usual size. A polygon is made of clicks, each a corner, and of drags, which are freehand.
class DrawTool final : public Tool {
public:
    DrawTool(std::string type, AreaKind kind) : placer_(std::move(type), {}, 0), kind_(kind) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;

    /// Enter closes the polygon in hand, and Backspace takes back its last corner.
    bool takes_key(const Document& document, QKeyCombination key) const override;
    void press_key(const Pointer& pointer, QKeyCombination key) override;
    std::optional<Record> preview(const Pointer& pointer) const override;
    std::vector<QPolygonF> outlines(const Pointer& pointer) const override;
    ToolOverlay overlay(const Document& document, const LevelShapes& shapes) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    struct Press {
        QPointF at;
        bool has_dragged = false;
        geometry::Outline stroke;    ///< A polygon's freehand line.
        std::optional<Record> drawn; ///< A rectangle or a circle.
        std::pair<QPointF, QString> caption;
    };

    void drag_out(const Pointer& pointer);

    /// Whether a click there would close the polygon.
    bool is_on_an_end(const Pointer& pointer) const;
    void add_corners(const Pointer& pointer, const geometry::Outline& corners);
    void close_polygon(const Pointer& pointer);

    PlaceTool placer_;
    AreaKind kind_;
    std::optional<Press> press_;
    geometry::Outline corners_;
};

} // namespace orrery::editor
