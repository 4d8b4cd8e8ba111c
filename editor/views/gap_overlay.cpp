#include "editor/views/gap_overlay.h"

#include "editor/document/drawables.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/qt_image.h"
#include "editor/views/marks.h"
#include "formats/base/palette.h"
#include "formats/source/body.h"

#include <QPainterPath>

namespace orrery::editor {
namespace {

struct Scenery {
    std::vector<std::shared_ptr<const Footprint>> walls;
    std::vector<std::pair<glm::dvec2, double>> circles; ///< Each has its centre and its radius.
    geometry::Box level;
};

std::vector<geometry::Gap> gaps_in(const Scenery& scenery, double width_px) {
    geometry::Region solids;
    for (const std::shared_ptr<const Footprint>& wall : scenery.walls) {
        if (wall->outline.size() > limits::polygon_points ||
            geometry::crosses_itself_more_than(wall->outline, limits::polygon_crossings)) {
            continue; // The checker reports these.
        }
        const geometry::Region inside = geometry::filled(wall->outline);
        const geometry::Region frame{geometry::rectangle(scenery.level.grown(glm::dvec2(4 * width_px)))};
        std::ranges::move(wall->style.is_hollow ? geometry::subtracted(frame, inside) : inside,
                          std::back_inserter(solids));
    }
    for (const auto& [centre, radius] : scenery.circles) {
        solids.push_back(geometry::shifted(geometry::circle(radius), centre));
    }
    std::vector<geometry::Gap> gaps = geometry::narrow_gaps(geometry::united(solids), width_px);
    std::erase_if(gaps, [level = to_qrect(scenery.level)](const geometry::Gap& gap) {
        return !level.contains(to_qpoint(gap.middle()));
    });
    return gaps;
}

} // namespace

GapOverlay::GapOverlay(Workspace& workspace, const Document& document, const std::function<void()>& on_new_gaps)
    : document_(document), job_([this, on_new_gaps](std::vector<geometry::Gap> gaps) {
          if (!std::exchange(gaps_, std::move(gaps)).empty() || !gaps_.empty()) {
              on_new_gaps();
          }
      }) {
    delay_.setSingleShot(true);
    delay_.setInterval(150);
    QObject::connect(&delay_, &QTimer::timeout, &document, [this] { search(); });
    QObject::connect(&document, &Document::changed, &delay_, qOverload<>(&QTimer::start));
    QObject::connect(&workspace, &Workspace::prefabs_changed, &delay_, qOverload<>(&QTimer::start));
    delay_.start();
}

void GapOverlay::search() {
    Scenery scenery;
    if (document_.level() && !document_.drawables().with_footprints().empty()) {
        Drawables& drawables = document_.drawables();
        scenery.level.high = to_glm(document_.level()->settings.pair(key::size));
        ship_width_px_ = 2 * drawables.appearances().craft().number(key::radius);
        for (const Drawable* drawable : drawables.stack()) {
            const Record& object = *drawable->object;
            if ((!drawable->is_planet && !object.type().is_solid(object)) || !is_permanent(object) ||
                drawable->is_changed) {
                continue;
            }
            if (drawable->footprint) {
                scenery.walls.push_back(drawable->footprint);
            } else if (drawables.movement_of(object) == Movement::Still) {
                scenery.circles.emplace_back(to_glm(drawable->at), extent_of(object) / 2);
            }
        }
    }
    if (!scenery.walls.empty() || !gaps_.empty() || job_.is_busy()) {
        job_.start([scenery = std::move(scenery), width_px = ship_width_px_] {
            return scenery.walls.empty() ? std::vector<geometry::Gap>() : gaps_in(scenery, width_px);
        });
    }
}

/// A ring as large as the ship surrounds a line across the gap.
void GapOverlay::paint(QPainter& painter, const Viewport& view) const {
    constexpr std::size_t most_marks = 100;
    constexpr std::size_t most_captions = 8;
    constexpr QSize caption_px(130, 22);
    std::vector<geometry::Gap> in_view = gaps_;
    std::erase_if(in_view,
                  [&](const geometry::Gap& gap) { return !view.visible().contains(to_qpoint(gap.middle())); });
    in_view.resize(std::min(in_view.size(), most_marks));
    const double radius_px = std::max(ship_width_px_ / 2 / view.units_per_px, 7.0);
    QRegion captioned;
    for (const geometry::Gap& gap : in_view) {
        const QPointF middle_px = view.to_screen(to_qpoint(gap.middle()));
        QPainterPath mark(view.to_screen(to_qpoint(gap.from)));
        mark.lineTo(view.to_screen(to_qpoint(gap.to)));
        mark.addEllipse(middle_px, radius_px, radius_px);
        paint_outline(painter, mark, to_qcolor(colours::danger));
        if (const QRect room(middle_px.toPoint(), caption_px);
            in_view.size() <= most_captions && !captioned.intersects(room)) {
            captioned += room;
            paint_caption(painter, middle_px + QPointF(0.7 * radius_px - 10, 0.7 * radius_px - 10),
                          QObject::tr("%1 px: too narrow").arg(std::floor(gap.width())));
        }
    }
}

} // namespace orrery::editor
