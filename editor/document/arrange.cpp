#include "editor/document/arrange.h"

#include "editor/document/edits.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/satellites.h"
#include "formats/source/area.h"

#include <QLineF>
#include <QPolygonF>

#include <numbers>
#include <numeric>
#include <random>
#include <ranges>

namespace orrery::editor {
namespace {

constexpr double whole_turn_rad = 2 * std::numbers::pi;

QPointF centre_point_of(const Record& object) {
    const bool is_polygon = area_kind_of(object) == AreaKind::Polygon;
    return to_qpoint(object.pair(key::at)) +
           (is_polygon ? to_qpoint(geometry::box_around(outline_of(object)).middle()).toPoint() : QPoint());
}

QPointF arranged_place_of(const Document& document, ObjectKey key) {
    const Drawable& drawable = document.drawables().of(key).front();
    return drawable.footprint ? centre_point_of(*drawable.object) : drawable.at;
}

/// Selected objects that are not in `places` move only with their planets.
void move_objects_to(Document& document, std::string_view verb, const std::map<ObjectKey, QPointF>& places) {
    ObjectStates states;
    bool differs = false;
    for (const auto& [key, to] : places) {
        const QPointF shift = to - arranged_place_of(document, key);
        transform_object(*states.emplace(key, document.level()->objects.at(key)).first->second,
                         {.shift = to_pair(shift)});
        differs = differs || !shift.isNull();
    }
    if (!differs) {
        return;
    }
    Selection unselected = carry_satellites(document, states, false);
    std::erase_if(unselected, [&](ObjectKey key) { return document.selection().contains(key); });
    for (const ObjectKey key : document.selection()) {
        states.emplace(key, document.level()->objects.at(key)); // Keeps the object selected.
    }
    swap_objects_and_settings(document, selection_label(verb, document), std::move(states), std::move(unselected),
                              document.level()->settings);
}

/// Satellites that are selected with their planets are left out, unless fewer than `least` objects would remain.
std::map<ObjectKey, QPointF> selected_places(const Document& document, std::size_t least) {
    const Selection satellites = satellites_of(document, document.selection());
    Selection keys = document.selection();
    std::erase_if(keys, [&](ObjectKey key) { return satellites.contains(key); });
    std::map<ObjectKey, QPointF> places;
    for (const ObjectKey key : keys.size() >= least ? keys : document.selection()) {
        places.emplace(key, arranged_place_of(document, key));
    }
    return places;
}

double& part_along(QPointF& point, Qt::Orientation way) {
    return way == Qt::Horizontal ? point.rx() : point.ry();
}

} // namespace

QRectF extent_of(const std::vector<Record>& objects) {
    QPolygonF centres;
    std::ranges::transform(objects, std::back_inserter(centres), centre_point_of);
    return centres.boundingRect();
}

QPointF centre_of_selection(const Document& document) {
    QPolygonF places;
    for (const ObjectKey key : document.selection()) {
        const Drawable& drawable = document.drawables().of(key).front();
        if (drawable.is_shape()) {
            places << drawable.footprint->box.topLeft() << drawable.footprint->box.bottomRight();
        } else {
            places << drawable.at;
        }
    }
    return QPointF((2 * places.boundingRect().center()).toPoint()) / 2;
}

void align_selection(Document& document, Qt::AlignmentFlag side) {
    std::map<ObjectKey, QPointF> places = selected_places(document, 2);
    QPolygonF centres;
    std::ranges::copy(std::views::values(places), std::back_inserter(centres));
    const QRectF extent = centres.boundingRect();
    const std::map<Qt::AlignmentFlag, double> lines{{Qt::AlignLeft, extent.left()},
                                                    {Qt::AlignHCenter, std::round(extent.center().x())},
                                                    {Qt::AlignRight, extent.right()},
                                                    {Qt::AlignTop, extent.top()},
                                                    {Qt::AlignVCenter, std::round(extent.center().y())},
                                                    {Qt::AlignBottom, extent.bottom()}};
    const Qt::Orientation way =
        Qt::Alignment(side).testAnyFlag(Qt::AlignHorizontal_Mask) ? Qt::Horizontal : Qt::Vertical;
    for (auto& [key, at] : places) {
        part_along(at, way) = lines.at(side);
    }
    move_objects_to(document, "Align", places);
}

void distribute_selection(Document& document, Qt::Orientation way) {
    std::map<ObjectKey, QPointF> places = selected_places(document, 3);
    std::vector<double*> parts;
    parts.reserve(places.size());
    for (auto& [key, at] : places) {
        parts.push_back(&part_along(at, way));
    }
    std::ranges::stable_sort(parts, {}, [](const double* part) { return *part; });
    for (std::size_t index = 1; index + 1 < parts.size(); ++index) {
        *parts[index] = std::round(std::lerp(*parts.front(), *parts.back(),
                                             static_cast<double>(index) / static_cast<double>(parts.size() - 1)));
    }
    move_objects_to(document, "Distribute", places);
}

void ring_selection(Document& document) {
    std::map<ObjectKey, QPointF> places = selected_places(document, 3);
    if (places.size() < 3) {
        return;
    }
    std::vector<QPointF*> ring;
    QPointF centre;
    for (auto& [key, at] : places) {
        ring.push_back(&at);
        centre += at / static_cast<double>(places.size());
    }
    const auto arm = [&centre](const QPointF* at) { return QLineF(centre, *at); };
    const auto length = [&](const QPointF* at) { return arm(at).length(); };
    const auto mean_length = [&] {
        return std::transform_reduce(ring.begin(), ring.end(), 0.0, std::plus(), length) /
               static_cast<double>(ring.size());
    };
    if (const auto innermost = std::ranges::min_element(ring, {}, length);
        ring.size() > 3 && length(*innermost) < mean_length() / 3) {
        centre = **innermost;
        ring.erase(innermost);
    }

    const double radius = std::max(mean_length(), 8.0 * static_cast<double>(ring.size()));
    std::ranges::stable_sort(ring, {}, [&](const QPointF* at) { return arm(at).angle(); });
    const double first_deg = arm(ring.front()).angle();
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const double degrees = first_deg + 360 * static_cast<double>(index) / static_cast<double>(ring.size());
        *ring[index] = (centre + QLineF::fromPolar(radius, degrees).p2()).toPoint();
    }
    move_objects_to(document, "Ring", places);
}

