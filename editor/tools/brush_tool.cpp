#include "editor/tools/brush_tool.h"

#include "editor/document/qt_text.h"
#include "editor/document/terrain_edits.h"
#include "formats/source/types/terrain.h"

#include <numbers>

namespace orrery::editor {
namespace {

/// The distance between dabs, as a fraction of the brush's radius.
constexpr double dab_spacing = 0.25;

/// The sea bed counts, so that it can be shaped too.
glm::dvec3 ground_at(glm::dvec2 place, const Topography& topography) {
    return {place, topography.ground_m(place).value_or(topography.climate().sea_level_m)};
}

/// All that is within `radius` of the line between two places.
QPolygonF capsule(glm::dvec2 from, glm::dvec2 to, double radius) {
    constexpr int steps = 32;
    const double bearing = std::atan2(to.y - from.y, to.x - from.x) - std::numbers::pi / 2;
    QPolygonF outline;
    for (const int end : {0, 1}) {
        for (int step = 0; step <= steps; ++step) {
            const double angle = bearing + std::numbers::pi * (end + static_cast<double>(step) / steps);
            outline << to_qpoint((end == 0 ? to : from) + radius * glm::dvec2(std::cos(angle), std::sin(angle)));
        }
    }
    return outline << QPointF(outline.front());
}

} // namespace

void BrushTool::dab_at(glm::dvec2 place) {
    stroke_->last.at_m = ground_at(place, stroke_->topography);
    stroke_->holds_since_dab = 0;
    for (const auto& [key, model] : stroke_->topography.terrains()) {
        if (const Rect samples = apply_dab(*brush_, stroke_->last, *model); !samples.is_empty()) {
            stroke_->touched[key] = stroke_->touched[key].united(samples);
        }
    }
}

void BrushTool::press(const Pointer& pointer) {
    if (pointer.is_on_sky) {
        return;
    }
    const Topography& topography = pointer.shapes.topography();
    const glm::dvec3 start_m = ground_at(to_glm(pointer.at), topography);
    stroke_ = Stroke{{start_m, start_m}, topography, {}};
    if (brush_->kind != BrushKind::Ramp) {
        dab_at(to_glm(pointer.at));
    }
}

void BrushTool::drag(const Pointer& pointer) {
    constexpr int most_dabs = 64; // Near the horizon, a pixel is kilometres.
    if (!stroke_ || pointer.is_on_sky || brush_->kind == BrushKind::Ramp) {
        return;
    }
    const glm::dvec2 from(stroke_->last.at_m);
    const glm::dvec2 way = to_glm(pointer.at) - from;
    const double step_m = std::max(dab_spacing * brush_->radius_m, glm::length(way) / most_dabs);
    for (int step = 1; step * step_m <= glm::length(way); ++step) {
        dab_at(from + glm::normalize(way) * (step * step_m));
    }
}

bool BrushTool::hold() {
    constexpr int holds_before_repeating = 5; // So that a click is one dab, and a moving stroke is even.
    if (stroke_ && brush_->kind != BrushKind::Ramp && ++stroke_->holds_since_dab >= holds_before_repeating) {
        dab_at(glm::dvec2(stroke_->last.at_m));
        stroke_->holds_since_dab = holds_before_repeating;
    }
    return true;
}

/// A terrain that was deleted or replaced during the stroke has another model by now, or none.
std::map<ObjectKey, Value> BrushTool::stroke_edits(const Document& document, const LevelShapes& shapes) const {
    std::map<ObjectKey, Value> edits;
    for (const auto& [key, model] : shapes.topography().terrains()) {
        if (stroke_->touched.contains(key)) {
            const Record& terrain = document.level()->objects.at(key);
            edits.emplace(key, write_sculpture(terrain, model->sculpture(), stroke_->touched.at(key)));
        }
    }
    return edits;
}

std::optional<Level> BrushTool::draft(const Document& document, const LevelShapes& shapes) const {
    if (!stroke_ || stroke_->touched.empty()) {
        return std::nullopt;
    }
    Level level = document.level().value();
    for (auto& [key, edits] : stroke_edits(document, shapes)) {
        level.objects.at(key).set(key::edits, std::move(edits));
    }
    return level;
}

void BrushTool::release(const Pointer& pointer) {
    if (!stroke_) {
        return;
    }
    const double dragged_m = glm::distance(to_glm(pointer.at), glm::dvec2(stroke_->last.start_m));
    if (brush_->kind == BrushKind::Ramp && !pointer.is_on_sky &&
        dragged_m >= drag_threshold_px * pointer.units_per_px) {
        dab_at(to_glm(pointer.at));
    }
    const std::map<ObjectKey, Value> edits = stroke_edits(pointer.document, pointer.shapes);
    stroke_.reset();
    set_sculptures(pointer.document, to_qt(brush_names.at(static_cast<std::size_t>(brush_->kind))), edits);
}

bool BrushTool::cancel(Document& /*document*/) {
    if (!stroke_) {
        return false;
    }
    for (const auto& [key, samples] : stroke_->touched) {
        stroke_->topography.terrains().at(key)->drop_stroke();
    }
    stroke_.reset();
    return true;
}

std::vector<QPolygonF> BrushTool::outlines(const Pointer& pointer) const {
    if (pointer.is_on_sky) {
        return {};
    }
    const glm::dvec2 at = to_glm(pointer.at);
    const glm::dvec2 from = stroke_ && brush_->kind == BrushKind::Ramp ? glm::dvec2(stroke_->last.start_m) : at;
    std::vector<QPolygonF> rings{capsule(from, at, brush_->radius_m)};
    if (brush_->core_share() > 0) {
        rings.push_back(capsule(from, at, brush_->radius_m * brush_->core_share()));
    }
    return rings;
}

} // namespace orrery::editor
