#include "editor/tools/field_pick_tool.h"

#include "editor/document/qt_text.h"
#include "editor/tools/markers.h"

#include <QLineF>

namespace orrery::editor {

const Record* FieldPickTool::object_at(const Pointer& pointer) const {
    const auto suits = [this](const Record* object) { return ids_ && ids_->contains(object->text(key::id)); };
    if (!pointer.perspective) {
        const Drawable* const found =
            pointer.shapes.drawable_at(pointer.at, [&](const Drawable& each) { return suits(each.object); });
        return found != nullptr ? found->object : nullptr;
    }
    const Record* nearest = nullptr;
    for (const Marker& marker : markers_of(pointer.shapes, *pointer.perspective)) {
        if (suits(marker.object) && QLineF(marker.centre_px, pointer.px).length() <= marker.radius_px) {
            nearest = marker.object;
        }
    }
    return nearest;
}

void FieldPickTool::release(const Pointer& pointer) {
    if (!std::exchange(is_pressed_, false)) {
        return;
    }
    if (!ids_ && !pointer.is_on_sky) {
        on_end_({to_pair(pointer.snapped(pointer.at))});
    } else if (const Record* const object = object_at(pointer)) {
        on_end_({object->text(key::id)});
    } else {
        pointer.tell(QObject::tr("Nothing there suits the field. Click again, or press Esc."));
    }
}

bool FieldPickTool::cancel(Document& /*document*/) {
    on_end_({});
    return true;
}

QString FieldPickTool::tip(const Pointer& pointer) const {
    const Record* const object = object_at(pointer);
    return object != nullptr ? QObject::tr("Click to pick “%1”.").arg(to_qt(object->text(key::id))) : QString();
}

} // namespace orrery::editor