std::vector<Belt::Circle> scatter(const Belt& belt, std::vector<Belt::Circle> obstacles) {
    constexpr int tries_for_each = 30;
    const double gap = belt.largest_radius / 2;
    std::erase_if(obstacles, [&](const Belt::Circle& obstacle) {
        const double off_the_line =
            std::abs(QLineF(obstacle.centre, belt.middle.centre).length() - belt.middle.radius);
        return off_the_line > belt.width / 2 + obstacle.radius + belt.largest_radius + gap;
    });
    const std::ptrdiff_t first_new = std::ssize(obstacles);

    std::mt19937 random(belt.seed);
    std::uniform_real_distribution share(0.0, 1.0);
    for (int tries = 0; std::ssize(obstacles) - first_new < belt.count && tries < tries_for_each * belt.count;
         ++tries) {
        const double angle = whole_turn_rad * share(random);
        const double across = (share(random) + share(random) - 1) / 2; // Densest on the line.
        const double size = share(random);
        const QPointF offset =
            QPointF(std::cos(angle), std::sin(angle)) * (belt.middle.radius + across * belt.width);
        const Belt::Circle rock{(belt.middle.centre + offset).toPoint(),
                                std::max(1.0, std::round(belt.largest_radius * (0.4 + 0.6 * size * size)))};
        if (std::ranges::none_of(obstacles, [&](const Belt::Circle& other) {
                return QLineF(other.centre, rock.centre).length() < other.radius + rock.radius + gap;
            })) {
            obstacles.push_back(rock);
        }
    }
    return {obstacles.begin() + first_new, obstacles.end()};
}

} // namespace orrery::editor
