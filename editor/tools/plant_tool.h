#pragma once

#include "editor/tools/brush.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// The Plant and Clear brushes, which paint the selected scatters. With none selected, Plant makes one, and Clear
/// works on them all. A stroke is one undo step.
class PlantTool final : public Tool {
public:
    /// The brush can be changed at any time.
    explicit PlantTool(std::shared_ptr<const Brush> brush) : brush_(std::move(brush)) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { gesture_ = no_gesture; }
    bool cancel(Document& document) override;
    std::vector<QPolygonF> outlines(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    void paint_to(const Pointer& pointer, ObjectStates scatters);

    std::shared_ptr<const Brush> brush_;
    Gesture gesture_ = no_gesture;
    glm::dvec2 last_m_{};
    Selection keys_;
    Selection unselected_;
};

} // namespace orrery::editor
