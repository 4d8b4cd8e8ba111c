#include "editor/views/lift_overlay.h"

#include "editor/document/qt_image.h"
#include "editor/views/marks.h"
#include "formats/weather/weather.h"
#include "pipeline/level/shapes/box_tree.h"
#include "runtime/sim/currents.h"
#include "runtime/sim/ground.h"

#include <QPainterPath>

namespace orrery::editor {

/// The parts of a baked level that the currents read.
struct LiftOverlay::Field {
    pack::Rules rules;
    pack::Currents currents;
    std::vector<pack::Terrain> terrains;
    std::vector<pack::BoxNode> terrain_tree;
    std::vector<std::int16_t> heights;

    pack::LevelView level() const {
        return {.rules = &rules, .terrains = terrains, .terrain_tree = terrain_tree, .heights = heights};
    }

    sim::AirCurrent current_over(const pack::LevelView& ground, QPointF place) const {
        Point at = to_point(place.x(), place.y());
        at.z = sim::surface_altitude(ground, at.x, at.y) + Length::whole(height_m);
        return sim::current_at(ground, rules.air, currents, at);
    }
};

namespace {

constexpr double strongest_lift_m_s = 4;
constexpr Rgba rising_colour = Rgba::hex(0xFF8A1E);
constexpr Rgba sinking_colour = Rgba::hex(0x3C5AFF);

Rgba lift_colour(double rise_m_s) {
    const double strength = std::min(std::abs(rise_m_s) / strongest_lift_m_s, 1.0);
    return (rise_m_s > 0 ? rising_colour : sinking_colour).with_alpha(qRound(130 * strength));
}

/// Null if the level's air is still.
std::shared_ptr<const LiftOverlay::Field> lift_field_of(const LevelShapes& shapes) {
    const Record& settings = shapes.level().settings;
    Diagnostics reported_by_the_checker;
    const pack::Weather weather =
        read_weather(settings.text(key::weather), Reporter(reported_by_the_checker, "")).value_or(pack::Weather{});
    auto field = std::make_shared<LiftOverlay::Field>();
    field->rules = {.sea_level = to_fixed<Length>(settings.number(key::sea_level)), .air = weather.air};
    field->currents =
        sim::currents_under(weather.sky, to_fixed<Scalar>(settings.number(key::time_of_day)),
                            field->rules.sea_level, to_fixed<Scalar>(settings.number(key::air_currents)));
    if (shapes.topography().terrains().empty() || field->currents.strength.raw == 0 ||
        (weather.air.wind.raw == 0 && field->currents.thermal.raw == 0)) {
        return nullptr;
    }
    for (const auto& [key, model] : shapes.topography().terrains()) {
        field->terrains.push_back(pack_terrain(*model->relief(), field->heights));
    }
    field->terrain_tree = build_box_tree(field->terrains);
    return field;
}

/// Rough air is stippled.
QImage draw_lift(const LiftOverlay::Field& field, const QRectF& area, double units_per_px) {
    constexpr double sample_px = 3;
    constexpr Speed rough = Speed::whole(1);
    const QSize size = (area.size() / units_per_px / sample_px).toSize() + QSize(1, 1);
    const pack::LevelView ground = field.level();
    Image image({size.width(), size.height()});
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const QPointF offset((x + 0.5) * area.width() / image.width, (y + 0.5) * area.height() / image.height);
            const sim::AirCurrent current = field.current_over(ground, area.topLeft() + offset);
            const bool is_stippled = current.roughness > rough && x % 2 == 0 && (x / 2 + y) % 2 == 0;
            image.at(x, y) =
                is_stippled ? Rgba::hex(0x10104A).with_alpha(140) : lift_colour(to_double(current.rise));
        }
    }
    return to_qimage(image);
}

} // namespace

LiftOverlay::LiftOverlay(const std::function<void()>& on_new_picture)
    : job_([this, on_new_picture](Picture picture) {
          shown_ = std::move(picture);
          on_new_picture();
      }) {}

void LiftOverlay::paint(QPainter& painter, const Viewport& view, const LevelShapes& shapes) {
    Source source{.settings = shapes.level().settings};
    for (const auto& [key, model] : shapes.topography().terrains()) {
        source.terrains.emplace_back(model, model->revision(), model->relief()->footprint);
    }
    if (source != source_) {
        source_ = std::move(source);
        latest_ = lift_field_of(shapes);
        asked_view_.reset();
    }
    if (latest_ == nullptr) {
        return;
    }
    if (std::exchange(asked_view_, view) != view) {
        job_.start([field = latest_, area = view.visible() & area_of(shapes.level()), scale = view.units_per_px] {
            return Picture{area, draw_lift(*field, area, scale)};
        });
    }
    painter.drawImage(view.to_screen(shown_.area), shown_.image);
}

void LiftOverlay::paint_legend(QPainter& painter) const {
    if (latest_ == nullptr) {
        return;
    }
    const QRectF bar(painter.window().width() - 236, painter.window().height() - 30, 200, 6);
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    ramp.setStops({{0, to_qcolor(sinking_colour)}, {0.5, Qt::transparent}, {1, to_qcolor(rising_colour)}});
    const pack::Air& air = latest_->rules.air;
    painter.fillRect(bar.adjusted(air.wind.raw > 0 ? -66 : -24, -20, 26, 20),
                     to_qcolor(colours::space.with_alpha(170)));
    painter.fillRect(bar, ramp);
    painter.setPen(to_qcolor(colours::label));
    painter.drawText(bar.adjusted(-20, -19, 20, -8), Qt::AlignCenter,
                     QObject::tr("Lift at %1 m up, m/s").arg(height_m));
    for (const int step : {-2, -1, 0, 1, 2}) {
        const QRectF box(bar.center().x() + bar.width() * step / 4 - 25, bar.bottom() + 2, 50, 16);
        painter.drawText(box, Qt::AlignCenter, QString::number(strongest_lift_m_s * step / 2));
    }
    if (air.wind.raw > 0) { // An arrow flies with the wind.
        const QPointF middle(bar.left() - 40, bar.center().y());
        const QLineF half = QLineF::fromPolar(15, 270 - to_double(air.wind_from.in_degrees()));
        QPainterPath arrow = arrowhead(middle + half.p2(), half.angle());
        arrow.addPolygon(QPolygonF({middle - half.p2(), middle + half.p2()}));
        paint_outline(painter, arrow, Qt::white);
    }
}

std::optional<double> LiftOverlay::rise_m_s(QPointF at) const {
    return latest_ != nullptr ? std::optional(to_double(latest_->current_over(latest_->level(), at).rise))
                              : std::nullopt;
}

} // namespace orrery::editor
