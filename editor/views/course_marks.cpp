#include "editor/views/course_marks.h"

#include "editor/document/qt_image.h"
#include "editor/views/marks.h"
#include "formats/source/body.h"

#include <QPainterPath>

namespace orrery::editor {
namespace {

void paint_facing(QPainter& painter, const Record& gate, glm::dvec3 centre_m, const ScreenPlacer& to_screen) {
    constexpr double least_arrow_px = 26;
    const double radius_m = gate.number(key::radius);
    const double heading = glm::radians(gate.number(key::heading));
    const glm::dvec3 ahead(std::sin(heading), -std::cos(heading), 0);
    QPolygonF ring;
    for (int degrees = 0; degrees <= 360; degrees += 15) {
        const double round = glm::radians(static_cast<double>(degrees));
        const glm::dvec3 spoke(-ahead.y * std::cos(round), ahead.x * std::cos(round), std::sin(round));
        if (const std::optional<QPointF> px = to_screen(centre_m + spoke * radius_m)) {
            ring << *px;
        }
    }
    QPainterPath marks;
    marks.addPolygon(ring);
    const std::optional<QPointF> middle_px = to_screen(centre_m);
    if (const std::optional<QPointF> tip_px = to_screen(centre_m + ahead * radius_m);
        tip_px && middle_px && *tip_px != *middle_px) {
        QLineF arrow(*middle_px, *tip_px);
        arrow.setLength(std::max(arrow.length(), least_arrow_px));
        marks.addPolygon(QPolygonF({arrow.p1(), arrow.p2()}));
        marks.addPath(arrowhead(arrow.p2(), arrow.angle()));
    }
    paint_outline(painter, marks, to_qcolor(colours::goal));
}

} // namespace

void paint_course(QPainter& painter, const LevelShapes& shapes, const ScreenPlacer& to_screen) {
    std::map<int, std::vector<QPointF>> by_order;
    for (const Drawable* drawable : shapes.drawables().stack()) {
        const Record& gate = *drawable->object;
        if (drawable->is_hidden || !gate.has(key::place_in_order)) {
            continue;
        }
        const glm::dvec3 centre_m = shapes.topography().position_of(gate);
        if (has_heading(gate)) {
            paint_facing(painter, gate, centre_m, to_screen);
        }
        if (const std::optional<QPointF> px = to_screen(centre_m); px && has_order(gate)) {
            by_order[gate.integer(key::place_in_order)].push_back(*px);
        }
    }
    painter.setPen(QPen(to_qcolor(colours::goal.with_alpha(190)), 1.5, Qt::DotLine));
    std::span<const QPointF> before;
    for (const auto& [order, places] : by_order) {
        for (std::size_t index = 0; index < std::max(places.size(), before.size()) && !before.empty(); ++index) {
            painter.drawLine(before[index % before.size()], places[index % places.size()]);
        }
        before = places;
    }
}

} // namespace orrery::editor
