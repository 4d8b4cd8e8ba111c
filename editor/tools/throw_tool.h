#pragma once

#include "editor/tools/sandbox.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Shows the simulated path of a ship or a power-up, and edits nothing. The drag is the first second of flight.
class ThrowTool final : public Tool {
public:
    ThrowTool(Sandbox::Projectile projectile, double seconds) : projectile_(projectile), seconds_(seconds) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    ToolOverlay overlay(const Document& /*document*/, const LevelShapes& /*shapes*/) const override {
        return overlay_;
    }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Sandbox::Projectile projectile_;
    double seconds_;
    std::optional<Sandbox> sandbox_;
    QPointF from_;
    ToolOverlay overlay_;
};

/// Adds a path, coloured by how it ends. Returns a caption for that ending.
QString add_path_to_overlay(const Sandbox::Path& path, ToolOverlay& overlay);

} // namespace orrery::editor
