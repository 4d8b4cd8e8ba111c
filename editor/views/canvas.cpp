#include "editor/views/canvas.h"

#include "editor/tools/select_tool.h"
#include "editor/views/course_marks.h"
#include "editor/views/marks.h"
#include "editor/views/member_marks.h"
#include "formats/base/palette.h"

#include <QPainter>

namespace orrery::editor {

Canvas::Canvas(Workspace& workspace, Document& document, QWidget* parent)
    : LevelView(workspace, document, parent),
      gravity_([this] { update(); }),
      lift_([this] { update(); }),
      gaps_(workspace, document, [this] { update(); }) {}

std::shared_ptr<Tool> Canvas::make_select_tool() const {
    return std::make_shared<SelectTool>();
}

QString Canvas::hint() const {
    return tr("Click or drag to select and move. The wheel zooms, and the right button pans.");
}

void Canvas::set_gravity_layers(GravityLayers layers) {
    gravity_layers_ = layers;
    update();
}

void Canvas::set_lift_shown(bool is_shown) {
    shows_lift_ = is_shown;
    update();
}

void Canvas::set_gaps_shown(bool are_shown) {
    shows_gaps_ = are_shown;
    update();
}

void Canvas::look_at(QPointF centre, double units_per_px) {
    view_.centre = centre;
    view_.units_per_px = std::clamp(units_per_px, Viewport::least_units_per_px, Viewport::most_units_per_px);
    is_fitted_ = false;
    update();
    Q_EMIT view_changed();
}

bool Canvas::takes_game_frames() const {
    return document().level() && !document().level()->info().has_ground;
}

player::Viewpoint Canvas::viewpoint() const {
    return {{view_.centre.x(), view_.centre.y(), 0}, view_.units_per_px};
}

void Canvas::set_viewpoint(const player::Viewpoint& viewpoint) {
    look_at({viewpoint.at.x, viewpoint.at.y}, viewpoint.units_per_px);
}

void Canvas::zoom_at(double factor, QPointF px) {
    view_.zoom(factor, px);
    look_at(view_.centre, view_.units_per_px);
}

void Canvas::zoom_to_fit() {
    constexpr double margin_px = 64;
    if (document().level()) {
        const Pair size = document().level()->settings.pair(key::size);
        look_at(to_qpoint(size) / 2, std::max(size.x / (width() - margin_px), size.y / (height() - margin_px)));
    }
    is_fitted_ = true;
}

void Canvas::zoom_to_selection() {
    constexpr double closest_units_per_px = 0.5;
    if (const QRectF area = shapes().bounds_of(document().selection()); !area.isNull()) {
        const double fitted = 1.6 * std::max(area.width() / width(), area.height() / height());
        look_at(area.center(),
                std::max(fitted, closest_units_per_px * shapes().drawables().appearances().units_per_px()));
    }
}

void Canvas::reveal(const Record& object) {
    const std::shared_ptr<const Footprint> footprint = footprint_of(object, document().drawables().appearances());
    const QPointF at = footprint ? footprint->box.center() : document().drawables().start_of(object);
    if (!view_.visible().contains(at) && !(footprint && view_.visible().intersects(footprint->box))) {
        look_at(at, view_.units_per_px);
    }
}

void Canvas::begin_navigation(Qt::MouseButton /*button*/, QPointF px) {
    grabbed_ = view_.to_level(px);
}

void Canvas::navigate(QPointF px) {
    look_at(view_.centre + grabbed_ - view_.to_level(px), view_.units_per_px);
}

LevelShapes Canvas::shapes() const {
    return {workspace(), document(), view_.units_per_px};
}

Pointer Canvas::pointer_at(const LevelShapes& shapes, QPointF px) const {
    return {.document = document(),
            .shapes = shapes,
            .at = view_.to_level(px),
            .units_per_px = view_.units_per_px,
            .px = px};
}

void Canvas::paint_level(QPainter& painter, const LevelPainter& layers, const LevelShapes& level_shapes) {
    const Level& level = level_shapes.level();
    const bool shows_gravity = !level.info().has_ground && gravity_layers_.any();
    layers.paint_backdrop(snapping().is_to_grid ? snapping().step_in(level) : 0);
    if (shows_gravity) {
        gravity_.paint(painter, view_, level, level_shapes.drawables(), gravity_layers_);
    }
    if (level.info().has_ground) {
        layers.paint_terrains();
    }
    const bool shows_lift = level.info().has_ground && shows_lift_;
    if (shows_lift) {
        lift_.paint(painter, view_, level_shapes);
    }
    if (runs().shows_all && runs().runs) {
        painter.drawImage(view_.to_screen(area_of(level)), runs().runs->heat);
    }
    footprints_.paint(painter, view_, workspace().artwork(),
                      shown_footprints(level_shapes.drawables(), document().selection()));
    if (level.info().has_ground) {
        paint_course(painter, level_shapes,
                     [this](glm::dvec3 at) { return std::optional(view_.to_screen(QPointF(at.x, at.y))); });
    }
    layers.paint_objects(document().selection());
    paint_member_marks(painter, document(),
                       [&](const Drawable& member) { return view_.to_screen(level_shapes.bounds_of(member)); });
    if (shows_gaps_) {
        gaps_.paint(painter, view_);
    }
    if (document().level_id().empty()) {
        paint_origin_mark(painter, view_.to_screen(to_qpoint(origin_of(level.settings))));
    }
    const auto project = [this](glm::dvec3 at) {
        return Projected{view_.to_screen(QPointF(at.x, at.y)), 1 / view_.units_per_px};
    };
    paint_runs(painter, runs(), project, true);
    if (game() && !takes_game_frames()) {
        paint_craft_mark(painter, view_.to_screen(QPointF(game()->craft_at.x, game()->craft_at.y)),
                         game()->craft_heading_deg);
    }
    layers.paint_scale();
    if (shows_gravity) {
        gravity_.paint_legend(painter, gravity_layers_);
    } else if (shows_lift) {
        lift_.paint_legend(painter);
    }
}

/// The frame is put where its part of the level is now, as the view may have moved since it was drawn.
void Canvas::paint_game(QPainter& painter, const LevelPainter& layers, const LevelShapes& level_shapes) {
    constexpr double faint = 0.3;
    const GamePicture& picture = game().value();
    QRectF area({}, picture.size_px * picture.viewpoint.units_per_px);
    area.moveCenter({picture.viewpoint.at.x, picture.viewpoint.at.y});
    const QRect area_px = view_.to_screen(area).toRect();
    for (const QRect& bare : QRegion(rect()) - area_px) {
        painter.fillRect(bare, to_qcolor(colours::space));
    }
    painter.drawImage(area_px, picture.image);
    if (picture.shows_objects) {
        painter.setOpacity(faint);
        footprints_.paint(painter, view_, workspace().artwork(),
                          shown_footprints(level_shapes.drawables(), document().selection()));
        layers.paint_objects(document().selection(), faint);
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (!document().level()) {
        return;
    }
    const LevelShapes level_shapes = shapes();
    QPainter painter(this);
    const LevelPainter layers(painter, view_, level_shapes, sprite_cache_);
    if (game() && !game()->image.isNull()) {
        paint_game(painter, layers, level_shapes);
    } else {
        paint_level(painter, layers, level_shapes);
    }
    layers.paint_tool_overlay(tool().overlay(document(), level_shapes));
    if (const std::optional<Pointer> pointer = hovering_pointer(level_shapes)) {
        if (const std::optional<Record> ghost = tool().preview(*pointer)) {
            layers.paint_ghost(*ghost, true);
        }
        layers.paint_outlines(tool().outlines(*pointer));
    }
    if (const std::optional<QRectF> band = tool().rubber_band()) {
        paint_rubber_band(painter, view_.to_screen(*band));
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    view_.size_px = size();
    if (is_fitted_) {
        zoom_to_fit();
    }
    Q_EMIT view_changed();
}

std::string Canvas::describe(QPointF at, const LevelShapes& shapes) const {
    const Level& level = document().level().value();
    const bool is_inside = area_of(level).contains(at);
    if (!level.info().has_ground && gravity_layers_.any() && is_inside && gravity_.field() != nullptr) {
        return fmt::format("pull {:.2f} px/s²", glm::length(gravity_.field()->pull_at(to_glm(at))));
    }
    if (const std::optional<double> rise_m_s =
            level.info().has_ground && shows_lift_ ? lift_.rise_m_s(at) : std::nullopt) {
        return fmt::format("{}    lift {:+.1f} m/s", LevelView::describe(at, shapes), *rise_m_s);
    }
    return LevelView::describe(at, shapes);
}

} // namespace orrery::editor
