#pragma once

#include "editor/tools/sandbox.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Dragging a planet, an orbiter or the start onto a planet puts it in a circular orbit there, at the speed that
/// the planet's gravity requires. Shift makes the orbit anticlockwise.
class OrbitTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    ToolOverlay overlay(const Document& /*document*/, const LevelShapes& /*shapes*/) const override {
        return overlay_;
    }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::optional<ObjectKey> satellite_key_;
    std::optional<Sandbox> sandbox_;
    std::optional<Record> in_orbit_; ///< The satellite as a release would leave it.
    ToolOverlay overlay_;
};

} // namespace orrery::editor
