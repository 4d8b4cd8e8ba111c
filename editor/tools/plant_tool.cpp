#include "editor/tools/plant_tool.h"

#include "editor/document/edits.h"
#include "editor/document/qt_text.h"
#include "formats/source/types/scatter.h"
#include "pipeline/assets/terrain/painting.h"

#include <ranges>

namespace orrery::editor {

void PlantTool::press(const Pointer& pointer) {
    if (pointer.is_on_sky) {
        return;
    }
    const Level& level = pointer.shapes.level();
    ObjectStates chosen;
    ObjectStates all;
    for (const Drawable* drawable : pointer.shapes.drawables().stack()) {
        if (drawable->object->has(Trait::Scattered) && !drawable->is_member && !drawable->is_hidden &&
            !drawable->is_locked) {
            (pointer.document.selection().contains(drawable->key) ? chosen : all)
                .emplace(drawable->key, *drawable->object);
        }
    }
    keys_.clear();
    unselected_.clear();
    if (chosen.empty() && brush_->kind == BrushKind::Clear) {
        chosen = std::move(all);
        std::ranges::copy(std::views::keys(chosen), std::inserter(unselected_, unselected_.end()));
    } else if (const Table* const type = level.find_type(Trait::Scattered); chosen.empty() && type != nullptr) {
        Record scatter = new_object(pointer.document, blank_object(*type), to_pair(pointer.snapped(pointer.at)));
        scatter.set(key::radius, 0);
        chosen.emplace(level.first_free_key, std::move(scatter));
    }
    std::ranges::copy(std::views::keys(chosen), std::inserter(keys_, keys_.end()));
    gesture_ = begin_gesture();
    last_m_ = to_glm(pointer.at);
    paint_to(pointer, std::move(chosen));
}

void PlantTool::drag(const Pointer& pointer) {
    if (gesture_ == no_gesture || pointer.is_on_sky) {
        return;
    }
    ObjectStates scatters;
    for (const ObjectKey key : keys_) {
        if (const auto& objects = pointer.shapes.level().objects; objects.contains(key)) {
            scatters.emplace(key, objects.at(key));
        }
    }
    paint_to(pointer, std::move(scatters));
}

void PlantTool::paint_to(const Pointer& pointer, ObjectStates scatters) {
    constexpr double widest_m = 5'000;
    constexpr double longest_m = 10'000; // Near the horizon, a pixel is kilometres.
    const glm::dvec2 to_m = to_glm(pointer.at);
    const glm::dvec2 from_m = glm::distance(last_m_, to_m) <= longest_m ? last_m_ : to_m;
    last_m_ = to_m;
    const bool clears = brush_->kind == BrushKind::Clear;
    const auto& objects = pointer.shapes.level().objects;
    bool has_changed = false;
    for (auto& [key, state] : scatters) {
        Record& scatter = state.value();
        Diagnostics damage;
        Painting painting(scatter, Reporter(damage, ""));
        if (!damage.empty()) { // Writing it again would lose the damaged tile.
            pointer.tell(QObject::tr("Mend the painted tiles of %1 first; Problems lists them.")
                             .arg(to_qt(scatter.text(key::id))));
            continue;
        }
        const glm::dvec2 middle_m = to_glm(scatter.pair(key::at));
        painting.stroke(from_m - middle_m, to_m - middle_m, std::min(brush_->radius_m, widest_m),
                        clears ? Painting::Mark::Cleared : Painting::Mark::Planted, scatter.number(key::radius));
        scatter.set(key::painted, painting.written());
        has_changed = has_changed || !objects.contains(key) || scatter != objects.at(key);
    }
    if (has_changed) {
        pointer.document.history().push(new SwapObjects(pointer.document,
                                                        clears ? QObject::tr("Clear") : QObject::tr("Plant"),
                                                        std::move(scatters), gesture_, unselected_));
    }
}

bool PlantTool::cancel(Document& document) {
    if (gesture_ == no_gesture) {
        return false;
    }
    take_back(document.history(), std::exchange(gesture_, no_gesture));
    return true;
}

std::vector<QPolygonF> PlantTool::outlines(const Pointer& pointer) const {
    return pointer.is_on_sky ? std::vector<QPolygonF>() : std::vector{circle_about(pointer.at, brush_->radius_m)};
}

} // namespace orrery::editor
