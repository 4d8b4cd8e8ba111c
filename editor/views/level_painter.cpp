#include "editor/views/level_painter.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/views/marks.h"
#include "runtime/game/palette.h"

#include <QPainterPath>

#include <cmath>

namespace orrery::editor {

LevelPainter::LevelPainter(QPainter& painter, const Viewport& view, const Level& level, const LevelShapes& shapes,
                           Artwork& artwork)
    : painter_(painter), view_(view), level_(level), shapes_(shapes), artwork_(artwork) {
    set_up_for_marks(painter);
}

double LevelPainter::grid_step() const {
    const double least = 64 * view_.units_per_px;
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * decade >= least) {
            return multiple * decade;
        }
    }
    return 10 * decade;
}

void LevelPainter::paint_backdrop() const {
    const QRectF whole({0, 0}, to_qpoint(level_.settings.pair("size")));
    const QRectF area = whole & view_.visible();
    painter_.fillRect(view_.screen(), outside_colour);
    painter_.fillRect(view_.to_screen(area),
                      to_qcolor(level_.kind == LevelKind::Orbit ? game::colours::space : deep_sea_colour));

    const double step = grid_step();
    painter_.setPen(QColor(255, 255, 255, 16));
    for (auto line = static_cast<int>(std::ceil(area.left() / step)); line * step < area.right(); ++line) {
        painter_.drawLine(view_.to_screen(QPointF(line * step, area.top())),
                          view_.to_screen(QPointF(line * step, area.bottom())));
    }
    for (auto line = static_cast<int>(std::ceil(area.top() / step)); line * step < area.bottom(); ++line) {
        painter_.drawLine(view_.to_screen(QPointF(area.left(), line * step)),
                          view_.to_screen(QPointF(area.right(), line * step)));
    }
}

void LevelPainter::paint_objects(const Selection& selection) const {
    std::vector<std::tuple<const Record*, QRectF, bool>> shown;
    for (const auto& [key, object] : shapes_.stacked()) {
        const QRectF bounds = view_.to_screen(shapes_.bounds_of(*object));
        if (bounds.intersects(view_.screen()) || selection.contains(key) || object->is("terrain")) {
            shown.emplace_back(object, bounds, selection.contains(key));
            paint_body(key, *object, bounds);
        }
    }
    painter_.setPen(QColor(0x5A, 0x64, 0x7C));
    painter_.drawRect(view_.to_screen(QRectF({0, 0}, to_qpoint(level_.settings.pair("size")))) &
                      view_.screen().adjusted(-2, -2, 2, 2));
    for (const auto& [object, bounds, is_selected] : shown) {
        paint_marks(*object, bounds, is_selected);
    }
    if (shown.size() > most_labels) {
        return;
    }
    // A label gives way to the small objects, and to the labels before it. The selection's go first.
    QRegion taken;
    for (const auto& [object, bounds, is_selected] : shown) {
        taken += object->is("terrain") || object->is("planet") ? QRect() : (bounds & view_.screen()).toRect();
    }
    std::ranges::stable_partition(shown, [](const auto& entry) { return std::get<bool>(entry); });
    for (const auto& [object, bounds, is_selected] : shown) {
        if (!object->is("terrain")) {
            paint_label(painter_, *object, bounds, is_selected, taken);
        }
    }
}

void LevelPainter::paint_ghost(const Record& object) const {
    const QRectF bounds = view_.to_screen(shapes_.bounds_of(object));
    painter_.setOpacity(0.55);
    paint_body(level_.first_free_key, object, bounds);
    paint_marks(object, bounds, true);
    painter_.setOpacity(1);
}

QImage LevelPainter::terrain_picture(ObjectKey key, const Record& terrain) const {
    const std::shared_ptr<TerrainModel> model = artwork_.terrain(level_, key, terrain);
    if (!model) {
        return {};
    }
    const bool is_placed = level_.objects.contains(key);
    return model->picture(
        {.climate = is_placed ? shapes_.topography().climate() : climate_of(level_.settings, model->top_m()),
         .surface_colours = artwork_.surfaces(level_.settings)->mean_colours});
}

