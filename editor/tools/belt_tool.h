#pragma once

#include "editor/document/arrange.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Dragging outwards scatters a ring of small planets or solid rocks. A drag from a planet centres the ring on it.
class BeltTool final : public Tool {
public:
    /// The tool sets the belt's circle and seed itself.
    BeltTool(Belt belt, bool are_planets) : belt_(belt), are_planets_(are_planets) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    ToolOverlay overlay(const Document& /*document*/, const LevelShapes& /*shapes*/) const override {
        return overlay_;
    }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Belt belt_;
    bool are_planets_;
    bool is_dragging_ = false;
    ToolOverlay overlay_;
};

} // namespace orrery::editor
