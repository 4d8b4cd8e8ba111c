#include "editor/tools/handles.h"

#include "editor/document/edits.h"
#include "editor/document/member_edits.h"
#include "editor/document/qt_text.h"
#include "editor/document/shape_edits.h"
#include "formats/io/text.h"

#include <QLineF>
#include <QTransform>

#include <ranges>

namespace orrery::editor {
namespace {

using Grip = ToolOverlay::Grip;

constexpr double turn_arm_px = 26;

double compass_degrees(QPointF from, QPointF to) {
    return wrapped_degrees(90 - QLineF(from, to).angle());
}

QPointF towards(double heading_deg, double length) {
    return QLineF::fromPolar(length, 90 - heading_deg).p2();
}

QString value_caption(const Record& object, Key<double> field) {
    const std::string& unit = object.table().field(field).unit;
    return to_qt(fmt::format("{} {}{}", field.name, format_number(object.number(field)),
                             unit == "degrees" ? "°" : ' ' + unit));
}

/// The field with that role, if the object has a use for it.
const Field* field_in_use(const Record& object, Role role, const LevelShapes& shapes) {
    const Field* const field = object.table().find(role);
    return field != nullptr && object.type().uses(field->name, object, shapes.drawables().appearances()) ? field
                                                                                                         : nullptr;
}

class ObjectHandles {
public:
    ObjectHandles(const Drawable& drawable, const LevelShapes& shapes)
        : object_(*drawable.object), shapes_(shapes), centre_(drawable.at), px_(shapes.units_per_px()) {
        const Record& object = object_;
        const QRectF body = shapes.bounds_of(drawable);
        const bool is_polygon = drawable.footprint && area_kind_of(object) == AreaKind::Polygon;
        const bool is_hollow = drawable.footprint && drawable.footprint->style.is_hollow;
        if (object.has(Trait::Ground)) {
            add_corners();
        } else if (field_in_use(object, Role::Size, shapes) != nullptr) {
            add_sides_and_corners();
        } else if (const Field* const radius = field_in_use(object, Role::Radius, shapes)) {
            const double length = object.number(radius->name);
            add_length(radius->name, length, std::max(length, body.width() / 2 + 4 * px_));
        } else if (const Field* const range = field_in_use(object, Role::Range, shapes);
                   range != nullptr && shapes.reach_of(object) > 0) {
            const double length = shapes.reach_of(object);
            add_length(range->name, length, std::max(length, body.width() / 2 + 8 * px_));
        }
        const bool can_turn =
            object.has(key::heading) && !drawable.is_seated && (!object.has(Trait::Rule) || drawable.footprint);
        if (can_turn && !is_polygon) {
            const bool is_rectangle = drawable.footprint && area_kind_of(object) == AreaKind::Rectangle;
            add_heading((is_rectangle ? object.pair(key::size).y : body.height()) / 2 + turn_arm_px * px_);
        }
        add_orbit();
        if (const Field* const vector = object.table().find(Role::Vector);
            vector != nullptr && object.is_set(vector->name)) {
            add_vector(*vector);
        }
        for (const Field& field : object.table().fields) {
            if (field.is_place() && field.is_list && (!is_hollow || object.is_set(field.name)) &&
                object.type().uses(field.name, object, shapes.drawables().appearances())) {
                add_path(field);
            } else if (field.is_place() && field.is_own && object.is_set(field.name)) {
                add_place(field.name, to_qpoint(object.pair(field.name)));
            }
        }
    }

    Handles handles;

private:
    /// The handle may be further out than the length, so that it is clear of the object.
    void add_length(const std::string& field, double length, double arm) {
        const auto drag = [=, centre = centre_](Record& object, QPointF to, const Pointer& pointer) {
            set_number(object, field, pointer.snapped_length(length + QLineF(centre, to).length() - arm));
            return value_caption(object, field);
        };
        const bool faces_right =
            object_.is_set(key::heading) && std::abs(std::remainder(object_.number(key::heading) - 90, 360)) < 25;
        handles.all.push_back({centre_ + (faces_right ? QPointF(0, arm) : QPointF(arm, 0)), Grip::Size,
                               QObject::tr("Drag to set the %1.").arg(to_qt(field)), drag});
    }