void LevelPainter::paint_body(ObjectKey key, const Record& object, const QRectF& bounds) const {
    const bool is_terrain = object.is("terrain");
    const auto side_px = static_cast<int>(std::min(bounds.width() * painter_.device()->devicePixelRatioF(), 1e6));
    const QImage image =
        is_terrain ? terrain_picture(key, object) : artwork_.sprite(shapes_.sprite_of(object), side_px);
    if (image.isNull()) {
        const QRectF visible = bounds & view_.screen().adjusted(-2, -2, 2, 2);
        painter_.setPen(to_qcolor(game::colours::danger));
        painter_.fillRect(visible, QBrush(to_qcolor(game::colours::danger), Qt::BDiagPattern));
        painter_.drawRect(visible);
        return;
    }
    QRectF target({}, is_terrain ? bounds.size() : bounds.size() * artwork_.overhang(shapes_.sprite_of(object)));
    target.moveCenter({});
    painter_.save();
    painter_.translate(bounds.center());
    painter_.rotate(object.is_set("heading") ? object.number("heading") : 0);
    if (level_.kind == LevelKind::Surface && !is_terrain) { // Or it is lost against the ground.
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(to_qcolor(game::colours::space.with_alpha(200)));
        painter_.drawEllipse(QPointF(), bounds.width() / 2 + 3, bounds.width() / 2 + 3);
    }
    painter_.drawImage(target, image);
    painter_.restore();
}

void LevelPainter::paint_ring(QPointF centre, double radius_px, const QPen& pen) const {
    constexpr double longest_dashed_px = 2'000; // Qt works out every dash, seen or not.
    painter_.setPen(radius_px < longest_dashed_px ? pen : QPen(pen.color(), pen.widthF()));
    painter_.drawEllipse(centre, radius_px, radius_px);
}

void LevelPainter::paint_marks(const Record& object, const QRectF& bounds, bool is_selected) const {
    const double radius_px = bounds.width() / 2;
    const double reach_px = shapes_.reach_of(object) / view_.units_per_px;
    if (object.is("planet") && object.is_set("sprite")) { // The art need not be as round as what the ship hits.
        paint_ring(bounds.center(), radius_px, QPen(QColor(255, 255, 255, 90)));
    }
    if (is_goal(object) && object.is("planet")) {
        paint_ring(bounds.center(), radius_px + 7, QPen(to_qcolor(game::colours::goal), 1.5, Qt::DashLine));
    }
    if (reach_px > radius_px && (is_selected || !object.is("enemy"))) {
        paint_ring(
            bounds.center(), reach_px,
            QPen(to_qcolor((object.is("enemy") ? game::colours::danger : game::colours::beacon).with_alpha(170)), 1,
                 Qt::DashLine));
    }
    if (const QPolygonF route = shapes_.route_of(object); !route.isEmpty()) {
        const QColor colour = to_qcolor((object.is("planet") ? game::colours::label : game::colours::danger)
                                            .with_alpha(is_selected ? 230 : 110));
        painter_.strokePath(on_screen(route), QPen(colour, 1));
    }
    if (is_selected && object.is("terrain")) {
        painter_.strokePath(on_screen(shapes_.outline_of(object)), QPen(selection_colour, 2));
    } else if (is_selected) {
        paint_ring(bounds.center(), radius_px + 3, QPen(selection_colour, 2));
    }
}

void LevelPainter::paint_outlines(const std::vector<QPolygonF>& outlines) const {
    QColor colour = Qt::white;
    for (const QPolygonF& outline : outlines) {
        paint_outline(painter_, on_screen(outline), colour);
        colour.setAlpha(120);
    }
}

QPainterPath LevelPainter::on_screen(QPolygonF outline) const {
    std::ranges::transform(outline, outline.begin(), [this](QPointF at) { return view_.to_screen(at); });
    QPainterPath line;
    line.addPolygon(outline);
    return line;
}

void LevelPainter::paint_scale() const {
    const double step = grid_step();
    const QPointF left(14.5, view_.size_px.height() - 12.5);
    const QPointF right = left + QPointF(std::round(step / view_.units_per_px), 0);
    const QPointF tick(0, -4);
    painter_.setPen(to_qcolor(game::colours::label));
    painter_.drawPolyline(QPolygonF({left + tick, left, right, right + tick}));
    painter_.drawText(right + QPointF(8, 2),
                      to_qt(fmt::format("{:g} {}", step, level_.settings.table().field("size").unit)));
}

} // namespace orrery::editor
