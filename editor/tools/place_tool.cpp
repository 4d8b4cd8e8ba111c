#include "editor/tools/place_tool.h"

#include "editor/document/edits.h"

namespace orrery::editor {
namespace {

/// At its heightmap's own size if that fits the level, or else as large as does. A click near the middle centres
/// it.
void fit_terrain(Record& terrain, const Pointer& pointer) {
    constexpr double snap_px = 12;
    const Pair level_size = pointer.document.level()->settings.pair("size");
    const QSizeF own = pointer.shapes.bounds_of(terrain).size();
    const QSizeF size = own * std::min({1.0, level_size.x / own.width(), level_size.y / own.height()});
    const double least = terrain.table().field("size").range.least;
    terrain.set("size",
                {Pair{std::max(least, std::round(size.width())), std::max(least, std::round(size.height()))}});
    // Spelled out, so that the inspector shows them.
    const Pair heights = pointer.shapes.heights_of(terrain);
    const Range allowed = terrain.table().field("heights").range;
    const auto whole = [allowed](double metres) {
        return std::clamp(std::round(metres), allowed.least, allowed.most);
    };
    terrain.set("heights", {Pair{whole(heights.x), whole(heights.y)}});
    if ((pointer.at - to_qpoint(level_size) / 2).manhattanLength() < snap_px * pointer.units_per_px) {
        terrain.set("at", {Pair{level_size.x / 2, level_size.y / 2}});
    }
}

void keep_above_ground(Record& object, const Pointer& pointer) {
    constexpr double clearance_m = 200;
    const double sea_level = pointer.document.level()->settings.number("sea_level");
    const double surface = std::max(sea_level, pointer.shapes.ground_altitude_m(pointer.at).value_or(sea_level));
    const double clear =
        std::min(std::ceil((surface + clearance_m) / 10) * 10, object.table().field("altitude").range.most);
    object.set("altitude", {std::max(object.number("altitude"), clear)});
}

} // namespace

std::optional<Record> PlaceTool::preview(const Pointer& pointer) const {
    const LevelKind kind = pointer.document.level()->kind;
    if (find_object_table(kind, type_) == nullptr) {
        return std::nullopt;
    }
    Record object = blank_object(kind, type_);
    object.set("at", {Pair{std::round(pointer.at.x()), std::round(pointer.at.y())}});
    if (object.is("terrain")) {
        object.set("heightmap", {heightmap_});
        fit_terrain(object, pointer);
    } else if (object.is_set("altitude")) {
        keep_above_ground(object, pointer);
    }
    return object;
}

void PlaceTool::press(const Pointer& pointer) {
    const std::optional<Record> object = preview(pointer);
    if (!object) {
        return;
    }
    const Pair at = object->pair("at");
    for (const auto& [key, other] : pointer.document.level()->objects) {
        if (object->is("start") && other.is("start")) {
            pointer.document.select({key});
            move_selection(pointer.document, {at.x - other.pair("at").x, at.y - other.pair("at").y});
            return;
        }
    }
    add_object(pointer.document, *object, at);
}

} // namespace orrery::editor
