#include "editor/views/member_marks.h"

#include "editor/document/member_edits.h"
#include "editor/views/marks.h"

#include <QPainterPath>

namespace orrery::editor {

void paint_member_marks(QPainter& painter, const Document& document,
                        const std::function<std::optional<QRectF>(const Drawable&)>& bounds_px) {
    const Record* const instance = selected_instance(document);
    if (instance == nullptr) {
        return;
    }
    for (const Drawable& drawable : document.drawables().of(*document.selection().begin())) {
        const std::optional<QRectF> bounds = drawable.is_member ? bounds_px(drawable) : std::nullopt;
        if (!bounds) {
            continue;
        }
        const std::string id = id_in_prefab(*drawable.object, *instance);
        const QRectF frame = bounds->adjusted(-7, -7, 7, 7);
        if (id == document.member() || id.starts_with(document.member() + member_mark)) {
            QPainterPath line;
            line.addRoundedRect(frame, 4, 4);
            paint_outline(painter, line, prefab_colour);
        }
        if (override_of(*instance, id) != nullptr) {
            QPainterPath dot;
            dot.addEllipse(frame.topRight(), 3.5, 3.5);
            paint_outline(painter, dot, prefab_colour);
            painter.fillPath(dot, prefab_colour);
        }
    }
}

} // namespace orrery::editor
