#pragma once

#include "editor/tools/sandbox.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Shows the path that the simulation gives a ship or a power-up. The drag is its first second of flight.
/// It changes nothing.
class ThrowTool final : public Tool {
public:
    ThrowTool(Sandbox::Missile missile, double seconds) : missile_(missile), seconds_(seconds) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    Sketch sketch(const Document& /*document*/, const LevelShapes& /*shapes*/) const override { return sketch_; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Sandbox::Missile missile_;
    double seconds_;
    std::optional<Sandbox> sandbox_;
    QPointF from_;
    Sketch sketch_;
};

/// Adds a path in the colour of how it ends. Returns words for that.
QString sketch_path(const Sandbox::Path& path, Sketch& sketch);

} // namespace orrery::editor
