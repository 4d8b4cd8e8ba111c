#pragma once

#include "editor/document/arrange.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// A drag outwards scatters a ring of small planets or solid rocks. One that starts on a planet is centred on that.
class BeltTool final : public Tool {
public:
    /// The belt's circle and seed are the tool's to choose.
    BeltTool(Belt belt, bool are_planets) : belt_(belt), are_planets_(are_planets) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    Sketch sketch(const Document& /*document*/, const LevelShapes& /*shapes*/) const override { return sketch_; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    Belt belt_;
    bool are_planets_;
    bool is_dragging_ = false;
    Sketch sketch_;
};

} // namespace orrery::editor
