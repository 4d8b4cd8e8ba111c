#pragma once

#include "editor/document/member_edits.h"
#include "editor/tools/handles.h"
#include "editor/tools/point_tool.h"

namespace orrery::editor {

/// A click selects. A drag from a handle reshapes the selection, one from an object moves it, and any other selects
/// with a box. The points of a polygon that is selected alone can be edited too. A click on a member of the
/// selected instance chooses that member, which then moves and is reshaped by itself.
class SelectTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void double_click(const Pointer& pointer) override;
    bool cancel(Document& document) override;
    bool takes_key(const Document& document, QKeyCombination key) const override;
    void press_key(const Pointer& pointer, QKeyCombination key) override { points_.press_key(pointer, key); }
    bool nudge(const Pointer& pointer, Pair by, Gesture gesture) override;
    std::optional<QRectF> rubber_band() const override { return band_ ? band_ : points_.rubber_band(); }
    ToolOverlay overlay(const Document& document, const LevelShapes& shapes) const override;
    QString tip(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    struct Press {
        QPointF at;
        std::optional<ObjectKey> object;
        std::optional<Handle> handle;
        Selection kept;             ///< The earlier selection, which a box adds to.
        std::string clicked_member; ///< What a release with no drag chooses.
        std::optional<HeldMember> member;
        bool moves = false;
        bool has_dragged = false;
        std::map<ObjectKey, Record> originals;
        Selection satellites; ///< The selection's satellites.
        Selection carried;    ///< The unselected satellites that the handle changes too.
        ToolOverlay feedback;
        Gesture gesture = begin_gesture();
    };

    void take_hold(const Document& document);

    /// Each step of a drag starts from the objects as they were at the press, so that no rounding adds up.
    void redo_drag(Document& document, const std::function<void(Record&)>& change) const;
    void move(const Pointer& pointer);

    std::optional<Press> press_;
    std::optional<QRectF> band_;
    PointTool points_;
};

} // namespace orrery::editor
