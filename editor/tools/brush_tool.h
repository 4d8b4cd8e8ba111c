#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Sculpts or paints every terrain under the pointer. A stroke shows at once, and is one undo step when it ends.
class BrushTool final : public Tool {
public:
    /// The brush can be changed at any time.
    explicit BrushTool(std::shared_ptr<const Brush> brush) : brush_(std::move(brush)) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool hold() override;
    void release(const Pointer& pointer) override;
    std::optional<Level> draft(const Document& document, const LevelShapes& shapes) const override;
    bool cancel(Document& document) override;
    std::vector<QPolygonF> outlines(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    struct Stroke {
        Dab last;
        Topography topography;
        std::map<ObjectKey, Rect> touched;
        int holds_since_dab = 0;
    };

    void dab_at(glm::dvec2 place);
    std::map<ObjectKey, Value> stroke_edits(const Document& document, const LevelShapes& shapes) const;

    std::shared_ptr<const Brush> brush_;
    std::optional<Stroke> stroke_;
};

} // namespace orrery::editor
