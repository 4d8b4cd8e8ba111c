#include "editor/document/fixes.h"

#include "editor/document/edits.h"
#include "editor/document/name_fixes.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/topography.h"
#include "formats/source/types/planet.h"

#include <QLineF>

namespace orrery::editor {
namespace {

/// Whether a place is inside the level, and `clearance` from every planet and wall but `moved`.
bool is_free(QPointF at, double clearance, Drawables& drawables, const Level& level, const Record& moved) {
    const auto is_in_the_way = [&](const Drawable* other) {
        if (!other->is_planet && !(other->is_active && other->object->type().is_solid(*other->object))) {
            return false;
        }
        const Footprint* const wall = other->footprint.get();
        return other->object->text(key::id) != moved.text(key::id) &&
               (wall != nullptr ? wall->covers(to_glm(at)) || wall->distance_to_outline(to_glm(at)) < clearance
                                : QLineF(at, other->at).length() < other->size / 2 + clearance);
    };
    return area_of(level).contains(at) && std::ranges::none_of(drawables.stack(), is_in_the_way);
}

/// The nearest free place beside a wall. This finds a narrow tunnel that a search in rings would miss.
std::optional<Pair> free_place_by_a_wall(double clearance, Drawables& drawables, const Level& level,
                                         const Record& moved) {
    constexpr std::size_t most_tries = 2'000;
    const glm::dvec2 wanted = to_glm(moved.pair(key::at));
    geometry::Outline places;
    for (const Drawable* wall : drawables.with_footprints()) {
        const geometry::Outline outline = geometry::simplified(wall->footprint->outline, 1);
        for (const std::size_t side : sides_of(outline, 0.5)) {
            const glm::dvec2 from = outline[side];
            const glm::dvec2 to = outline[(side + 1) % outline.size()];
            const glm::dvec2 along = glm::normalize(to - from) * (clearance + 2);
            const glm::dvec2 out(-along.y, along.x);
            const glm::dvec2 nearest = geometry::nearest_on_line(from, to, wanted);
            for (const glm::dvec2 foot : {nearest, nearest + along, nearest - along, (from + to) / 2.0}) {
                places.insert(places.end(), {glm::round(foot + out), glm::round(foot - out)});
            }
        }
    }
    std::ranges::sort(places, {}, [wanted](glm::dvec2 place) { return glm::distance(place, wanted); });
    places.resize(std::min(places.size(), most_tries));
    const auto found = std::ranges::find_if(
        places, [&](glm::dvec2 place) { return is_free(to_qpoint(place), clearance, drawables, level, moved); });
    return found != places.end() ? std::optional(Pair{found->x, found->y}) : std::nullopt;
}

/// The nearest place that `is_free`.
Pair free_place_near(QPointF wanted, double clearance, Drawables& drawables, const Level& level,
                     const Record& moved) {
    constexpr int directions = 24;
    const Pair size = level.settings.pair(key::size);
    double distance = 0;
    while (distance < size.x + size.y) {
        for (int way = 0; way < directions; ++way) {
            if (const QPointF at =
                    (wanted + QLineF::fromPolar(distance, 90 + 360.0 * way / directions).p2()).toPoint();
                is_free(at, clearance, drawables, level, moved)) {
                return to_pair(at);
            }
        }
        distance = distance * 1.05 + 4;
    }
    return to_pair(wanted);
}

double safe_altitude_m(Workspace& workspace, const Level& level, Pair at, double height_m) {
    return std::round(Topography(workspace.artwork(), level).surface_m({at.x, at.y}) + height_m);
}

/// Adds a start or a goal, at a fraction of the level's width.
void add_landmark(Workspace& workspace, Document& document, const Table& type, double share) {
    constexpr double clearance_px = 160;
    constexpr double cave_clearance_px = 24;
    constexpr double height_m = 600;
    const Level& level = document.level().value();
    const Pair size = level.settings.pair(key::size);
    Record object = blank_object(type);
    const bool is_cave = !document.drawables().with_footprints().empty();
    const Pair at = free_place_near({size.x * share, size.y / 2}, is_cave ? cave_clearance_px : clearance_px,
                                    document.drawables(), level, object);
    if (object.has(key::altitude)) {
        set_number(object, key::altitude, safe_altitude_m(workspace, level, at, height_m));
    }
    if (object.has(Trait::Craft)) {
        object.set(key::heading, 90.0);
    } else if (object.has(key::goal)) {
        object.set(key::goal, true);
    }
    add_object(document, std::move(object), at);
}

/// The first type that is a goal, or that can be made one. A pad only suits a level that has a `pull`.
const Table& goal_type_of(const Level& level) {
    const bool has_pull = level.settings.is_set(key::pull);
    return *std::ranges::find_if(level.schema->object_tables(level.kind), [has_pull](const Table& type) {
        return (type.find(key::goal) != nullptr || is_goal(Record(type))) &&
               (has_pull || !type.type->traits.contains(Trait::Landing));
    });
}

/// Makes a goal of the pad or the landable planet furthest from the start, or else adds a new goal.
void add_goal(Workspace& workspace, Document& document) {
    const Level& level = document.level().value();
    const std::vector<const Record*> starts = level.all(Trait::Craft);
    const Pair start = starts.empty() ? Pair{} : starts.front()->pair(key::at);
    std::optional<std::pair<double, ObjectKey>> furthest;
    for (const auto& [key, object] : level.objects) {
        const Pair at = object.pair(key::at);
        if (is_goal(object)) {
            return;
        }
        const bool is_landable =
            object.has(Trait::Landing) || (object.has(Trait::Gravity) && object.number(key::gravity) >= 0);
        if (is_landable && area_of(level).contains(at.x, at.y)) {
            furthest =
                std::max(furthest, std::optional(std::pair(std::hypot(at.x - start.x, at.y - start.y), key)));
        }
    }
    if (furthest) {
        document.select({furthest->second});
        set_field(document, key::goal, {true});
    } else {
        add_landmark(workspace, document, goal_type_of(level), 0.8);
    }
}

void move_out_of_wall(Document& document, Record& object) {
    constexpr double gap_px = 6;
    Drawables& drawables = document.drawables();
    const double clearance = drawables.appearances().of(object).size / 2 + gap_px;
    const std::optional<Pair> beside = free_place_by_a_wall(clearance, drawables, *document.level(), object);
    place(object, beside ? *beside
                         : free_place_near(to_qpoint(object.pair(key::at)), clearance, drawables, *document.level(),
                                           object));
}

Fix object_fix(const QString& label, const Diagnostic& problem,
               const std::function<void(Document&, Record&)>& change) {
    return {label, [id = problem.object, change](Document& document) {
                if (const std::optional<ObjectKey> key =
                        document.level() ? document.level()->key_of(id) : std::nullopt) {
                    document.select({*key});
                    change_selection(document, "Fix", no_gesture,
                                     [&](ObjectKey /*key*/, Record& object) { change(document, object); });
                }
            }};
}

} // namespace

std::vector<Fix> fixes_for(const Diagnostic& problem, Workspace& workspace) {
    constexpr double clearance_px = 48;
    constexpr double height_m = 150;
    if (problem.object.find(member_mark) != std::string::npos) {
        return {}; // A member is mended in its prefab.
    }
    const auto move_clear = [](Document& document, Record& object) {
        const Pair size = document.level()->settings.pair(key::size);
        const Pair at = object.pair(key::at);
        const QPointF inside(std::clamp(at.x, size.x * 0.02, size.x * 0.98),
                             std::clamp(at.y, size.y * 0.02, size.y * 0.98));
        place(object, free_place_near(inside, clearance_px, document.drawables(), *document.level(), object));
    };
    switch (problem.cause) {
    case Cause::NoStart:
        return {{QObject::tr("Add a start"), [&workspace](Document& document) {
                     if (document.level() && document.level()->all(Trait::Craft).empty()) {
                         add_landmark(workspace, document, *document.level()->find_type(Trait::Craft), 0.2);
                     }
                 }}};
    case Cause::NoGoal:
        return {{QObject::tr("Set a goal"), [&workspace](Document& document) {
                     if (document.level()) {
                         add_goal(workspace, document);
                     }
                 }}};
    case Cause::OutsideLevel:
        return {object_fix(QObject::tr("Move it in"), problem, move_clear)};
    case Cause::InsidePlanet:
        return {object_fix(QObject::tr("Move it out"), problem, move_clear)};
    case Cause::InsideWall:
        return {object_fix(QObject::tr("Move it out"), problem, move_out_of_wall)};
    case Cause::UnderSurface:
        return {object_fix(QObject::tr("Raise it"), problem, [&workspace](Document& document, Record& object) {
            set_number(object, key::altitude,
                       safe_altitude_m(workspace, *document.level(), object.pair(key::at),
                                       object.has(Trait::Craft) ? 4 * height_m : height_m));
        })};
    case Cause::UnknownId:
    case Cause::Other:
        return fixes_for_name(problem, workspace);
    }
    return {};
}

} // namespace orrery::editor
