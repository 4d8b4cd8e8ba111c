#include "editor/tools/runway_tool.h"

#include "editor/document/edits.h"

#include <QLineF>

namespace orrery::editor {

std::optional<Record> RunwayTool::preview(const Pointer& pointer) const {
    std::optional<Record> runway = placer_.preview(pointer);
    if (!runway || !first_end_) {
        return runway;
    }
    if (const QLineF line(*first_end_, pointer.snapped(pointer.at));
        line.length() > 2 * drag_threshold_px * pointer.units_per_px) {
        place(*runway, to_pair(line.center().toPoint()));
        set_pair(*runway, key::size, {runway->pair(key::size).x, std::round(line.length())});
        set_number(*runway, key::heading, wrapped_degrees(std::round(90 - line.angle())));
    }
    return runway;
}

void RunwayTool::release(const Pointer& pointer) {
    if (const std::optional<Record> runway = first_end_ ? preview(pointer) : std::nullopt) {
        add_object(pointer.document, *runway, runway->pair(key::at));
    }
    first_end_.reset();
}

} // namespace orrery::editor
