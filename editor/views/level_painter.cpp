#include "editor/views/level_painter.h"

#include "editor/document/qt_image.h"
#include "editor/document/qt_text.h"
#include "editor/forms/footprint_painter.h"
#include "editor/views/marks.h"
#include "editor/views/plant_painter.h"
#include "formats/base/palette.h"
#include "formats/source/actions.h"
#include "formats/source/record_references.h"
#include "formats/source/transform.h"
#include "pipeline/assets/terrain/shading.h"

#include <QPainterPath>

namespace orrery::editor {

namespace {

constexpr QColor grip_ink(0x10, 0x18, 0x28);

void paint_grip(QPainter& painter, QPointF centre_px, ToolOverlay::Grip grip) {
    // A polygon may show thousands of grips, and a plain rectangle is far the quickest thing to paint.
    const auto paint_block = [&painter, middle = centre_px.toPoint()](int reach, QColor edge, QColor inside) {
        const QRect block(middle - QPoint(reach, reach), middle + QPoint(reach, reach));
        painter.fillRect(block, edge);
        painter.fillRect(block.adjusted(1, 1, -1, -1), inside);
    };
    const QRectF square = QRectF(-4.5, -4.5, 9, 9).translated(centre_px);
    const QRectF disc = square.adjusted(-1, -1, 1, 1);
    switch (grip) {
    case ToolOverlay::Grip::Corner:
        paint_block(3, grip_ink, Qt::white);
        break;
    case ToolOverlay::Grip::ChosenCorner:
        paint_block(4, Qt::white, to_qcolor(colours::fire));
        break;
    case ToolOverlay::Grip::NewCorner:
        paint_block(2, selection_colour, grip_ink);
        break;
    case ToolOverlay::Grip::Size:
        painter.setBrush(Qt::white);
        painter.drawRect(square);
        break;
    case ToolOverlay::Grip::Turn:
        painter.setBrush(Qt::white);
        painter.drawEllipse(disc);
        break;
    case ToolOverlay::Grip::Point:
        painter.setBrush(selection_colour);
        painter.drawEllipse(disc);
        break;
    case ToolOverlay::Grip::NewPoint:
        painter.save();
        painter.setPen(QPen(selection_colour, 1.2));
        painter.setBrush(grip_ink);
        painter.drawEllipse(disc);
        painter.drawLines(
            QList{QLineF(-3, 0, 3, 0).translated(centre_px), QLineF(0, -3, 0, 3).translated(centre_px)});
        painter.restore();
        break;
    }
}

} // namespace

LevelPainter::LevelPainter(QPainter& painter, const Viewport& view, const LevelShapes& shapes,
                           SpriteCache& sprite_cache)
    : painter_(painter), view_(view), level_(shapes.level()), shapes_(shapes), sprite_cache_(sprite_cache) {
    set_up_for_marks(painter);
    sprite_cache.follow(shapes.artwork(), painter.device()->devicePixelRatioF());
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

void LevelPainter::paint_backdrop(double snap_step) const {
    constexpr double closest_lines_px = 8;
    const QRectF area = area_of(level_) & view_.visible();
    const QRect area_px = view_.to_screen(area).toRect();
    for (const QRect& outside : QRegion(view_.screen().toRect()) - area_px) {
        painter_.fillRect(outside, outside_colour);
    }
    const QColor ground = to_qcolor(level_.info().background);
    painter_.fillRect(area_px, ground);

    const double step = snap_step / view_.units_per_px >= closest_lines_px ? snap_step : grid_step();
    const QColor colour(ground.red() + 14, ground.green() + 14, ground.blue() + 14); // Opaque is much quicker.
    for (auto line = static_cast<int>(std::ceil(area.left() / step)); line * step < area.right(); ++line) {
        painter_.fillRect(qRound(view_.to_screen(QPointF(line * step, 0)).x()), area_px.top(), 1, area_px.height(),
                          colour);
    }
    for (auto line = static_cast<int>(std::ceil(area.top() / step)); line * step < area.bottom(); ++line) {
        painter_.fillRect(area_px.left(), qRound(view_.to_screen(QPointF(0, line * step)).y()), area_px.width(), 1,
                          colour);
    }
}

void LevelPainter::dim_rock_outside() const {
    const auto is_cave = [](const Drawable* wall) { return wall->footprint->style.is_hollow && !wall->is_hidden; };
    if (std::ranges::any_of(shapes_.drawables().with_footprints(), is_cave)) {
        QColor shade = outside_colour;
        shade.setAlpha(190);
        const QRect area_px = view_.to_screen(area_of(level_) & view_.visible()).toRect();
        for (const QRect& outside : QRegion(view_.screen().toRect()) - area_px) {
            painter_.fillRect(outside, shade);
        }
    }
}

void LevelPainter::paint_terrains() const {
    for (const Drawable* drawable : shapes_.drawables().stack()) {
        if (drawable->is_terrain && !drawable->is_hidden) {
            paint_body(*drawable, view_.to_screen(shapes_.bounds_of(*drawable)));
        }
    }
}

void LevelPainter::paint_objects(const Selection& selection, double opacity) const {
    const QRectF screen = view_.screen();
    dim_rock_outside();
    std::vector<Shown> shown;
    std::vector<Shown> out_of_view; // The links and paths of these may still cross the view.
    const std::vector<const Drawable*>& stack = shapes_.drawables().stack();
    shown.reserve(stack.size());
    bool are_plants_due = level_.info().has_ground;
    for (std::size_t index = 0; index < stack.size(); ++index) {
        const Drawable* const drawable = stack[index];
        __builtin_prefetch(stack[std::min(index + 8, stack.size() - 1)]); // The drawables are scattered in memory.
        if (are_plants_due && !drawable->is_terrain) {
            are_plants_due = false;
            painter_.setOpacity(opacity);
            paint_plants(painter_, view_, shapes_.plants());
        }
        const QRectF bounds_px = view_.to_screen(shapes_.bounds_of(*drawable));
        const bool is_in_view = bounds_px.intersects(screen) || drawable->is_terrain;
        if (!is_in_view && drawable->has_lines && !drawable->is_hidden) {
            out_of_view.push_back({drawable, bounds_px});
        }
        const bool is_selected = (is_in_view || selection.size() == 1) && selection.contains(drawable->key);
        if (!drawable->is_hidden && (is_in_view || is_selected)) {
            shown.push_back({drawable, bounds_px, is_selected});
            painter_.setOpacity(opacity * (drawable->is_active ? 1 : inactive_opacity));
            if (!drawable->is_terrain) {
                paint_body(*drawable, bounds_px);
            }
        }
    }
    painter_.setOpacity(1);
    painter_.setPen(QColor(0x5A, 0x64, 0x7C));
    painter_.drawRect(view_.to_screen(area_of(level_)) & screen.adjusted(-2, -2, 2, 2));

    const bool is_crowd = shown.size() > most_labels;
    if (is_crowd && selection.size() > most_labels / 4) {
        paint_crowd_selection(shown);
        return;
    }
    std::erase_if(shown, [is_crowd](const Shown& each) { return is_crowd && !each.is_selected; });
    for (const Shown& each : shown) {
        paint_parts(*each.drawable);
        paint_marks(each);
        paint_links(*each.drawable, each.is_selected && selection.size() == 1);
    }
    if (!is_crowd && out_of_view.size() <= most_labels) {
        for (const Shown& each : out_of_view) {
            paint_marks(each);
            paint_links(*each.drawable, false);
        }
    }
    paint_labels(std::move(shown));
}

void LevelPainter::paint_crowd_selection(const std::vector<Shown>& shown) const {
    QColor tint = selection_colour;
    tint.setAlpha(130);
    for (const Shown& each : shown) {
        if (each.is_selected && !each.drawable->is_terrain && !each.drawable->is_shape()) {
            painter_.fillRect((each.bounds_px & view_.screen()).toRect().adjusted(-1, -1, 1, 1), tint);
        }
    }
}

/// A label gives way to small objects and to earlier labels. Selected objects are labelled first.
void LevelPainter::paint_labels(std::vector<Shown> shown) const {
    QRegion taken;
    for (const Shown& each : shown) {
        taken += each.drawable->is_terrain || each.drawable->is_planet || each.drawable->is_shape()
                     ? QRect()
                     : (each.bounds_px & view_.screen()).toRect();
    }
    // Small scenery is seldom named by anything, and a belt's labels would hide the belt.
    constexpr double least_labelled_px = 26;
    std::erase_if(shown, [](const Shown& each) {
        const Record& object = *each.drawable->object;
        const bool is_rock = each.drawable->footprint && each.drawable->footprint->style.merges;
        const bool is_minor =
            is_rock || object.has(Trait::Scenery) ||
            (object.has(Trait::Gravity) && !is_goal(object) && each.bounds_px.width() < least_labelled_px);
        return each.drawable->is_terrain || each.drawable->is_member || (is_minor && !each.is_selected);
    });
    std::ranges::stable_partition(shown, &Shown::is_selected);
    const bool is_alone = std::ranges::count_if(shown, &Shown::is_selected) == 1;
    for (const Shown& each : shown) {
        paint_label(painter_, *each.drawable->object, each.bounds_px, each.is_selected && is_alone, taken);
    }
}

void LevelPainter::paint_ghost(const Record& object, bool has_marks) const {
    std::vector<Record> members;
    painter_.setOpacity(0.55);
    for (const Drawable& drawable : shapes_.drawables().drawables_for(object, level_.first_free_key, members)) {
        const QRectF bounds_px = view_.to_screen(shapes_.bounds_of(drawable));
        if (drawable.footprint) {
            QPainterPath outline = on_screen(to_qpolygon(drawable.footprint->outline));
            outline.closeSubpath();
            painter_.fillPath(outline, drawable.footprint->style.colour.darker(150));
            paint_outline(painter_, outline, Qt::white);
        }
        paint_body(drawable, bounds_px);
        if (has_marks) {
            paint_marks({&drawable, bounds_px, true});
        }
    }
    painter_.setOpacity(1);
}

void LevelPainter::paint_picture(const QImage& image, const QRectF& bounds_px, double heading_deg) const {
    if (image.isNull()) {
        const QRectF visible = bounds_px & view_.screen().adjusted(-2, -2, 2, 2);
        painter_.setPen(to_qcolor(colours::danger));
        painter_.fillRect(visible, QBrush(to_qcolor(colours::danger), Qt::BDiagPattern));
        painter_.drawRect(visible);
        return;
    }
    painter_.save();
    painter_.translate(bounds_px.center());
    painter_.rotate(heading_deg);
    painter_.drawImage(bounds_px.translated(-bounds_px.center()), image);
    painter_.restore();
}

void LevelPainter::paint_body(const Drawable& drawable, const QRectF& bounds_px) const {
    constexpr double least_turned_px = 10;
    const double side_px = bounds_px.width();
    if (drawable.is_shape()) {
        return;
    }
    if (drawable.is_terrain) {
        paint_picture(shapes_.terrain_picture(drawable.key, *drawable.object), bounds_px, drawable.heading_deg);
        if (const auto model = shapes_.artwork().terrain(level_, drawable.key, *drawable.object);
            model && model->relief()->photo) {
            paint_picture(model->photo_picture(), bounds_px, drawable.heading_deg);
            paint_picture(model->sea_picture(), bounds_px, drawable.heading_deg);
        }
        return;
    }
    if (drawable.sprite->empty() && drawable.object->has(Trait::Scattered)) {
        paint_scatter_mark(painter_, *drawable.object, bounds_px.center());
        return;
    }
    if (drawable.sprite->empty()) {
        paint_prefab_mark(painter_, bounds_px.center());
        return;
    }
    if (level_.info().has_ground && side_px > least_turned_px) { // A disc sets the object off from the ground.
        QPainterPath disc;
        disc.addEllipse(bounds_px.adjusted(-3, -3, 3, 3));
        painter_.fillPath(disc, to_qcolor(colours::space.with_alpha(200)));
    }

    if (side_px <= SpriteCache::largest_px) {
        if (const QImage& cached =
                sprite_cache_.find(*drawable.sprite, side_px, side_px < least_turned_px ? 0 : drawable.heading_deg);
            !cached.isNull()) {
            const QSizeF half = cached.deviceIndependentSize() / 2;
            painter_.drawImage((bounds_px.center() - QPointF(half.width(), half.height())).toPoint(), cached);
            return;
        }
    }
    Artwork& artwork = shapes_.artwork();
    const double margin_px = side_px * (artwork.overhang(*drawable.sprite) - 1) / 2;
    paint_picture(artwork.sprite(*drawable.sprite,
                                 static_cast<int>(std::min(side_px * painter_.device()->devicePixelRatioF(), 1e6))),
                  bounds_px.adjusted(-margin_px, -margin_px, margin_px, margin_px), drawable.heading_deg);
}

void LevelPainter::paint_parts(const Drawable& boss) const {
    for (const auto& [unturned, look] :
         boss.object->type().parts(*boss.object, shapes_.drawables().appearances())) {
        const Pair offset = Transform{.turn_deg = boss.heading_deg}(unturned);
        QRectF bounds_px(0, 0, look.size / view_.units_per_px, look.size / view_.units_per_px);
        bounds_px.moveCenter(view_.to_screen(boss.at + to_qpoint(offset)));
        paint_picture(shapes_.artwork().sprite(look.sprite, 2 * qRound(bounds_px.width())), bounds_px,
                      boss.heading_deg);
    }
}

void LevelPainter::paint_ring(QPointF centre, double radius_px, const QPen& pen) const {
    constexpr double longest_dashed_px = 2'000; // Qt works out every dash, seen or not.
    painter_.setPen(radius_px < longest_dashed_px ? pen : QPen(pen.color(), pen.widthF()));
    painter_.drawEllipse(centre, radius_px, radius_px);
}

void LevelPainter::paint_marks(const Shown& shown) const {
    const auto& [drawable, bounds, is_selected] = shown;
    const Record& object = *drawable->object;
    const double radius_px = bounds.width() / 2;
    const double reach_px = shapes_.reach_of(object) / view_.units_per_px;
    if (object.has(Trait::Gravity) &&
        object.is_set(key::sprite)) { // The art need not be as round as what the ship hits.
        paint_ring(bounds.center(), radius_px, QPen(QColor(255, 255, 255, 90)));
    }
    if (constexpr double locator_px = 13; object.has(Trait::Craft) && radius_px < locator_px - 3 && !is_selected) {
        paint_ring(bounds.center(), locator_px, QPen(to_qcolor(colours::shields), 1.5, Qt::DotLine));
    }
    if (is_goal(object) && object.has(Trait::Gravity)) {
        paint_ring(bounds.center(), radius_px + 7, QPen(to_qcolor(colours::goal), 1.5, Qt::DashLine));
    }
    if (reach_px > radius_px && (is_selected || object.table().find(Role::Range) == nullptr)) {
        paint_ring(bounds.center(), reach_px,
                   QPen(to_qcolor(object.type().colour.with_alpha(170)), 1, Qt::DashLine));
    }
    if (const QPolygonF route = shapes_.route_of(object); route.size() > 2) {
        const QColor colour = to_qcolor(object.type().colour.with_alpha(is_selected ? 230 : 110));
        painter_.strokePath(on_screen(route), QPen(colour, 1));
        if (shapes_.drawables().movement_of(object) == Movement::Path) {
            paint_directions(route, colour);
        }
    }
    if (drawable->footprint) { // The footprint's own outline shows that it is selected.
        return;
    }
    if (is_selected && object.has(Trait::Ground)) {
        painter_.strokePath(on_screen(shapes_.outline_of(object)), QPen(selection_colour, 2));
    } else if (is_selected && drawable->is_member) {
        paint_ring(bounds.center(), radius_px + 3, QPen(selection_colour, 1));
    } else if (is_selected) {
        paint_ring(bounds.center(), radius_px + 3, QPen(selection_colour, 2));
    }
}

/// An arrowhead on each leg shows which way round a path goes.
void LevelPainter::paint_directions(const QPolygonF& route, QColor colour) const {
    constexpr double least_leg_px = 36;
    for (qsizetype leg = 0; leg + 1 < route.size(); ++leg) {
        if (const QLineF line(view_.to_screen(route[leg]), view_.to_screen(route[leg + 1]));
            line.length() >= least_leg_px) {
            paint_outline(painter_, arrowhead(line.pointAt(0.7), line.angle()), colour);
        }
    }
}

/// Each link is an arrow. The tie to a planet is plain to see, so that is a dotted line for an object that is
/// selected alone.
void LevelPainter::paint_links(const Drawable& from, bool is_alone) const {
    const ObjectType& type = from.object->type();
    const auto middle_px = [this](const Drawable& end) { return view_.to_screen(shapes_.bounds_of(end).center()); };
    const auto radius_px = [this](const Drawable& end) {
        const QSizeF size_px = view_.to_screen(shapes_.bounds_of(end)).size();
        return std::min(size_px.width(), size_px.height()) / 2;
    };
    constexpr std::size_t most_unselected_arrows = 12; // For each tag.
    const QColor colour = to_qcolor(type.colour.with_alpha(is_alone ? 255 : 150));
    for_each_reference(*from.object, [&](const Record& holder, const Field& field, const Value& id) {
        const bool is_arrow = field.role != Role::Hub;
        const bool is_wanted = field.referent == Referent::Object && (is_arrow || (is_alone && !from.is_member)) &&
                               type.uses(field.name, *from.object, shapes_.drawables().appearances());
        const std::vector<const Drawable*> ends =
            is_wanted ? shapes_.drawables().find_group(id.as<std::string>()) : std::vector<const Drawable*>();
        if (!is_alone && ends.size() > most_unselected_arrows) {
            return;
        }
        for (const Drawable* to : ends) {
            const QLineF line(middle_px(from), middle_px(*to));
            if (is_arrow) {
                paint_arrow(painter_, line, radius_px(from), radius_px(*to), colour);
            } else {
                painter_.setPen(QPen(QColor(255, 255, 255, 110), 1, Qt::DotLine));
                painter_.drawLine(line);
            }
            if (is_alone && field.name == key::move) {
                const QPointF place_px = view_.to_screen(to_qpoint(holder.pair(key::to_place)));
                paint_ring(place_px, 6, QPen(colour, 1.5));
                painter_.setPen(QPen(colour, 1, Qt::DotLine));
                painter_.drawLine(view_.to_screen(to->at), place_px);
            }
        }
    });
}

void LevelPainter::paint_tool_overlay(const ToolOverlay& overlay) const {
    for (const Record& ghost : overlay.ghosts) {
        paint_ghost(ghost, false);
    }
    for (const auto& [points, colour] : overlay.lines) {
        const bool is_guide = colour.alpha() < 255;
        painter_.strokePath(on_screen(points),
                            QPen(colour, is_guide ? 1 : 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
    }
    painter_.save();
    painter_.setPen(QPen(grip_ink, 1.2));
    const QRectF near_px = view_.screen().adjusted(-8, -8, 8, 8);
    for (const auto& [at, grip] : overlay.grips) {
        if (const QPointF px = view_.to_screen(at); near_px.contains(px)) {
            paint_grip(painter_, px, grip);
        }
    }
    painter_.restore();
    if (overlay.caption && !overlay.caption->second.isEmpty()) {
        paint_caption(painter_, view_.to_screen(overlay.caption->first), overlay.caption->second);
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
    painter_.setPen(to_qcolor(colours::label));
    painter_.drawPolyline(QPolygonF({left + tick, left, right, right + tick}));
    painter_.drawText(right + QPointF(8, 2),
                      to_qt(fmt::format("{:g} {}", step, level_.settings.table().field(key::size).unit)));
}

} // namespace orrery::editor
