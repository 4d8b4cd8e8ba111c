#include "editor/views/gravity_overlay.h"

#include "editor/document/qt_geometry.h"
#include "editor/document/qt_image.h"
#include "formats/base/palette.h"
#include "formats/source/types/planet.h"
#include "pipeline/level/gravity/gravity_map.h"

namespace orrery::editor {
namespace {

GravityField unbaked_field_of(const Level& level, Drawables& drawables) {
    const Pair size = level.settings.pair(key::size);
    GravityField field{.size_px = {size.x, size.y}, .level_pull = to_glm(level.settings.pair(key::pull))};
    for (const Drawable* drawable : drawables.stack()) {
        if (drawable->is_planet) {
            (types::planet::is_moving(*drawable->object) ? field.moving : field.fixed)
                .push_back(body_of(*drawable->object));
        }
    }
    field.fixed.resize(std::min(field.fixed.size(), limits::fixed_planets));
    field.moving.resize(std::min(field.moving.size(), pack::most_orbits));
    return field;
}

} // namespace

GravityOverlay::GravityOverlay(const std::function<void()>& on_new_picture)
    : job_([this, on_new_picture](Picture picture) {
          shown_ = std::move(picture);
          on_new_picture();
      }) {}

void GravityOverlay::paint(QPainter& painter, const Viewport& view, const Level& level, Drawables& drawables,
                           GravityLayers layers) {
    const double pixel_ratio = painter.device()->devicePixelRatioF();
    if (const std::tuple wanted(drawables.gravity_revision(), view, layers, pixel_ratio); wanted != asked_) {
        if (!asked_ || std::get<0>(*asked_) != std::get<0>(wanted)) {
            latest_ = std::make_shared<PendingField>(unbaked_field_of(level, drawables));
        }
        asked_ = wanted;
        job_.start([pending = latest_, view, layers, pixel_ratio] {
            GravityField& field = pending->field;
            std::call_once(pending->baking, [&field] {
                std::ranges::sort(field.fixed, {}, [](const Body& body) {
                    return std::pair(body.at_px.x, body.at_px.y);
                }); // The bake's order.
                field.table = bake_gravity(field.fixed, field.size_px);
            });
            return Picture{{pending, &field}, view, draw_gravity(field, view, layers, pixel_ratio)};
        });
    }

    const QRectF place_px = view.to_screen(shown_.view.visible());
    if (shown_.view.units_per_px == view.units_per_px) {
        painter.drawImage(place_px.topLeft().toPoint(), shown_.image);
    } else {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
        painter.drawImage(place_px, shown_.image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
    }
}

void GravityOverlay::paint_legend(QPainter& painter, GravityLayers layers) const {
    constexpr int decades = 4;
    constexpr int steps_each = 4;
    if ((!layers.heat && !layers.error) || shown_.field == nullptr ||
        (shown_.field->fixed.empty() && shown_.field->moving.empty())) {
        return;
    }
    const QRectF bar(painter.window().width() - 236, painter.window().height() - 30, 200, 6);
    const double least = layers.error ? 1e-5 : error_floor_px_s2;
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (int step = 0; step <= decades * steps_each; ++step) {
        const double value = least * std::pow(10, static_cast<double>(step) / steps_each);
        ramp.setColorAt(static_cast<double>(step) / (decades * steps_each),
                        to_qcolor(layers.error ? error_colour(value) : pull_colour(value)));
    }
    painter.fillRect(bar.adjusted(-24, -20, 26, 20), to_qcolor(colours::space.with_alpha(170)));
    painter.fillRect(bar, ramp);
    painter.setPen(to_qcolor(colours::label));
    painter.drawText(bar.adjusted(0, -19, 0, -8), Qt::AlignCenter,
                     layers.error ? QObject::tr("Error of the table, %") : QObject::tr("Pull, px/s²"));
    for (int decade = 0; decade <= decades; ++decade) {
        const QRectF box(bar.left() + bar.width() * decade / decades - 25, bar.bottom() + 2, 50, 16);
        painter.drawText(box, Qt::AlignCenter,
                         QString::number(least * (layers.error ? 100 : 1) * std::pow(10, decade)));
    }
}

} // namespace orrery::editor
