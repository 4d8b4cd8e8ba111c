#pragma once

#include "editor/document/commands.h"
#include "editor/tools/tool.h"

namespace orrery::editor {

/// A click selects, a drag from an object moves the selection, and any other drag selects with a box.
class SelectTool final : public Tool {
public:
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel(Document& document) override;

    std::optional<QRectF> rubber_band() const override { return band_; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }

private:
    struct Press {
        QPointF at;
        std::optional<ObjectKey> object;
        Selection kept; ///< What a box adds to.
        bool moves = false;
        bool has_dragged = false;
        QPoint moved;
        Gesture gesture = begin_gesture();
    };

    void move_to(Document& document, QPoint offset);

    std::optional<Press> press_;
    std::optional<QRectF> band_;
};

} // namespace orrery::editor
