#include "editor/document/mirroring.h"

#include "editor/document/arrange.h"
#include "editor/document/edits.h"
#include "editor/document/qt_geometry.h"
#include "editor/document/satellites.h"
#include "formats/source/actions.h"
#include "formats/source/area.h"
#include "formats/source/body.h"
#include "formats/source/types/enemy.h"
#include "formats/source/types/planet.h"

namespace orrery::editor {
namespace {

/// Reflects some objects of a document in one line.
class Reflection {
public:
    Reflection(const Document& document, Qt::Orientation way, QPointF centre)
        : document_(document), way_(way), centre_(to_pair(centre)), keys_(document.selection()) {
        keys_.merge(satellites_of(document, document.selection()));
    }

    /// The selection and its satellites.
    const Selection& keys() const { return keys_; }

    void reflect(Record& object) const {
        if (const Drawable* const hub = document_.drawables().hub_of(object);
            hub != nullptr && keys_.contains(hub->key)) {
            tie_to_hub(object, document_.drawables());
        }
        spell_out_centre(object);
        reflect_fields(object);
        reflect_shape(object);
        reverse_turning(object);
        reflect_destinations(object);
    }

    QString news() const {
        const bool has_whole_things = std::ranges::any_of(keys_, [this](ObjectKey key) {
            const Record& object = document_.level()->objects.at(key);
            return object.has(Trait::Members) || object.has(Trait::Ground);
        });
        return has_whole_things ? QObject::tr("Prefabs and terrain were moved and turned, but are not mirrored "
                                              "inside. Unpack a prefab to flip its objects.")
                                : QString();
    }

private:
    static Pair reflected(Pair place, Qt::Orientation way, Pair about = {}) {
        return way == Qt::Horizontal ? Pair{2 * about.x - place.x, place.y} : Pair{place.x, 2 * about.y - place.y};
    }

    /// A value that the reflection leaves as it is stays unset.
    static void reflect_field(Record& record, const Field& field, Qt::Orientation way, Pair about = {}) {
        const auto tidied = [&field](double number) {
            return std::clamp(std::round(number * 1e6) / 1e6, field.range.least, field.range.most);
        };
        Value value = record.value(field.name);
        for (Value& item : field.is_list ? std::span(std::get<List>(value.data)) : std::span(&value, 1)) {
            const Pair place = reflected(item.as<Pair>(), way, about);
            item.data = Pair{tidied(place.x), tidied(place.y)};
        }
        if (value != record.value(field.name)) {
            record.set(field.name, std::move(value));
        }
    }

    void reflect_fields(Record& record) const {
        for (const Field& field : record.table().fields) {
            if (field.is_place() && record.is_set(field.name)) {
                reflect_field(record, field, way_, centre_);
            } else if (field.role == Role::Vector) {
                reflect_field(record, field, way_);
            }
        }
    }

    /// What circles a default centre has to name it, if the default would not be its mirror image.
    void spell_out_centre(Record& object) const {
        Drawables& drawables = document_.drawables();
        if (drawables.movement_of(object) != Movement::Circle || object.is_set(key::centre) ||
            hub_id_of(object) != nullptr || drawables.hub_of(object) != nullptr) {
            return;
        }
        if (object.has(Trait::Gravity)) {
            if (const Pair middle = to_pair(area_of(*document_.level()).center());
                reflected(middle, way_, centre_) != middle) {
                set_pair(object, key::centre, middle);
            }
        } else if (way_ == Qt::Vertical) {
            const double below = types::enemy::usual_orbit_radius_px * drawables.appearances().units_per_px();
            set_pair(object, key::centre, {object.pair(key::at).x, object.pair(key::at).y + below});
        }
    }

    /// What faces a way is turned to face the reflected way. A bare area has no front, so one that was not turned
    /// stays so.
    void reflect_shape(Record& object) const {
        const bool is_bare = is_drawn_filled(object) || object.has(Trait::Rule) || object.has(Trait::Ground);
        const Qt::Orientation own_way = is_bare ? way_ : Qt::Horizontal;
        if (area_kind_of(object) == AreaKind::Polygon) {
            reflect_field(object, object.table().field(key::points), own_way);
        }
        if (has_heading(object) && uses(object, key::heading)) {
            const double before_deg = wrapped_degrees(object.number(key::heading));
            if (const double after_deg = wrapped_degrees((own_way == way_ ? 0 : 180) - before_deg);
                after_deg != before_deg) {
                set_number(object, key::heading, after_deg);
                if (const Field& heading = object.table().field(key::heading);
                    object.value(key::heading) == heading.fallback && heading.fallback_note.empty()) {
                    object.unset(key::heading);
                }
            }
        }
    }

    void reverse_turning(Record& object) const {
        if (has_body_fields(object) && object.number(key::spin) != 0) {
            set_number(object, key::spin, -object.number(key::spin));
        }
        if (document_.drawables().movement_of(object) != Movement::Circle) {
            return;
        }
        if (object.has(key::period)) {
            set_number(object, key::period, -object.number(key::period));
        } else if (object.has(key::anticlockwise)) {
            const Value other{!object.flag(key::anticlockwise)};
            object.set(FieldKey(key::anticlockwise),
                       other == object.table().field(key::anticlockwise).fallback ? Value{} : other);
        }
    }

    /// A trigger's `move` leads to the reflected place if all that it moves is reflected too.
    void reflect_destinations(Record& object) const {
        if (!object.is_set(key::actions)) {
            return;
        }
        Value actions = object.value(key::actions);
        for (Value& item : std::get<List>(actions.data)) {
            auto& action = std::get<Record>(item.data);
            if (action.has(key::move) &&
                std::ranges::all_of(document_.drawables().find_group(operand_of(action)),
                                    [this](const Drawable* moved) { return keys_.contains(moved->key); })) {
                reflect_fields(action);
            }
        }
        object.set(key::actions, std::move(actions));
    }

    bool uses(const Record& object, FieldKey field) const {
        return object.type().uses(field, object, document_.drawables().appearances());
    }

    const Document& document_;
    Qt::Orientation way_;
    Pair centre_;
    Selection keys_;
};

} // namespace

QString flip_selection(Document& document, Qt::Orientation way) {
    const Reflection reflection(document, way, centre_of_selection(document));
    Selection carried = reflection.keys();
    std::erase_if(carried, [&](ObjectKey key) { return document.selection().contains(key); });
    change_selection(
        document, "Flip", no_gesture, [&](ObjectKey /*key*/, Record& object) { reflection.reflect(object); },
        std::move(carried));
    return reflection.news();
}

QString mirror_selection(Document& document, Qt::Orientation way) {
    const Level& level = document.level().value();
    const QPointF middle =
        document.level_id().empty() ? to_qpoint(origin_of(level.settings)) : area_of(level).center();
    const Reflection reflection(document, way, middle);
    std::vector<Record> images;
    for (const ObjectKey key : reflection.keys()) {
        reflection.reflect(images.emplace_back(level.objects.at(key)));
    }
    return add_copies(document, std::move(images), "Mirror") < reflection.keys().size()
               ? QObject::tr("Left out what this level cannot take, such as a second start.")
               : reflection.news();
}

} // namespace orrery::editor
