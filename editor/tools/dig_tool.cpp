#include "editor/tools/dig_tool.h"

#include "editor/document/edits.h"
#include "editor/document/shape_edits.h"
#include "editor/document/values.h"
#include "formats/source/types/wall.h"

#include <ranges>

namespace orrery::editor {
namespace {

using geometry::Region;

/// The two round ends of a straight stroke, and the band between them.
Region swept_circle(glm::dvec2 from, glm::dvec2 to, double radius) {
    const geometry::Outline end = geometry::circle(radius);
    Region parts{geometry::shifted(end, from), geometry::shifted(end, to)};
    if (from != to) {
        const glm::dvec2 along = glm::normalize(to - from) * radius;
        const glm::dvec2 right(-along.y, along.x);
        parts.push_back({from - right, to - right, to + right, from + right});
    }
    return parts;
}

/// Few points, at whole px, keep the file small and easy to read.
Region roughened(Region region, double tolerance_px) {
    for (geometry::Outline& outline : region) {
        outline = geometry::simplified(outline, tolerance_px);
        std::ranges::transform(outline, outline.begin(), [](glm::dvec2 corner) { return glm::round(corner); });
    }
    return geometry::united(region);
}

const Table& wall_type_of(const Level& level) {
    return *std::ranges::find_if(level.schema->object_tables(level.kind), [](const Table& type) {
        return !type.is_own && type.find(key::hollow) != nullptr;
    });
}

} // namespace

void DigTool::press(const Pointer& pointer) {
    const Level& level = pointer.shapes.level();
    stroke_.reset(); // An unfinished stroke first gives back the mouse's setting.
    stroke_ = Stroke{.puts_back = puts_back_ != pointer.modifiers.testFlag(Qt::ShiftModifier),
                     .last = to_glm(pointer.snapped(pointer.at)),
                     .new_key = level.first_free_key,
                     .new_id = IdMaker(level).make(wall_type_of(level).key)};
    for (const Drawable* drawable : pointer.shapes.drawables().with_footprints()) {
        if (!drawable->object->has(key::hollow) || !drawable->footprint->style.merges) {
            continue;
        }
        if (drawable->is_member || drawable->is_hidden || drawable->is_locked) {
            stroke_->has_other_walls = true;
        } else {
            stroke_->walls.push_back({drawable->key, *drawable->object, drawable->footprint});
        }
    }
    std::ranges::stable_partition(stroke_->walls, [](const Wall& wall) { return wall.footprint->style.is_hollow; });
    sweep_to(pointer, stroke_->last);
}

void DigTool::drag(const Pointer& pointer) {
    const glm::dvec2 to = to_glm(pointer.snapped(pointer.at));
    if (stroke_ && glm::distance(stroke_->last, to) >= radius_px_ / 4) {
        sweep_to(pointer, to);
    }
}

void DigTool::release(const Pointer& pointer) {
    if (const glm::dvec2 to = to_glm(pointer.snapped(pointer.at)); stroke_ && stroke_->last != to) {
        sweep_to(pointer, to);
    }
    if (stroke_ && stroke_->originals.empty() && !stroke_->puts_back) {
        pointer.tell(QObject::tr("There is no rock to dig there. Shift puts some down."));
    }
    stroke_.reset();
}

bool DigTool::cancel(Document& document) {
    if (stroke_) {
        take_back(document.history(), stroke_->gesture);
    }
    return std::exchange(stroke_, std::nullopt).has_value();
}

std::optional<Record> DigTool::new_wall(const Document& document, const Region& brushed) const {
    Record wall = blank_object(wall_type_of(*document.level()));
    wall.set(key::id, stroke_->new_id);
    wall.set(key::layer, text_or_unset(document.layers().current));
    wall.set(key::hollow, stroke_->puts_back ? Value{} : Value{true});
    place(wall, to_pair(to_qpoint(glm::round(geometry::box_around(brushed).middle()))));
    return set_region(wall, to_own_frame(brushed, wall)) ? std::optional(std::move(wall)) : std::nullopt;
}

std::optional<ObjectStates> DigTool::walls_after(const Document& document, const Region& brushed) {
    const QRectF box = to_qrect(geometry::box_around(brushed));
    ObjectStates states;
    for (Wall& wall : stroke_->walls) {
        const bool is_hollow = wall.footprint->style.is_hollow;
        if (!is_hollow && !wall.footprint->box.intersects(box)) {
            continue;
        }
        const Region& inside =
            wall.region ? *wall.region : wall.region.emplace(geometry::filled(unturned_outline_of(wall.object)));
        Region brush = to_own_frame(brushed, wall.object);
        const bool grows = is_hollow != stroke_->puts_back;
        if ((is_hollow && grows ? geometry::subtracted(brush, inside) : geometry::intersected(brush, inside))
                .empty()) {
            continue;
        }
        if (grows) {
            brush.insert(brush.end(), inside.begin(), inside.end());
        }
        const Region region = grows ? geometry::united(brush) : geometry::subtracted(inside, brush);
        Record object = wall.object;
        if (!region.empty() && !set_region(object, region)) {
            return std::nullopt;
        }
        states.emplace(wall.key, region.empty() ? std::nullopt : std::optional(std::move(object)));
        if (stroke_->puts_back) { // One wall takes all the new rock.
            return states;
        }
    }
    const bool is_in_cave = !stroke_->walls.empty() && stroke_->walls.front().footprint->style.is_hollow;
    if (stroke_->puts_back ? !is_in_cave : stroke_->walls.empty() && !stroke_->has_other_walls) {
        std::optional<Record> wall = new_wall(document, brushed);
        if (!wall) {
            return std::nullopt;
        }
        states.emplace(stroke_->new_key, std::move(wall));
    }
    return states;
}

void DigTool::sweep_to(const Pointer& pointer, glm::dvec2 to) {
    Document& document = pointer.document;
    const bool was_interrupted = !stroke_->originals.empty() && !is_under_way(document.history(), stroke_->gesture);
    if (was_interrupted) { // An undo or a reload has changed the walls.
        stroke_.reset();
        return;
    }
    std::ranges::move(swept_circle(std::exchange(stroke_->last, to), to, radius_px_),
                      std::back_inserter(stroke_->swept));
    stroke_->swept = geometry::united(stroke_->swept);
    std::optional<ObjectStates> states =
        walls_after(document, roughened(stroke_->swept, std::clamp(radius_px_ / 40, 0.5, 3.0)));
    if (!states) {
        pointer.tell(too_many_points_message());
        stroke_.reset();
        return;
    }
    for (const ObjectKey key : std::views::keys(*states)) {
        const auto now = document.level()->objects.find(key);
        stroke_->originals.try_emplace(key, now != document.level()->objects.end() ? std::optional(now->second)
                                                                                   : std::nullopt);
    }
    states->insert(stroke_->originals.begin(), stroke_->originals.end());
    if (!states->empty()) {
        const auto keys = std::views::keys(stroke_->originals);
        document.history().push(new SwapObjects(document,
                                                stroke_->puts_back ? QObject::tr("Fill") : QObject::tr("Dig"),
                                                std::move(*states), stroke_->gesture, {keys.begin(), keys.end()}));
    }
}

std::vector<QPolygonF> DigTool::outlines(const Pointer& pointer) const {
    return {circle_about(pointer.snapped(pointer.at), radius_px_)};
}

} // namespace orrery::editor
