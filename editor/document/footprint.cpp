#include "editor/document/footprint.h"

#include "editor/document/qt_geometry.h"
#include "editor/document/qt_image.h"
#include "formats/source/types/wall.h"
#include "formats/source/types/zone.h"

#include <QSet>

namespace orrery::editor {
namespace {

Footprint::Style style_of(const Record& object, const ObjectContext& context, bool is_changed) {
    const bool is_bare_marker =
        object.has(Trait::Marker) && object.text(key::sprite).empty() && object.text(key::model).empty();
    Footprint::Style style{.colour = to_qcolor(object.type().colour),
                           .at = object.pair(key::at),
                           .has_sprite = !is_drawn_filled(object) && !is_bare_marker && !object.has(Trait::Runway),
                           .is_hollow = types::wall::is_hollow(object),
                           .is_solid = object.type().is_solid(object),
                           .is_active = !object.has(key::active) || object.flag(key::active),
                           .merges = object.has(key::hollow) && is_drawn_filled(object) && is_permanent(object) &&
                                     !is_changed,
                           .is_goal = is_goal(object)};
    if (is_drawn_filled(object) && object.has(key::force)) {
        style.fill = Footprint::Fill::Tint;
        style.colour = to_qcolor(types::zone::colour_of(object));
        style.force = object.pair(key::force);
    } else if (is_drawn_filled(object)) {
        style.fill = Footprint::Fill::Texture;
        style.texture = object.type().look(object, context).sprite;
    } else if (is_bare_marker || object.has(Trait::Runway)) {
        style.fill = Footprint::Fill::Tint;
    }
    return style;
}

} // namespace

bool Footprint::covers(glm::dvec2 place) const {
    bool is_inside = false;
    if (box.contains(to_qpoint(place))) {
        glm::dvec2 from = outline.back();
        for (const glm::dvec2 to : outline) {
            // A line is taken from its top, so that one which goes out and back gives the same answer twice.
            const auto [top, bottom] = from.y < to.y ? std::pair(from, to) : std::pair(to, from);
            if (top.y <= place.y && place.y < bottom.y && geometry::cross(bottom - top, place - top) > 0) {
                is_inside = !is_inside;
            }
            from = to;
        }
    }
    return is_inside != style.is_hollow;
}

double Footprint::distance_to_outline(glm::dvec2 place) const {
    double least = std::numeric_limits<double>::max();
    glm::dvec2 from = outline.back();
    for (const glm::dvec2 to : outline) {
        least = std::min(least, glm::distance(geometry::nearest_on_line(from, to, place), place));
        from = to;
    }
    return least;
}

bool uses_area(const Record& object, const ObjectContext& context) {
    return has_area(object) &&
           object.type().uses(area_keys.at(static_cast<std::size_t>(area_kind_of(object))), object, context);
}

std::shared_ptr<const Footprint> footprint_of(const Record& object, const ObjectContext& context, bool is_changed) {
    const bool is_plain_circle = !is_drawn_filled(object) && area_kind_of(object) == AreaKind::Circle;
    if (is_plain_circle || (has_area(object) && !uses_area(object, context))) {
        return nullptr;
    }
    geometry::Outline outline = geometry::shifted(outline_of(object), to_glm(object.pair(key::at)));
    if (outline.empty()) {
        return nullptr;
    }
    const QRectF box = to_qrect(geometry::box_around(outline));
    return std::make_shared<const Footprint>(
        Footprint{std::move(outline), box, style_of(object, context, is_changed)});
}

std::vector<std::size_t> sides_of(const geometry::Outline& outline, double least_length) {
    const auto end_of = [&outline](std::size_t side) { return outline[side + 1 < outline.size() ? side + 1 : 0]; };
    const auto hash_of = [](glm::dvec2 from, glm::dvec2 to) { return qHashMulti(0, from.x, from.y, to.x, to.y); };
    std::vector<std::size_t> sides;
    QSet<std::size_t> reversed;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        if (glm::distance(outline[side], end_of(side)) >= least_length) {
            sides.push_back(side);
            reversed.insert(hash_of(end_of(side), outline[side]));
        }
    }
    std::erase_if(sides, [&](std::size_t side) { return reversed.contains(hash_of(outline[side], end_of(side))); });
    return sides;
}

} // namespace orrery::editor
