#include "editor/document/shape_edits.h"

#include "editor/document/drawables.h"
#include "editor/document/edits.h"
#include "editor/document/qt_geometry.h"
#include "formats/source/types/wall.h"

#include <QLocale>

namespace orrery::editor {
namespace {

using geometry::Outline;
using geometry::Region;
using types::wall::is_hollow;

double turn_of(const Record& object) {
    return object.has(key::heading) ? object.number(key::heading) : 0;
}

Region own_region_of(const Record& object) {
    return geometry::filled(unturned_outline_of(object));
}

/// What the outline of `other` encloses, in the frame of `object`.
Region region_in_frame_of(const Record& object, const Record& other) {
    return geometry::filled(
        to_own_frame(geometry::shifted(outline_of(other), to_glm(other.pair(key::at))), object));
}

Region both_of(Region one, const Region& other) {
    one.insert(one.end(), other.begin(), other.end());
    return geometry::united(one);
}

/// The selected objects that have an area: the hollow ones first, and then from the largest to the smallest.
std::vector<ObjectKey> selected_shapes(const Document& document) {
    std::vector<std::tuple<bool, double, ObjectKey>> ranked;
    for (const ObjectKey key : document.selection()) {
        if (const Record& object = document.level()->objects.at(key);
            uses_area(object, document.drawables().appearances())) {
            const glm::dvec2 size = geometry::box_around(unturned_outline_of(object)).size();
            ranked.emplace_back(!is_hollow(object), -size.x * size.y, key);
        }
    }
    std::ranges::sort(ranked);
    std::vector<ObjectKey> keys;
    std::ranges::transform(ranked, std::back_inserter(keys), [](const auto& rank) { return std::get<2>(rank); });
    return keys;
}

/// Chaikin's method.
Region smoothed(Region region) {
    for (Outline& outline : region) {
        Outline cut;
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const glm::dvec2 next = outline[(index + 1) % outline.size()];
            cut.insert(cut.end(), {glm::mix(outline[index], next, 0.25), glm::mix(outline[index], next, 0.75)});
        }
        outline = std::move(cut);
    }
    return region;
}

/// Raises the tolerance until a fifth of the points go, or the shape would suffer.
Region thinned(const Region& region) {
    const std::size_t count = geometry::corners_of(region).size();
    const double most_px = glm::length(geometry::box_around(region).size()) / 40;
    Region result = region;
    double tolerance_px = 0.25;
    while (tolerance_px <= most_px && 5 * geometry::corners_of(result).size() > 4 * count) {
        std::ranges::transform(region, result.begin(), [tolerance_px](const Outline& outline) {
            const Outline fewer = geometry::simplified(outline, tolerance_px);
            return fewer.size() >= 3 ? fewer : outline;
        });
        tolerance_px *= 1.5;
    }
    return result;
}

QString reshape_selection(Document& document, std::string_view verb, const std::function<Region(Region)>& reshape) {
    ObjectStates states;
    std::size_t points_before = 0;
    std::size_t points_after = 0;
    for (const ObjectKey key : selected_shapes(document)) {
        Record object = document.level()->objects.at(key);
        const Region region = own_region_of(object);
        const Region reshaped = reshape(region);
        if (area_kind_of(object) == AreaKind::Circle || reshaped.empty() ||
            geometry::corners_of(reshaped).size() == unturned_outline_of(object).size()) {
            continue;
        }
        points_before += unturned_outline_of(object).size();
        if (!set_region(object, reshaped)) {
            return too_many_points_message();
        }
        points_after += object.list(key::points).size();
        states.emplace(key, std::move(object));
    }
    if (states.empty()) {
        return QObject::tr("Nothing that is selected has points to change.");
    }
    change_selection(document, verb, no_gesture, [&states](ObjectKey key, Record& object) {
        if (states.contains(key)) {
            object = *states.at(key);
        }
    });
    return QObject::tr("%1 points became %2.").arg(points_before).arg(points_after);
}

} // namespace

Outline to_own_frame(Outline in_level, const Record& object) {
    return geometry::turned(geometry::shifted(std::move(in_level), -to_glm(object.pair(key::at))),
                            -turn_of(object));
}

Region to_own_frame(Region in_level, const Record& object) {
    for (Outline& outline : in_level) {
        outline = to_own_frame(std::move(outline), object);
    }
    return in_level;
}

Value point_value(glm::dvec2 point, const Record& object) {
    const Range range = object.table().field(key::points).range;
    // Adding zero turns a negative zero into a plain one.
    const glm::dvec2 tidy = glm::clamp(glm::round(point * 100.0) / 100.0, range.least, range.most) + 0.0;
    return {Pair{tidy.x, tidy.y}};
}

void set_area(Record& object, FieldKey area, Value value) {
    for (const FieldKey other : area_keys) {
        object.unset(other);
    }
    object.set(area, std::move(value));
}

void set_outline(Record& object, const Outline& outline) {
    List points;
    points.reserve(outline.size());
    for (const glm::dvec2 corner : outline) {
        points.push_back(point_value(corner, object));
    }
    set_area(object, key::points, {std::move(points)});
}

