#pragma once

#include "editor/tools/sandbox.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// A drag from a planet, an orbiter or the start to a planet puts it in a circular orbit there, at the speed at
/// which that planet's pull holds it. Shift makes it anticlockwise.
class OrbitTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    Sketch sketch(const Document& /*document*/, const LevelShapes& /*shapes*/) const override { return sketch_; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::optional<ObjectKey> satellite_key_;
    std::optional<Sandbox> sandbox_;
    std::optional<Record> in_orbit_; ///< The satellite as a release would leave it.
    Sketch sketch_;
};

} // namespace orrery::editor
