#include "editor/views/scene_painter.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/forms/icons.h"
#include "editor/views/course_marks.h"
#include "editor/views/marks.h"
#include "editor/views/plant_painter.h"
#include "formats/base/palette.h"

#include <QPainterPath>

namespace orrery::editor {
namespace {

QRectF bounds_px(const Marker& marker) {
    const QPointF corner(marker.radius_px, marker.radius_px);
    return {marker.centre_px - corner, marker.centre_px + corner};
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter, const Perspective& perspective, const Level& level,
                           const LevelShapes& shapes)
    : painter_(painter), perspective_(perspective), level_(level), shapes_(shapes) {
    set_up_for_marks(painter);
}

QPainterPath ScenePainter::draped(const QPolygonF& outline, Hidden hidden) const {
    const auto steps = static_cast<int>(400 / outline.size()) + 1;
    const QRectF reach = QRectF(painter_.window()).adjusted(-2'000, -2'000, 2'000, 2'000);
    QPainterPath line;
    bool is_drawing = false;
    for (qsizetype corner = 1; corner < outline.size(); ++corner) {
        for (int step = 0; step <= steps; ++step) {
            const QPointF at =
                QLineF(outline[corner - 1], outline[corner]).pointAt(static_cast<double>(step) / steps);
            const glm::dvec3 point_m = shapes_.topography().on_surface(to_glm(at));
            const std::optional<QPointF> px = perspective_.to_screen(point_m);
            const bool is_shown =
                px && reach.contains(*px) && (hidden == Hidden::Shown || !is_behind_ground(point_m));
            if (is_shown && is_drawing) {
                line.lineTo(*px);
            } else if (is_shown) {
                line.moveTo(*px);
            }
            is_drawing = is_shown;
        }
    }
    return line;
}

bool ScenePainter::is_behind_ground(glm::dvec3 target_m) const {
    constexpr int steps = 48;
    for (int step = 1; step < steps; ++step) {
        const glm::dvec3 point_m = glm::mix(perspective_.view().eye_m, target_m, static_cast<double>(step) / steps);
        if (point_m.z < shapes_.topography().surface_m(glm::dvec2(point_m))) {
            return true;
        }
    }
    return false;
}

void ScenePainter::paint_stem(const Marker& marker, bool is_selected) const {
    if (!marker.foot_px) {
        return;
    }
    const bool is_buried = marker.position_m.z < shapes_.topography().surface_m(glm::dvec2(marker.position_m)) - 1;
    const QColor usual = is_selected ? selection_colour : QColor(255, 255, 255, 150);
    QPainterPath stem(marker.centre_px);
    stem.lineTo(*marker.foot_px);
    stem.addEllipse(*marker.foot_px, 4, 2);
    paint_outline(painter_, stem, is_buried ? to_qcolor(colours::danger) : usual);
}

void ScenePainter::paint_body(const Marker& marker) const {
    constexpr double least_model_radius_px = 16;
    if (marker.object->has(Trait::Scattered)) {
        paint_scatter_mark(painter_, *marker.object, marker.centre_px);
        return;
    }
    if (level_.objects.contains(marker.key) && marker.radius_px > least_model_radius_px &&
        !shapes_.appearance_of(*marker.object).model.empty()) {
        return; // The model is in the 3D picture already, and large enough to see.
    }
    const auto side_px = static_cast<int>(2 * marker.radius_px * painter_.device()->devicePixelRatioF());
    const std::string sprite = shapes_.sprite_of(*marker.object);
    const QImage image = sprite.empty() && marker.object->has(Trait::Body)
                             ? named_icon(to_qt(marker.object->type().icon)).pixmap(side_px).toImage()
                             : shapes_.artwork().sprite(sprite, side_px);
    QRectF target({}, QSizeF(image.size()).scaled(bounds_px(marker).size(), Qt::KeepAspectRatio));
    target.moveCenter({});
    painter_.save();
    painter_.translate(marker.centre_px);
    if (has_heading(*marker.object) && !sprite.empty()) {
        const glm::vec3 right = perspective_.view().right();
        painter_.rotate(marker.object->number(key::heading) - glm::degrees(std::atan2(right.y, right.x)));
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(to_qcolor(
        image.isNull() && !marker.object->has(Trait::Members) ? colours::danger : colours::space.with_alpha(150)));
    painter_.drawEllipse(QPointF(), marker.radius_px + 2, marker.radius_px + 2);
    painter_.drawImage(target, image);
    painter_.restore();
    if (marker.object->has(Trait::Members)) {
        paint_prefab_mark(painter_, marker.centre_px);
    }
}

void ScenePainter::paint_handle(const Marker& marker) const {
    QPainterPath ring;
    ring.addEllipse(marker.centre_px, marker.radius_px + 3, marker.radius_px + 3);
    paint_outline(painter_, ring, selection_colour);
    if (!marker.object->has(key::altitude)) {
        return;
    }

    const QPolygonF half({{0, -11}, {7, -3}, {2, -3}, {2, 3}, {7, 3}, {0, 11}});
    QPainterPath arrow;
    arrow.addPolygon(QPolygonF(half + QTransform().rotate(180).map(half)).translated(marker.handle_px()));
    painter_.strokePath(arrow, QPen(QColor(0, 0, 0, 140), 2.5));
    painter_.fillPath(arrow, selection_colour);
}

void ScenePainter::paint_footprint(const Footprint& footprint, bool is_selected) const {
    QPolygonF outline = to_qpolygon(footprint.outline);
    outline << QPointF(outline.front());
    paint_outline(painter_, draped(outline), is_selected ? selection_colour : footprint.style.colour);
}

void ScenePainter::paint_objects(const Selection& selection) const {
    painter_.strokePath(draped(area_of(level_), Hidden::LeftOut), QPen(QColor(255, 255, 255, 70), 1));
    for (const ObjectKey key : selection) {
        if (const Record& object = level_.objects.at(key); object.has(Trait::Ground)) {
            paint_outline(painter_, draped(shapes_.outline_of(object)), selection_colour);
        } else if (object.has(Trait::Scattered) && shapes_.reach_of(object) > 0) {
            const QPolygonF circle = circle_about(to_qpoint(object.pair(key::at)), shapes_.reach_of(object));
            paint_outline(painter_, draped(circle), selection_colour);
        }
    }
    for (const Drawable* drawable : shapes_.drawables().with_footprints()) {
        if (!drawable->is_hidden) {
            paint_footprint(*drawable->footprint, selection.contains(drawable->key));
        }
    }
    paint_course(painter_, shapes_, [this](glm::dvec3 at) { return perspective_.to_screen(at); });

    std::vector<Marker> markers = markers_of(shapes_, perspective_);
    std::erase_if(markers,
                  [this](const Marker& marker) { return !bounds_px(marker).intersects(painter_.window()); });
    QRegion taken;
    for (const Marker& marker : markers) {
        const bool is_selected = selection.contains(marker.key);
        painter_.setOpacity(!is_selected && is_behind_ground(marker.position_m) ? 0.35 : 1);
        paint_stem(marker, is_selected);
        paint_body(marker);
        if (is_selected) {
            paint_handle(marker);
        }
        taken += markers.size() <= most_labels ? bounds_px(marker).toRect() : QRect();
    }
    painter_.setOpacity(1);
    if (markers.size() <= most_labels) {
        std::ranges::reverse(markers); // The nearest objects get their labels first.
        for (const Marker& marker : markers) {
            paint_label(painter_, *marker.object, bounds_px(marker), selection.contains(marker.key), taken);
        }
    }
}

void ScenePainter::paint_ghost(const Record& object) const {
    if (const std::shared_ptr<const Footprint> footprint =
            footprint_of(object, shapes_.drawables().appearances())) {
        paint_footprint(*footprint, true);
    }
    if (const std::optional<Marker> marker = marker_of(level_.first_free_key, object, shapes_, perspective_)) {
        painter_.setOpacity(0.7);
        paint_stem(*marker, true);
        paint_body(*marker);
        painter_.setOpacity(1);
    } else if (object.has(Trait::Ground)) {
        paint_outline(painter_, draped(shapes_.outline_of(object)), selection_colour);
    }
}

void ScenePainter::paint_outlines(const std::vector<QPolygonF>& outlines) const {
    QColor colour = Qt::white;
    for (const QPolygonF& outline : outlines) {
        paint_outline(painter_, draped(outline), colour);
        colour.setAlpha(120);
    }
}

void ScenePainter::paint_compass() const {
    constexpr double radius_px = 20;
    const glm::vec3 right = perspective_.view().right();
    const QPointF north(-right.y, -right.x);
    const QPointF across(-north.y(), north.x());
    const QPointF centre(14 + radius_px, painter_.window().height() - 14 - radius_px);
    painter_.save();
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(to_qcolor(colours::space.with_alpha(150)));
    painter_.drawEllipse(centre, radius_px, radius_px);
    painter_.setBrush(to_qcolor(colours::danger));
    painter_.drawPolygon(
        QPolygonF({north * 19, north * 9 + across * 5, north * 9 - across * 5}).translated(centre));
    painter_.setPen(to_qcolor(colours::text));
    painter_.drawText(QRectF(-10, -10, 20, 20).translated(centre), Qt::AlignCenter, QObject::tr("N"));
    painter_.restore();
}

} // namespace orrery::editor