bool set_region(Record& object, Region region) {
    if (region.empty()) {
        return false;
    }
    // A polygon that starts where it did changes only a few lines of its file.
    std::ranges::stable_sort(region, std::greater(), geometry::signed_area);
    if (const Outline before = unturned_outline_of(object); !before.empty()) {
        const auto distance = [&before](glm::dvec2 corner) { return glm::distance(corner, before.front()); };
        std::ranges::rotate(region.front(), std::ranges::min_element(region.front(), {}, distance));
    }
    const Outline outline = geometry::as_one_outline(region);
    if (outline.size() > limits::polygon_points) {
        return false;
    }
    set_outline(object, outline);
    return true;
}

void place_outline(Record& object, const Outline& in_level) {
    place(object, to_pair(to_qpoint(glm::round(geometry::box_around(in_level).middle()))));
    set_outline(object, to_own_frame(in_level, object));
}

void set_area_kind(Record& object, AreaKind kind) {
    const AreaKind old_kind = area_kind_of(object);
    if (kind == old_kind) {
        return;
    }
    const Outline outline = unturned_outline_of(object);
    if (kind == AreaKind::Polygon) {
        constexpr double share_of_radius = 0.03;
        const bool is_round = old_kind == AreaKind::Circle;
        set_outline(object, is_round ? geometry::simplified(outline, share_of_radius * outline[0].x) : outline);
        return;
    }
    const geometry::Box box = geometry::box_around(outline);
    const glm::dvec2 middle = geometry::turned({box.middle()}, turn_of(object)).front();
    place(object, to_pair(to_qpoint(to_glm(object.pair(key::at)) + glm::round(middle))));
    const glm::dvec2 size = glm::max(glm::round(box.size()), 1.0);
    set_area(object, key::points, {});
    if (kind == AreaKind::Circle) {
        set_number(object, key::radius, std::round((size.x + size.y) / 4));
    } else {
        set_pair(object, key::size, {size.x, size.y});
    }
}

void scale_area(Record& object, double scale) {
    if (area_kind_of(object) == AreaKind::Rectangle) {
        const glm::dvec2 size = glm::max(glm::round(to_glm(object.pair(key::size)) * scale), 1.0);
        set_pair(object, key::size, {size.x, size.y});
        return;
    }
    Outline outline = unturned_outline_of(object);
    for (glm::dvec2& corner : outline) {
        corner *= scale;
    }
    set_outline(object, outline);
}

QString too_many_points_message() {
    return QObject::tr("A polygon can have at most %1 points. Simplify it, or draw another.")
        .arg(QLocale(QLocale::English).toString(qulonglong{limits::polygon_points}));
}

QString smooth_selection(Document& document) {
    return reshape_selection(document, "Smooth", smoothed);
}

QString simplify_selection(Document& document) {
    return reshape_selection(document, "Simplify", thinned);
}

QString join_selection(Document& document) {
    const std::vector<ObjectKey> keys = selected_shapes(document);
    if (keys.size() < 2) {
        return QObject::tr("Select two or more shapes to join.");
    }
    Record joined = document.level()->objects.at(keys.front());
    Region added = own_region_of(joined);
    Region rock; // Stays empty unless the result is hollow.
    ObjectStates states;
    std::set<std::string> gone_ids;
    for (const ObjectKey key : std::span(keys).subspan(1)) {
        const Record& other = document.level()->objects.at(key);
        std::ranges::move(region_in_frame_of(joined, other),
                          std::back_inserter(is_hollow(other) == is_hollow(joined) ? added : rock));
        states.emplace(key, std::nullopt);
        gone_ids.insert(other.text(key::id));
    }
    const Region region = geometry::subtracted(added, rock);
    if (!set_region(joined, region)) {
        return region.empty() ? QObject::tr("Joining them would leave nothing.") : too_many_points_message();
    }
    const std::string id = joined.text(key::id);
    states.emplace(keys.front(), std::move(joined));
    replace_objects(document, selection_label("Join", document), std::move(states),
                    [&](const std::string& named) { return gone_ids.contains(named) ? id : named; });
    return {};
}

QString cut_out_of_selection(Document& document) {
    const std::vector<ObjectKey> keys = selected_shapes(document);
    if (keys.size() < 2) {
        return QObject::tr("Select a shape, and a smaller one to cut out of it.");
    }
    const Record& cutter = document.level()->objects.at(keys.back());
    ObjectStates states;
    for (const ObjectKey key : std::span(keys).first(keys.size() - 1)) {
        Record object = document.level()->objects.at(key);
        const Region region = own_region_of(object);
        const Region cut = region_in_frame_of(object, cutter);
        if ((is_hollow(object) ? geometry::subtracted(cut, region) : geometry::intersected(cut, region)).empty()) {
            continue;
        }
        const Region left = is_hollow(object) ? both_of(region, cut) : geometry::subtracted(region, cut);
        if (!set_region(object, left)) {
            return left.empty() ? QObject::tr("The cut would leave nothing.") : too_many_points_message();
        }
        states.emplace(key, std::move(object));
    }
    if (states.empty()) {
        return QObject::tr("The smallest shape overlaps none of the others, so there is nothing to cut.");
    }
    states.emplace(keys.back(), std::nullopt);
    document.history().push(new SwapObjects(document, QObject::tr("Cut Out"), std::move(states), no_gesture));
    return {};
}

} // namespace orrery::editor