    void add_corners() {
        const auto drag = [centre = centre_](Record& terrain, QPointF to, const Pointer& pointer) {
            const QPointF arm = QTransform().rotate(-terrain.number(key::heading)).map(to - centre);
            QSizeF size(2 * std::abs(arm.x()), 2 * std::abs(arm.y()));
            if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) {
                size = pointer.shapes.bounds_of(terrain).size().scaled(size, Qt::KeepAspectRatioByExpanding);
            }
            set_pair(terrain, key::size, to_pair(pointer.snapped({size.width(), size.height()})));
            return QString("%1 × %2 m").arg(terrain.pair(key::size).x).arg(terrain.pair(key::size).y);
        };
        for (const QPointF corner : shapes_.outline_of(object_).first(4)) {
            handles.all.push_back(
                {corner, Grip::Size, QObject::tr("Drag to resize it. Shift lets its shape change."), drag});
        }
    }

    /// The opposite side or corner stays where it is. Each part of `side` is -1, 0 or 1.
    static QString resize_rectangle(Record& object, glm::dvec2 side, QPointF to, const Pointer& pointer) {
        const glm::dvec2 old_size = to_glm(object.pair(key::size));
        const glm::dvec2 arm = to_own_frame(geometry::Outline{to_glm(pointer.snapped(to))}, object).front();
        const glm::dvec2 wanted = glm::max(glm::round(arm * side + old_size / 2.0), 1.0);
        const glm::dvec2 size = glm::mix(old_size, wanted, glm::abs(side));
        const glm::dvec2 shift = geometry::turned({side * (size - old_size) / 2.0}, object.number(key::heading))[0];
        set_pair(object, key::size, {size.x, size.y});
        place(object, to_pair(to_qpoint(glm::round((to_glm(object.pair(key::at)) + shift) * 100.0) / 100.0)));
        return QString("%1 × %2 %3").arg(size.x).arg(size.y).arg(to_qt(pointer.shapes.level().info().unit));
    }

