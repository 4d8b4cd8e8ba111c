#pragma once

#include "editor/document/commands.h"
#include "editor/document/member_edits.h"
#include "editor/tools/markers.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// Selects and moves in the 3D view. A dragged object keeps its height above the ground, and the arrow over a
/// selected one changes that height. A selected terrain can be dragged too. Any other drag selects with a box.
class GrabTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    std::optional<QRectF> rubber_band() const override { return band_; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

    bool nudge(const Pointer& pointer, Pair by, Gesture gesture) override {
        return nudge_member(pointer.document, by, gesture);
    }

private:
    enum class Motion { Box, OverGround, Level, Upright };

    struct Origin {
        Record object;
        glm::dvec3 position_m;
        double height_m; ///< Above the surface.
    };

    struct Grab {
        QPointF start_px;
        std::optional<ObjectKey> object;
        Motion motion = Motion::Box;
        glm::dvec3 grabbed_m{};
        Selection kept; ///< The earlier selection, which a box adds to.
        std::map<ObjectKey, Origin> origins;
        std::string clicked_member; ///< Of the selected instance. A release with no drag chooses it.
        std::optional<HeldMember> member;
        bool has_dragged = false;
        Gesture gesture = begin_gesture();
    };

    void take_hold(const Pointer& pointer);

    /// Null if the object was not grabbed. A reload since the press may have given its key to another.
    const Origin* origin_of(ObjectKey key, const Record& object) const;

    /// How far the pointer has moved the grabbed point. Nothing while there is no valid place under the pointer.
    std::optional<glm::dvec3> offset_m(const Pointer& pointer) const;
    void move_by(glm::dvec3 offset, const Pointer& pointer) const;
    void select_in_box(const Pointer& pointer);

    std::optional<Grab> grab_;
    std::optional<QRectF> band_;
};

} // namespace orrery::editor
