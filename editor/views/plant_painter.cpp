#include "editor/views/plant_painter.h"

#include "editor/document/qt_image.h"
#include "formats/io/real.h"

namespace orrery::editor {
namespace {

void paint_each_plant(QPainter& painter, const Viewport& view, const land::Planting& planting, std::size_t index) {
    using things::scatter::Ring;
    const things::scatter::Stand& stand = planting.stands[index];
    const QColor colour = to_qcolor(planting.looks[index].colour);
    const Ring widest = std::ranges::max(stand.form.used_rings(), {}, &Ring::across);
    const QRectF seen = view.visible();
    const things::scatter::Patch patch{to_fixed<Length>(seen.left()), to_fixed<Length>(seen.top()),
                                       to_fixed<Length>(seen.right()), to_fixed<Length>(seen.bottom())};
    const QTransform plain = painter.transform();
    painter.setPen(stand.form.is_boxy != 0 ? QPen(colour.darker(250), 0) : Qt::NoPen);
    for_each_cell(stand, planting.bits, patch.grown(stand.reach()), [&](int column, int row) {
        const things::scatter::Plant plant = plant_in(stand, column, row);
        const QPointF half = QPointF(widest.across, widest.along) * to_double(plant.size) /
                             (things::scatter::form_span * view.units_per_px);
        const QPointF centre = view.to_screen(QPointF(to_double(plant.x), to_double(plant.y)));
        painter.setBrush(colour.darker(100 + static_cast<int>(plant.shade) / 6));
        painter.setTransform(
            QTransform(plain).translate(centre.x(), centre.y()).rotate(to_double(plant.heading.in_degrees())));
        if (stand.form.is_boxy != 0) {
            painter.drawRect(QRectF(-half, half));
        } else {
            painter.drawEllipse(QRectF(-half, half));
        }
        return true;
    });
}

} // namespace

void paint_plants(QPainter& painter, const Viewport& view, PlantingModel& model) {
    constexpr double least_spacing_px = 9;
    const land::Planting& planting = *model.planting();
    for (std::size_t index = 0; index < planting.stands.size(); ++index) {
        const things::scatter::Stand& stand = planting.stands[index];
        const double spacing_m = to_double(stand.spacing);
        painter.save();
        if (spacing_m / view.units_per_px >= least_spacing_px) {
            paint_each_plant(painter, view, planting, index);
        } else {
            const QRectF area(QPointF(stand.first_column, stand.first_row) * spacing_m,
                              QSizeF(stand.columns, stand.rows) * spacing_m);
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(view.to_screen(area), model.pictures()[index]);
        }
        painter.restore();
    }
}

void paint_scatter_mark(QPainter& painter, const Record& scatter, QPointF centre) {
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(to_qcolor(colours::space.with_alpha(200)));
    painter.drawEllipse(centre, 12, 12);
    painter.setBrush(to_qcolor(scatter.type().colour));
    painter.drawPolygon(QPolygonF({{0, -9}, {6, 4}, {1, 4}, {1, 8}, {-1, 8}, {-1, 4}, {-6, 4}}).translated(centre));
    painter.restore();
}

} // namespace orrery::editor
