#pragma once

#include "editor/tools/tool.h"

#include <utility>

namespace orrery::editor {

/// Says where the user clicks, and edits nothing.
class PickTool final : public Tool {
public:
    /// `on_pick` gets the place on the ground, or on the plane of an orbit level.
    explicit PickTool(std::function<void(glm::dvec3)> on_pick) : on_pick_(std::move(on_pick)) {}

    void press(const Pointer& /*pointer*/) override { is_pressed_ = true; }

    void release(const Pointer& pointer) override {
        const glm::dvec2 at = to_glm(pointer.at);
        if (std::exchange(is_pressed_, false) && !pointer.is_on_sky) {
            on_pick_(pointer.shapes.level().info().has_ground ? pointer.shapes.topography().on_surface(at)
                                                              : glm::dvec3(at, 0));
        }
    }

    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::function<void(glm::dvec3)> on_pick_;
    bool is_pressed_ = false; ///< A pan with Space ends in a release too.
};

} // namespace orrery::editor