    void add_sides_and_corners() {
        constexpr double least_side_px = 24; // The grips of a thinner rectangle would leave nothing to drag it by.
        const glm::dvec2 size = to_glm(object_.pair(key::size));
        const glm::dvec2 margin = glm::max((least_side_px * px_ - size) / 2.0, 0.0);
        const auto turned = [this](glm::dvec2 arm) {
            return to_qpoint(geometry::turned({arm}, object_.number(key::heading))[0]);
        };
        for (const glm::dvec2 side :
             geometry::Outline{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            const auto drag = [side, aside = turned(side * margin)](Record& object, QPointF to,
                                                                    const Pointer& pointer) {
                return resize_rectangle(object, side, to - aside, pointer);
            };
            handles.all.push_back({centre_ + turned(side * (size / 2.0 + margin)), Grip::Size,
                                   QObject::tr("Drag to resize it."), drag});
        }
    }

    void add_heading(double arm) {
        const auto drag = [centre = centre_](Record& object, QPointF to, const Pointer& pointer) {
            set_number(object, key::heading, wrapped_degrees(pointer.snapped_degrees(compass_degrees(centre, to))));
            return value_caption(object, key::heading);
        };
        const double heading_deg = object_.number(key::heading);
        handles.guides.emplace_back(QList{centre_ + towards(heading_deg, arm - (turn_arm_px - 4) * px_),
                                          centre_ + towards(heading_deg, arm)});
        handles.all.push_back({centre_ + towards(heading_deg, arm), Grip::Turn,
                               QObject::tr("Drag to turn it. Shift steps by 15°."), drag});
    }

    void add_place(Key<Pair> field, QPointF at) {
        const auto drag = [field](Record& object, QPointF to, const Pointer& pointer) {
            set_pair(object, field, to_pair(pointer.snapped(to)));
            return to_qt(shown_name(field.name));
        };
        handles.guides.emplace_back(QList{centre_, at});
        handles.all.push_back({at, Grip::Point,
                               QObject::tr("Drag to move the %1.").arg(to_qt(shown_name(field.name))), drag,
                               [field](Record& object) { object.unset(field); }});
    }

    void add_orbit() {
        const std::optional<QPointF> hub = shapes_.centre_of(object_);
        if (!hub || *hub == centre_) {
            return;
        }
        if (hub_id_of(object_) == nullptr) {
            add_place(key::centre, *hub);
        }
        const auto drag = [spoke = QLineF(*hub, centre_)](Record& object, QPointF to, const Pointer& pointer) {
            QLineF resized = spoke;
            resized.setLength(std::max(1.0, pointer.snapped_length(QLineF(spoke.p1(), to).length())));
            place(object, to_pair(resized.p2().toPoint()));
            return QObject::tr("orbit %1").arg(std::round(resized.length()));
        };
        handles.all.push_back({2 * *hub - centre_, Grip::Size, QObject::tr("Drag to resize its orbit."), drag});
    }

    /// The arrow is as long as the vector, so a velocity's tip is where the object would be after a second.
    void add_vector(const Field& field) {
        const auto drag = [&field, centre = centre_](Record& object, QPointF to, const Pointer& /*pointer*/) {
            set_pair(object, field.name, to_pair((to - centre).toPoint()));
            return QString("%1 %2").arg(std::round(QLineF(centre, to).length())).arg(to_qt(field.unit));
        };
        const QPointF tip = centre_ + to_qpoint(object_.pair(field.name));
        handles.guides.emplace_back(QList{centre_, tip});
        handles.all.push_back({tip, Grip::Point,
                               QObject::tr("Drag to set its %1. Double-click to clear it.").arg(to_qt(field.key)),
                               drag, [&field](Record& object) { object.unset(field.name); }});
    }

    static void change_path(Record& object, const Field& field, const std::function<void(List&)>& change) {
        List points = object.list(field.name);
        change(points);
        object.set(field.name, points.empty() ? Value{} : Value{std::move(points)});
    }

    static Value point_for(const Field& field, QPointF at) {
        return {Pair{std::clamp(at.x(), field.range.least, field.range.most),
                     std::clamp(at.y(), field.range.least, field.range.most)}};
    }

    void add_path(const Field& field) {
        QPolygonF loop({centre_});
        for (const Value& point : object_.list(field.name)) {
            loop << to_qpoint(point.as<Pair>());
        }
        const qsizetype count = loop.size() - 1;
        handles.guides.push_back(loop << centre_);
        for (qsizetype index = 0; index <= count; ++index) {
            const auto insert = [&field, index](Record& object, QPointF to, const Pointer& pointer) {
                change_path(object, field, [&](List& points) {
                    points.insert(points.begin() + index, point_for(field, pointer.snapped(to)));
                });
                return QString();
            };
            // With fewer than two points, the legs lie on each other.
            const QPointF aside = count < 2 && index == count ? QPointF(32, 32) * px_ : QPointF();
            handles.all.push_back({(loop[index] + loop[index + 1]) / 2 + aside, Grip::NewPoint,
                                   QObject::tr("Drag to add a point to its %1.").arg(to_qt(field.key)), insert});
        }
        for (qsizetype index = 0; index < count; ++index) {
            const auto move = [&field, index](Record& object, QPointF to, const Pointer& pointer) {
                change_path(object, field,
                            [&](List& points) { points.begin()[index] = point_for(field, pointer.snapped(to)); });
                return QString();
            };
            const auto remove = [&field, index](Record& object) {
                change_path(object, field, [&](List& points) { points.erase(points.begin() + index); });
            };
            handles.all.push_back({loop[index + 1], Grip::Point,
                                   QObject::tr("Drag to move this point. Double-click to remove it."), move,
                                   remove});
        }
    }

    const Record& object_;
    const LevelShapes& shapes_;
    QPointF centre_;
    double px_; ///< A pixel, in the level's units.
};

/// Whole numbers keep the file easy to read.
void transform_to_whole_units(Record& object, const Transform& transform) {
    transform_object(object, transform);
    place(object, to_pair(to_qpoint(object.pair(key::at)).toPoint()));
}

void scale_size(Record& object, double scale, const LevelShapes& shapes) {
    if (object.has(Trait::Ground)) {
        const QSizeF size = shapes.bounds_of(object).size() * scale;
        set_pair(object, key::size, {std::round(size.width()), std::round(size.height())});
    } else if (area_kind_of(object) != AreaKind::Circle) {
        scale_area(object, scale);
    } else if (const Field* const radius = field_in_use(object, Role::Radius, shapes)) {
        set_number(object, radius->name, std::round(object.number(radius->name) * scale));
    }
}

/// The box of one polygon or of several objects. `margin` keeps its handles clear of them.
Handles box_handles(const QRectF& bounds, double margin, double units_per_px) {
    const QRectF box = bounds.adjusted(-margin, -margin, margin, margin);
    Handles handles{.guides = {QPolygonF(box)}};
    for (const QPointF corner : QPolygonF(box).first(4)) {
        const auto drag = [corner, pivot = 2 * box.center() - corner](Record& object, QPointF to,
                                                                      const Pointer& pointer) {
            const QPointF diagonal = corner - pivot;
            const double share =
                QPointF::dotProduct(to - pivot, diagonal) / QPointF::dotProduct(diagonal, diagonal);
            const double scale = std::max(0.01, std::round(share * 100) / 100);
            transform_to_whole_units(object, {.pivot = to_pair(pivot), .scale = scale});
            if (!pointer.modifiers.testFlag(Qt::ShiftModifier)) {
                scale_size(object, scale, pointer.shapes);
            }
            return QString("%1%").arg(std::round(100 * scale));
        };
        handles.all.push_back({corner, Grip::Size,
                               QObject::tr("Drag to scale the selection. With Shift, each object keeps its size."),
                               drag});
    }

    const auto turn = [pivot = box.center()](Record& object, QPointF to, const Pointer& pointer) {
        const double degrees = std::remainder(pointer.snapped_degrees(compass_degrees(pivot, to)), 360);
        transform_to_whole_units(object, {.pivot = to_pair(pivot), .turn_deg = degrees});
        return QString("%1°").arg(degrees);
    };
    const QPointF top(box.center().x(), box.top());
    handles.guides.emplace_back(QList{top, top - QPointF(0, turn_arm_px * units_per_px)});
    handles.all.push_back({handles.guides.back().back(), Grip::Turn,
                           QObject::tr("Drag to turn the selection. Shift steps by 15°."), turn});
    return handles;
}

/// The handle is off to one side, as an object often stands at the origin.
Handles origin_handles(const Record& settings, double units_per_px) {
    const QPointF origin = to_qpoint(origin_of(settings));
    const QPointF arm = QPointF(-turn_arm_px, -turn_arm_px) * units_per_px;
    const auto drag = [arm](Record& changed, QPointF to, const Pointer& pointer) {
        set_pair(changed, key::origin, to_pair(pointer.snapped(to - arm)));
        return QObject::tr("origin %1, %2").arg(changed.pair(key::origin).x).arg(changed.pair(key::origin).y);
    };
    return {{{origin + arm, Grip::Point, QObject::tr("Drag to set the point that is put at each instance's place."),
              drag}},
            {QPolygonF({origin, origin + arm})}};
}

} // namespace

const Handle* Handles::at(const Pointer& pointer) const {
    constexpr double reach_px = 7;
    for (const Handle& handle : std::views::reverse(all)) {
        if (QLineF(handle.at, pointer.at).length() <= reach_px * pointer.units_per_px) {
            return &handle;
        }
    }
    return nullptr;
}

Handles handles_of(const Document& document, const LevelShapes& shapes) {
    const Selection& selection = document.selection();
    if (selection.empty()) {
        return document.level_id().empty() ? origin_handles(shapes.level().settings, shapes.units_per_px())
                                           : Handles{};
    }
    const double px = shapes.units_per_px();
    if (selection.size() > 1) {
        return box_handles(shapes.bounds_of(selection), 8 * px, px);
    }
    const Drawable* const member = selected_member_drawable(document);
    const Drawable& drawable = member != nullptr ? *member : shapes.drawables().of(*selection.begin()).front();
    Handles handles = ObjectHandles(drawable, shapes).handles;
    if (drawable.footprint && area_kind_of(*drawable.object) == AreaKind::Polygon) {
        Handles box = box_handles(drawable.footprint->box, 12 * px, px);
        std::ranges::move(box.all, std::back_inserter(handles.all));
        std::ranges::move(box.guides, std::back_inserter(handles.guides));
    }
    return handles;
}

} // namespace orrery::editor
